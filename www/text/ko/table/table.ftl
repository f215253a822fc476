player-you = 나
player-edit = { $name }: 이름이나 대국자 바꾸기
player-level =
    { $style ->
       *[classic] 레벨 { $level }
        [fighter] 싸움꾼 { $level }
        [builder] 건축가 { $level }
        [cavalry] 기병대 { $level }
        [giants] 거인족 { $level }
    }
player-captures = { $count }개 잡음
player-taken = 잡은 기물: { $pieces }
player-lead = 폰 약 { $pawns }개만큼 우세

headline-turn =
    { $who ->
        [you] 내 차례
       *[other] { $name } 차례
    }
headline-check =
    { $who ->
        [you] 체크를 당했습니다
       *[other] { $name } 차례, 체크
    }
headline-what-if = 놓아 보기: { $standing }
headline-variation = 변화도: { $standing }
headline-drops-over = 착수 종료
headline-chess-begins = { last-phase-title } 시작

left-stones = 돌 { $stones }개 남음
left-turns = { $turns }턴 남음
left-stones-or-turns = 돌 { $stones }개 또는 { $turns }턴 남음
left-to-build = 합성 { $turns }턴 남음
left-until-passes = 양쪽이 패스할 때까지

task-drop-single =
    { $home ->
        [closed] 상대 진영 밖 아무 곳에나 돌을 두세요.
       *[open] 돌을 두세요.
    }
task-drop-first = 돌을 두 개 두세요. 적어도 하나는 내 진영에 둡니다.
task-drop-second =
    { $home ->
        [closed] 상대 진영 밖 아무 곳에나 하나 더 두세요.
       *[open] 아무 곳에나 하나 더 두세요.
    }
task-drop-second-home = 내 진영에 하나 더 두세요.
task-drop-extra = 접바둑 돌을 두세요. 그다음에도 내 차례입니다.
task-drop-or-move = 빈자리에 돌을 두거나, 기물을 옮기거나 만드세요.
task-build =
    { $king ->
        [missing] 킹을 고르세요. 킹을 가장 먼저 만듭니다.
       *[built] 만들 기물을 고르거나 패스하세요.
    }
task-build-or-army =
    { $king ->
        [missing] “{ armies-open }”를 누르거나, 킹부터 골라 하나씩 만드세요.
       *[built] “{ armies-open }”를 누르거나, 기물을 하나씩 고르세요.
    }
task-planner-armies = 부대를 선택하면 자동으로 만들어집니다.
task-planner-draft = 기물을 빼거나 더한 다음 “{ draft-build }”를 누르세요.
task-spent = 더 만들 수 있는 기물이 없습니다. 패스하고 넘어가세요.
task-spent-or-move = 지금은 만들 수 있는 기물이 없습니다. 돌을 모으거나 패스하세요.
task-move = 기물을 옮기세요.
task-move-or-hand = 기물을 옮기거나 가진 말을 투입하세요.
task-move-or-build = 기물을 옮기거나 만드세요.
task-check = { $attackers }의 공격에서 킹을 구하세요.
task-check-or-drop = 옮기거나 새로 놓아서 { $attackers }의 공격에서 킹을 구하세요.
task-tap-again = { $square } 칸을 한 번 더 탭하면 둡니다.
task-promote =
    { $game ->
        [shogi] 승격할지 말지 고르세요.
       *[chess] 폰이 승격할 기물을 고르세요.
    }
task-place-from-hand = { FORM($piece, "object") } 투입할 점을 고르세요.
task-place = 표시된 칸 중 { FORM($piece, "object") } 놓을 곳을 고르세요.
task-confirm-build = “{ palette-build }”를 누르면 표시된 돌로 { FORM($piece, "object") } 만듭니다.
task-choose-site = 동그라미 친 돌 중 { FORM($piece, "subject") } 설 곳을 고르세요. 빗금 친 칸은 공격받게 됩니다.
task-empty-pool = 재료함이 빌 때까지 결과물을 고르세요.
task-choose-result = 무엇을 만들지 고르거나 재료를 더하세요.
task-move-or-chain = 이동할 점을 고르거나, 합성할 돌을 더 고르세요.
task-move-or-stack = 이동할 점을 고르거나, 동그라미 친 돌을 골라 그 위에 쌓으세요.
task-await-link = { $name }의 링크를 기다리는 중입니다.
task-await-friend = { $name }의 수를 기다리는 중입니다.
task-paused = 일시 정지했습니다.
task-paused-clocks = 일시 정지했습니다. 시계도 멈췄습니다.
task-computer-stopped = 컴퓨터가 멈췄습니다.
task-thinking = 컴퓨터가 생각 중입니다…
task-following-army =
    { $who ->
        [you] 내 부대를 만드는 중입니다.
       *[other] { $name }의 부대를 만드는 중입니다.
    }
task-following-formation =
    { $who ->
        [you] 포진대로 두는 중입니다.
       *[other] { $name } 쪽이 포진대로 두는 중입니다.
    }
task-passing = { side }은 할 일을 마치고 패스합니다.
task-start = 대국의 시작입니다.
task-variation-only = 이 변화도에서만 그렇습니다.
task-may-play-on = { side }은 아직 계속 둘 수 있습니다.

alert-retaliation = 돌이 { $square }에서 반격할 수 있습니다. 기회는 지금뿐입니다.
alert-stones-leave = 남은 돌은 { last-phase }가 시작되면 사라집니다.
alert-grace =
    { $turns ->
        [1] 유예: 이번 턴에는 체크할 수 없습니다.
       *[other] 유예: 앞으로 { $turns }턴 동안 체크할 수 없습니다.
    }
alert-king-needs =
    { $who ->
        [you] 킹을 만들려면 { $stones }가 더 필요합니다. 없으면 집니다.
       *[other] { $name } 쪽은 킹을 만들려면 { $stones }가 더 필요합니다. 없으면 집니다.
    }
alert-how-wazir = 내 돌 옆에 두면 와지르가 됩니다.
alert-how-ferz = 따로 떨어뜨려 두면 페르즈가 됩니다.
alert-king-before-drops-end =
    { $who ->
        [you] 착수가 끝나기 전에 킹을 만들지 않으면 집니다.
       *[other] { $name } 쪽은 착수가 끝나기 전에 킹을 만들지 않으면 집니다.
    }
alert-king-within =
    { $who ->
        [you] { $turns }턴 안에 킹을 만들지 않으면 집니다.
       *[other] { $name } 쪽은 { $turns }턴 안에 킹을 만들지 않으면 집니다.
    }

story-go =
    { $who ->
        [you] 바둑은 돌 { $more }개 대 { $less }개로 내가 이겼습니다.
       *[other] 바둑은 돌 { $more }개 대 { $less }개로 { $name } 쪽이 이겼습니다.
    }
    .level = 바둑은 돌 { $each }개씩으로 비겼습니다.
story-armies =
    { $who ->
        [you] 약 { $more }점 대 { $less }점으로 내 부대가 더 강했습니다.
       *[other] 약 { $more }점 대 { $less }점으로 { $name }의 부대가 더 강했습니다.
    }
    .level = 두 부대는 약 { $each }점씩으로 대등했습니다.
story-chess =
    { last-phase } { $moves }수 동안 { $who ->
        [you] 나는
       *[other] { $name } 쪽은
    } 기물 { $taken }개를 잡고 { $lost }개를 잃었습니다.
story-won =
    { $who ->
        [you] 이겼습니다
       *[other] { $name } 승리
    }
story-you-lost = 졌습니다

status-result = 결과
status-thinking = 생각 중
status-depth = 깊이 { $depth }
status-pinch = 두 손가락을 벌려 판을 확대하세요.
hint-ask = 힌트
hint-thinking = 생각 중…
hint-action = 컴퓨터가 읽은 수순: { $action }
hint-play = 이 수 두기
hint-failed = 컴퓨터가 도울 수 없습니다. { $why }

button-continue = 계속
button-pass = 패스
button-skip-stone = 이 돌 건너뛰기
button-pass-drops = 패스하고 착수 끝내기
button-pass-building = 패스하고 { last-phase } 시작
button-open-palette = 기물 만들기
button-keep-passing = 계속 패스
button-do-phase = 이 단계 맡기기
button-play-on = 이어서 맡기기
button-take-over =
    { $who ->
        [you] 다시 직접 두기
       *[other] { $name }에게 돌려주기
    }
button-play-square = { $square }에 두기
button-pause = 일시 정지
button-resume = 재개
button-rematch = 재대국
button-review = 복기
button-next-action = 다음
button-latest = 대국으로 돌아가기
button-play-from-here = 여기서부터 두기
button-delete-variation = 변화도 삭제
button-leave-line = 이 수순에서 나가기
button-keep-line = 변화도로 저장

control-undo = 무르기
control-redo = 무르기 취소
control-draw = 무승부 제안
control-resign = 기권

area-choices = 선택지
area-lists = 수순과 기물
tab-moves = 수순
tab-pieces = 기물
tab-position = 포지션
position-empty = 판에 아무것도 없습니다.

typing-label = 수 입력
typing-examples = 착수는 { $drop }, 이동은 { $move }, 합성은 { $build }, 패스는 { $pass }. 체스에서는 { $short }도 됩니다.
typing-not-your-turn = 내 차례가 아닙니다.

request-failure = 컴퓨터가 둘 수 없습니다. { $why }
request-try-again = 다시 시도
request-draw = { side }이 무승부를 제안합니다.
request-agree = 무승부 수락
request-play-on = 계속 두기
request-draw-declined = { $name } 쪽은 계속 두기를 원합니다.
request-deleted = 변화도를 삭제했습니다.
request-restore = 되살리기
request-plan-go-on = 계속
request-plan-dismiss = 계획 접기

question-label = 질문
question-keep-playing = 계속 두기
question-think-again = 다시 생각하기
question-pass-loses = 지금 패스하면 단계가 끝나고, 킹을 갖추지 못해 집니다.
question-pass-draws = 지금 패스하면 양쪽 모두 킹 없이 단계가 끝나 무승부가 됩니다.
question-pass-at-opponents-mercy = 내가 패스하고 상대도 패스하면 킹을 갖추기 전에 단계가 끝납니다.
question-pass-anyway = 그래도 패스
question-resign = { side }의 기권으로 대국을 끝낼까요?
question-other-resigns = 대신 { side }이 기권
question-begin = { last-phase } 시작
question-begins = 이 수로 { last-phase }가 시작되고 { side }이 먼저 둡니다.
question-mate = 그러면 { side }이 { $turns }턴 안에 강제로 메이트할 수 있습니다.
your-piece-on-square = { $square }의 내 { $piece }
question-hanging = 그러면 잡힐 위험에 놓이는 기물: { $pieces }.
    .line-up = 부대가 정렬하면 잡힐 위험에 놓이는 기물: { $pieces }.
question-many-hanging = 그러면 내 기물 { $count }개가 잡힐 위험에 놓입니다.
    .line-up = 부대가 정렬하면 내 기물 { $count }개가 잡힐 위험에 놓입니다.
keyboard-title = 키보드
promotion-label = 승격
promotion-title =
    { $game ->
        [shogi] 승격할까요?
       *[chess] 승격할 기물
    }

spoken-log = 수순
spoken-taken-back = { $count }수를 물렀습니다.
spoken-selected = 선택: { $squares }.
spoken-moves = 갈 수 있는 칸: { $squares }.
spoken-cannot-move = 움직일 수 없습니다.
spoken-choice = { $key }, { $piece }.
spoken-builds = 만들 수 있는 기물: { $choices }
spoken-squares = 칸: { $squares }.
spoken-from-hand = 가진 말의 { $piece }. 투입할 수 있는 칸은 { $count }개입니다.
