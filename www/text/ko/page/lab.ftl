lab-title = 플레이테스트 실험실
lab-form = 테스트할 내용
lab-about = 어떤 규칙으로든 컴퓨터끼리 대국하게 하고 그 결과를 보고합니다.
lab-rules = 규칙
lab-edit-rules = 편집…
lab-compare = 비교
lab-compare-nothing = 안 함
lab-compare-rules = 다른 규칙
lab-compare-option = 한 옵션의 여러 값
lab-compare-phases = 단계별 중요도
lab-compare-kinds = 단일 기물 부대
lab-second-rules = 비교 대상
lab-values = 값
lab-option-and-values = 옵션과 값
lab-games = 대국 수
lab-games-heading = 대국
lab-players = 기력, 시드, 도전자
lab-nodes = 노드
lab-level = 레벨
lab-seed = 시드
lab-about-nodes = 노드는 한 수마다 살펴보는 포지션의 수입니다. 많을수록 강하고 느립니다. 시드가 같으면 같은 대국이 나옵니다.
lab-challenger-level = 도전자 레벨
lab-same-level = 동일
lab-challenger-builds = 도전자가 만들 기물
lab-about-challenger = 도전자는 백과 흑을 번갈아 잡고 기본 대국자와 겨룹니다. 만들 기물은 FN+Q, not-FN+Q 같은 코드나 none으로 적습니다.
lab-start = 시작
lab-stop = 중지
lab-play-more = 더 두기
lab-open = 보고서 열기…
lab-differs = 보고서가 다른 설정으로 만들어져서 지금 설정의 대국은 추가할 수 없습니다.
lab-use-settings = 보고서의 설정 사용

lab-working = 처리 중
lab-games-played = 마친 대국
lab-progress = { $total }판 중 { $done }판
lab-progress-seconds = { lab-progress }, 약 { $seconds }초 남음
lab-progress-minutes = { lab-progress }, 약 { $minutes }분 남음
lab-status-playing = 대국 중입니다.
lab-status-working = 처리 중입니다.
lab-status-report = 보고서에 대국이 { $count }판 있습니다.

lab-bad-number = “{ $field }” 값은 { $min }부터 { $max }까지의 정수여야 합니다.
lab-stopped = 플레이테스트가 중단되었습니다. { $cause }
lab-bad-file = { $file }: { $cause }
lab-stored-report = 저장된 보고서
lab-report-changed = 다른 탭에서 그 보고서에 대국을 추가했거나 보고서를 삭제했습니다. 다시 고르세요.
lab-not-stored = 이 브라우저가 보고서를 저장하지 못해 새로 고치면 사라집니다. JSON으로 저장하세요.

lab-archive = 다른 보고서({ $count })
lab-archive-unnamed = 이전 보고서
lab-archive-option = { $rules }, { $over } 비교
lab-archive-phases = { $rules }, 단계별
lab-archive-kinds = { $rules }, 기물별
lab-archive-save = { $title } 보고서 저장
lab-archive-delete = { $title } 보고서 삭제
lab-archive-deleted = “{ $title }” 보고서를 삭제했습니다.
lab-archive-undelete = 되살리기

lab-game-count = { $count }판
lab-game-count-each = 각 { $count }판
lab-save-json = JSON 저장
lab-save-csv = CSV 저장
lab-results = 백 { $white }승, 흑 { $black }승, { $draws }무
lab-conditions = 레벨 { $level }, 노드 { $nodes }개, 시드 { $seeds }.
lab-seed-range = { $first }~{ $last }
lab-outside-challenger = 도전자는 { $name }입니다.
lab-challenger = 도전자는 레벨 { $level }, 만드는 기물은 { $builds }입니다.
lab-challenger-in-phase =
    { $phase ->
        [drop] 도전자는 착수 단계에서 레벨 { $level }, 만드는 기물은 { $builds }입니다.
        [combine] 도전자는 합성 단계에서 레벨 { $level }, 만드는 기물은 { $builds }입니다.
       *[chess] 도전자는 { last-phase } 단계에서 레벨 { $level }, 만드는 기물은 { $builds }입니다.
    }
lab-start-position = 모든 대국은 { $position }에서 시작합니다.
lab-about-intervals = 오차 막대와 범위는 95% 신뢰 구간입니다. 우연은 감안하지만, 사람이 컴퓨터와 다르게 두는 점은 반영하지 않습니다.

lab-trial-kind = { $piece }만
lab-trial-phase =
    { $phase ->
        [drop] 착수에서 레벨 { $level }
        [combine] 합성에서 레벨 { $level }
       *[chess] { last-phase }에서 레벨 { $level }
    }
lab-sweep-phases = 도전자의 점수가 낮을수록 그 단계가 중요합니다.
lab-sweep-kinds = 성적이 좋은 단일 기물 부대부터 나옵니다. 후보가 많으면 1위에는 운도 작용합니다.

lab-section-results = 결과
lab-figure-white-wins = 백 승리
lab-figure-black-wins = 흑 승리
lab-figure-draws = 무승부
lab-figure-white-points = 백의 승점
lab-figure-challenger-points = 도전자의 승점
lab-figure-early-mates = 조기 메이트
    .note = 무승부는 0.5점입니다. 조기 메이트는 { last-phase } 시작 후 5턴 안의 메이트이며, 동시 진행에서는 마지막 착수 전의 메이트입니다.
lab-figure-mates-in-ten = 10턴 안의 메이트
lab-figure-mates-in-fifteen = 유예 후 15턴 안의 메이트
lab-figure-more-atoms-wins = 돌이 많은 쪽의 승리
    .note = 돌은 착수가 끝날 때 셉니다. 개수가 같은 대국은 뺍니다.

lab-section-endings = 대국이 끝난 방식
lab-figure-checkmate = 체크메이트
lab-figure-no-king = 킹을 제때 못 만듦
lab-figure-repetition = 반복
lab-figure-quiet = 오랜 교착
lab-figure-material = 기물 부족
lab-figure-stalemate = 스테일메이트
lab-figure-unfinished = 미완료

lab-section-lengths = 길이(턴)
lab-figure-drop-turns = 착수
lab-figure-combine-turns = 합성
lab-figure-last-build-turn = 마지막 기물 완성
lab-figure-turns-before-chess = { last-phase } 이전 전체
lab-figure-chess-turns = { last-phase-title }

lab-section-drops = 착수
lab-figure-stones-dropped = 한쪽이 둔 돌
lab-figure-stones-lost = 한쪽이 잃은 돌
lab-figure-go-captures = 돌을 따낸 대국
lab-figure-wipe-outs = 궤멸
    .note = 궤멸은 착수로 한쪽 돌의 절반 이상을 따낸 경우입니다.

lab-section-armies = 부대
lab-figure-pieces = 한 부대의 기물 수
lab-figure-kinds = 한 부대의 기물 종류
lab-figure-kinds-in-game = 두 부대를 합친 기물 종류
lab-figure-shared-kinds = 두 부대에 공통인 종류
lab-figure-commonest-kind = 가장 많은 종류의 비율
lab-figure-atoms-left-over = 남은 돌
lab-figure-pawns = 한쪽의 폰 수

lab-section-opening = { last-phase } 초반
lab-figure-opens-with-capture = 잡기로 시작
lab-figure-opening-captures = 10수 동안의 잡기
    .note = { last-phase }의 첫 10수로, 양쪽 5수씩입니다.

lab-no-value = 없음
lab-lengths = { last-phase } 턴 수별 대국
lab-lengths-plot = { last-phase } 길이: { $bars }
lab-no-lengths = 대국 없음
lab-lengths-bar = { $turns }턴 { $count }판
lab-pieces = 만든 기물
lab-about-pieces = 한 부대의 평균 보유 수입니다.
lab-only-kings = 킹 말고는 만든 기물이 없습니다.

lab-trial = 실험
lab-set-of-rules = 규칙 세트
lab-filters = 표시할 대국
lab-filter-all = 모든 대국
lab-filter-white = 백 승리
lab-filter-black = 흑 승리
lab-filter-draws = 무승부
lab-filter-early-mates = 조기 메이트
lab-filter-captures = 돌을 따낸 대국
lab-filter-wipe-outs = 궤멸
lab-earlier-games = 이전 대국
lab-later-games = 다음 대국
lab-page = { $count }판 중 { $first }~{ $last }
lab-no-games = 해당하는 대국 없음
lab-game = { $index }번 대국
lab-game-of-seed = 시드 { $seed }의 { $index }번 대국
lab-game-unfinished = 끝나지 않았습니다.
lab-game-length = { last-phase-title }는 { $turns }턴 걸렸습니다.
lab-army = { side }: { $pieces }
lab-challenger-army = { side }(도전자): { $pieces }
lab-army-pieces = { $piece }{ "\u00A0" }×{ $count }
lab-no-pieces = 기물 없음
lab-back-to-report = 보고서로 돌아가기
lab-try-moves = 놓아 보기
