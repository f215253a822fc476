puzzle-title = 퍼즐
puzzle-loading = 퍼즐 불러오는 중…
puzzle-not-loaded = 퍼즐을 불러오지 못했습니다. 연결을 확인하세요.
puzzle-load-again = 다시 시도
puzzle-missing = 이 주소에는 퍼즐이 없습니다. 자기 대국에서 나온 퍼즐은 그 사람의 브라우저에서만 열립니다.
puzzle-start = 퍼즐 풀기
puzzle-intro = 모든 단계의 퍼즐을 내 실력에 맞춰 골라 드립니다.
puzzle-tally = { $tried }문제 중 { $solved }문제를 한 번에 풀었습니다.
puzzle-rating-note = 체스 레이팅과는 다릅니다.
puzzle-rating = 퍼즐 레이팅
puzzle-rating-settled = { $rating }
puzzle-rating-provisional = { $rating }?
puzzle-change-up = +{ $points }
puzzle-change-down = −{ $points }
puzzle-daily = 오늘의 퍼즐
    .about = 모두에게 같은 문제
puzzle-streak = { $days }일 연속
puzzle-again = 오답 노트
    .none = 틀린 퍼즐은 여기에 다시 나옵니다.
    .due = 틀렸던 퍼즐 { $count }문제가 다시 나왔습니다.
    .later =
        { $days ->
            [1] 오늘은 없습니다. 다음 문제는 내일 나옵니다.
           *[other] 오늘은 없습니다. 다음 문제는 { $days }일 뒤에 나옵니다.
        }
puzzle-personal = 내 대국에서
    .about = 대국을 복기하며 실수한 장면에 다시 도전하면 여기에 퍼즐로 저장됩니다.
puzzle-learned = 이 문제는 다 익혔습니다.
puzzle-delete = { $date } 퍼즐 삭제
puzzle-deleted = 퍼즐을 삭제했습니다.
puzzle-undelete = 실행 취소
puzzle-tried = { $tried }/{ $count }
puzzle-section-drops = 착수
puzzle-section-building = 합성
puzzle-section-mates = 메이트
puzzle-section-tactics = 전술
puzzle-section-by-piece = 기물별
puzzle-section-by-shogi-piece = 쇼기 기물별

puzzle-theme-drops = 착수
    .about = 돌을 두는 모든 퍼즐.
puzzle-theme-capture = 따내기
    .about = 무리의 마지막 활로를 막으세요.
puzzle-theme-ladder = 축
    .about = 둘 때마다 활로를 하나만 남기며 몰아갑니다.
puzzle-theme-double-atari = 양단수
    .about = 돌 하나로 두 무리를 위협합니다.
puzzle-theme-save = 살리기
    .about = 위험에 빠진 무리를 구하세요.
puzzle-theme-cut = 끊기
    .about = 돌 하나로 두 무리를 갈라놓습니다.
puzzle-theme-largest-point = 가장 큰 자리
    .about = 가치가 가장 큰 자리를 찾으세요.
puzzle-theme-building = 합성
    .about = 기물을 만드는 모든 퍼즐.
puzzle-theme-army = 이 부대 만들기
    .about = 모든 기물에 돌아가도록 돌을 나누세요.
puzzle-theme-deny = 선점
    .about = 상대에게 필요한 기물을 먼저 차지하세요.
puzzle-theme-mate = 메이트
    .about = 길이에 상관없는 모든 메이트.
puzzle-theme-mate-in-1 = 1수 메이트
    .about = 단번에 끝내세요.
puzzle-theme-mate-in-2 = 2수 메이트
    .about = 어떤 수비도 통하지 않는 한 수.
puzzle-theme-mate-in-3 = 3수 메이트
    .about = 세 수 앞을 읽으세요.
puzzle-theme-chess = 체스
    .about = 부대가 맞붙는 모든 퍼즐.
puzzle-theme-shogi = 쇼기
    .about = goShogi 기물이 나오는 모든 퍼즐.
puzzle-theme-material = 기물 이득
    .about = 주고받은 끝에 이득을 보세요.
puzzle-theme-fork = 포크
    .about = 기물 하나로 둘을 동시에 공격합니다.
puzzle-theme-skewer = 스큐어
    .about = 앞의 기물이 비키면 뒤의 기물이 잡힙니다.
puzzle-theme-discovered-attack = 디스커버드 어택
    .about = 한 기물이 움직여 다른 기물의 길을 엽니다.
puzzle-theme-sacrifice = 희생
    .about = 더 큰 것을 위해 기물을 내줍니다.
puzzle-theme-quiet-move = 조용한 수
    .about = 평범해 보이지만 막을 수 없는 수.
puzzle-theme-promotion = 승격
    .about = 승격이 승부를 가릅니다.
puzzle-theme-from-hand = 가진 말 투입
    .about = 잡은 기물이 판에 돌아옵니다.
puzzle-theme-fairy-piece = 페어리 기물
    .about = 체스에 없는 기물이 활약합니다.

puzzle-goal-mate =
    .task = { $turns }수 메이트
    .text = { side } 차례입니다.
puzzle-goal-material =
    .task = 기물 이득을 보세요
    .text = { side } 차례입니다. 가장 크게 이득을 보는 단 하나의 길을 찾으세요.
puzzle-goal-capture =
    .task =
        { $turns ->
            [1] 한 수로 따내세요
           *[other] { $turns }수 안에 따내세요
        }
    .text =
        { $marked ->
            [1] { side }이 둘 차례입니다. 동그라미 친 { $squares }의 돌을 따내세요.
           *[other] { side }이 둘 차례입니다. 동그라미 친 돌({ $squares }) 중 어느 것이든 따내세요.
        }
puzzle-goal-save =
    .task = 내 돌을 살리세요
    .text = { side }이 둘 차례입니다. 동그라미 친 돌({ $squares })이 위험합니다.
puzzle-goal-point =
    .task = 가장 좋은 자리를 찾으세요
    .text = { side }이 둘 차례입니다. 다른 곳보다 확실히 큰 자리가 하나 있습니다.
puzzle-goal-army =
    .task = 이 부대를 만드세요
    .text = { side }의 남은 돌을 나누어 이 기물들을 만드세요. 순서는 상관없습니다.
puzzle-goal-deny =
    .task = 먼저 차지하세요
    .text = 나는 { side }입니다. 상대가 다음에 만들 수 있는 가장 큰 기물을 만드세요. 한쪽만 가질 수 있습니다.
puzzle-goal-better =
    .task = 실전보다 나은 수를 찾으세요
    .text = { side } 차례입니다. 여기서 실수가 나왔습니다.

puzzle-all = 모든 퍼즐
puzzle-status-rated = 레이팅 반영
puzzle-status-unrated = 레이팅 미반영
puzzle-status-repeat = 풀어 본 문제라 레이팅 미반영
puzzle-recent = 최근 결과
    .open = 이 퍼즐 다시 열기
puzzle-solution = 정답
puzzle-skip = 건너뛰기
puzzle-right = 맞았습니다. 계속하세요.
puzzle-ending-solved = 성공
puzzle-ending-hinted = 힌트를 보고 성공
puzzle-ending-failed = 재도전 끝에 성공
puzzle-ending-shown = 정답 수순
puzzle-next = 다음 퍼즐
puzzle-returns =
    { $days ->
        [0] 오늘 다시 풀 문제입니다.
        [1] 내일 다시 나옵니다.
       *[other] { $days }일 뒤에 다시 나옵니다.
    }
puzzle-about = 난이도 { $rating }. { $themes }.
puzzle-address = 이 퍼즐의 주소
puzzle-copy = 링크 복사
puzzle-spoken-ending = { $verdict }.
puzzle-spoken-rating = 퍼즐 레이팅은 { $rating }, 변동은 { $change }입니다.

puzzle-nudge-move = { $square }의 { FORM($piece, "object") } 보세요.
puzzle-nudge-hand = 가진 말 중 { FORM($piece, "object") } 쓰세요.
puzzle-nudge-army = { $piece }부터 만드세요.
puzzle-nudge-build = 돌 { $stones }개로 만드는 기물입니다.
puzzle-nudge-drop = { $file }열을 살펴보세요.
puzzle-nudge-pass = 더 할 만한 일이 남아 있을까요?

puzzle-wrong-gives-up = 여기서 포기하긴 이릅니다. 힌트를 보세요.
puzzle-wrong-ends = 그러면 이기지 못한 채 대국이 끝납니다.
puzzle-wrong-no-check = 그 수는 체크가 아닙니다.
puzzle-wrong-only-check = 체크지만 메이트는 아닙니다.
puzzle-wrong-no-mate = 그 수로는 제때 메이트할 수 없습니다.
puzzle-wrong-slow = 그 수로도 메이트하지만 더 오래 걸립니다.
puzzle-wrong-mated = 그러면 내가 메이트당합니다.
puzzle-wrong-no-gain = 그러면 기회를 놓칩니다.
puzzle-wrong-small-gain = 그보다 더 큰 이득이 있습니다.
puzzle-wrong-point = 확실히 더 큰 자리가 있습니다.
puzzle-wrong-no-capture = 그 수로는 동그라미 친 돌을 따내지 못합니다.
puzzle-wrong-capture = 그 수로는 제때 잡지 못합니다.
puzzle-wrong-save = 그 수로는 살릴 수 없습니다.
puzzle-wrong-no-build = 그 수로는 아무것도 만들어지지 않습니다.
puzzle-wrong-piece-army = { FORM($piece, "topic") } 필요 없습니다. 다시 시작하세요.
puzzle-wrong-piece-deny = { FORM($piece, "topic") } 상대가 만들 수 있는 가장 큰 기물이 아닙니다.
puzzle-wrong-uses-piece = 완성된 기물을 재료로 썼습니다. 남은 돌만으로 다시 해 보세요.
puzzle-wrong-stones = 이제 { FORM($lost, "object") } 만들 수 없습니다. 다른 돌로 다시 해 보세요.
puzzle-wrong-as-in-game = 실전에서 둔 바로 그 수입니다.
puzzle-wrong-better = 복기에서 확실히 더 나은 수가 나왔습니다.

puzzle-backup-attempts = 퍼즐 풀이 기록 { $count }건
puzzle-backup-personal = 내 대국에서 나온 퍼즐 { $count }문제
