designer-title = 규칙 설계
designer-not-kept = 이 규칙을 저장하지 못했습니다. { $reason } 계속하기 전에 규칙 텍스트를 복사해 두세요.
designer-forget = { $name } 삭제
designer-forgotten = “{ $name }” 규칙을 삭제했습니다.
designer-restore = 되살리기
designer-resumed = 만들다 만 규칙입니다.
designer-discard = 버리기
designer-start-from = 바탕 규칙
designer-own-pieces = 자작 기물
designer-costs = 비용, 상한, 금지
designer-prerequisites = 선행 조건
designer-as-text = 텍스트로 보기
designer-rules-text = 규칙 텍스트
designer-undo = 마지막 변경 취소
designer-name = 이 규칙의 이름
designer-name-placeholder = 이름 입력
designer-replace = 덮어쓰기
designer-keep = 저장
designer-playtest = 플레이테스트
designer-use = 이 규칙 사용

designer-flags = { $option }, 종류별 설정
designer-no-effect = (지금의 다른 옵션에서는 효과가 없습니다.)

designer-field-wazirs = { $piece }: 와지르
designer-field-ferzes = { $piece }: 페르즈
designer-field-cap = { $piece }: 상한
designer-not-built = 만들지 않고 남은 돌에서 생깁니다.
designer-banned = { $piece }: 금지
designer-no-cap = 없음
designer-costs-by = 비용 작성자
designer-costs-by-placeholder = 누구의 비용표인가요?
designer-column-piece = 기물
designer-wazirs = 와지르
designer-ferzes = 페르즈
designer-column-shared-cap = 상한(공유)
designer-column-cap = 상한
designer-column-ban = 금지

designer-needs = { $piece }의 선행 조건: { $needs }
designer-drop-need = { $piece }: 선행 조건에서 { $need } 빼기
designer-needy-piece = 조건을 붙일 기물
designer-needed-piece = 먼저 필요한 기물
designer-needs-note = 필요한 기물이 판에 있을 때만 그 기물을 만들 수 있습니다. 필요한 기물을 재료로 써도 됩니다.
designer-add-need = 추가

designer-change-piece = { $name } 수정
designer-remove-piece = { $name } 삭제
designer-invent = 새 기물을 고안하고, 다른 기물처럼 돌로 만들어 보세요.
designer-new-piece = 새 기물
designer-full = { $reason } 하나를 삭제해 자리를 만드세요.

designer-code-taken = { $code } 코드는 자작 기물 { $name }에 이미 쓰고 있습니다.
designer-bad-name = 이름에는 쉼표나 등호를 넣을 수 없습니다.
designer-no-move = 아직 행마가 없습니다.
designer-built-in = 기본 기물…
designer-copy-name = 새 { $piece }
designer-start-from-built-in = 기본 기물에서 시작
designer-betza-prompt = 행마를 입력하거나, 격자의 칸을 클릭하거나, 위의 기물에서 시작하세요.
designer-betza = 행마(베차 표기법)
designer-betza-placeholder = 예: WN
designer-no-suggestion = 행마를 정하면 비용을 추천해 드립니다.
designer-suggestion = 19×19에서 룩을 5로 놓으면 가치는 약 { $worth }입니다. 추천 비용은 { $cost }입니다.
designer-use-cost = 추천 비용 적용
designer-piece-name = 이름
designer-optional = 선택 사항
designer-piece-code = 코드
designer-change-title = 자작 기물 수정
designer-piece-resumed = 만들다 만 기물입니다.
designer-piece-discard = 버리기
designer-try = 시험해 보기
designer-particulars = 이름과 비용
designer-piece-undo = 실행 취소
designer-piece-redo = 다시 실행
designer-save-piece = 기물 저장
designer-add-piece = 기물 추가

designer-gallery-nr = 나이트라이더
designer-gallery-ca = 낙타
designer-gallery-ze = 얼룩말
designer-gallery-cn = 포
designer-gallery-gh = 메뚜기
designer-gallery-gr = 그리폰
designer-gallery-be = 베롤리나
designer-gallery-st = 집사

designer-brush-both = 이동과 잡기
designer-brush-moves = 이동만
designer-brush-captures = 잡기만
designer-brush-once = 한 번 도약
designer-brush-rides = 직진·반복
designer-mirror-all = 모든 방향
designer-mirror-sides = 좌우 대칭
designer-mirror-none = 한 칸만
designer-offset =
    { $way ->
        [forward] 앞으로 { $count }칸
        [back] 뒤로 { $count }칸
        [right] 오른쪽으로 { $count }칸
       *[left] 왼쪽으로 { $count }칸
    }
designer-offsets = { $along }, { $across }
designer-leap-both =
    { $rides ->
        [yes] 이동과 잡기, 반복 가능
       *[no] 이동과 잡기
    }
designer-leap-move-only =
    { $rides ->
        [yes] 이동만, 반복 가능
       *[no] 이동만
    }
designer-leap-capture-only =
    { $rides ->
        [yes] 잡기만, 반복 가능
       *[no] 잡기만
    }
designer-square = { $offset }: { $leaps }
designer-unshown = 표시 안 됨: { $betza }
designer-unshown-title = { $betza } 부분은 격자에 표시할 수 없지만 행마에는 그대로 남습니다.
designer-remove-unshown = 행마에서 { $betza } 빼기
designer-draw = 행마 그리기
designer-grid = 갈 수 있는 칸(위쪽이 앞)
designer-brush-use = 그 칸에서 할 수 있는 일
designer-brush-range = 도약 횟수
designer-mirror = 클릭 한 번에 표시할 칸

designer-blocker-enemy = 적군
designer-blocker-friend = 아군
designer-reach = { $square }에서 이동 { $moves }곳, 잡기 { $captures }곳.
designer-blocker = 클릭해서 놓을 것
designer-clear = 판 비우기
designer-hatched = 빗금 친 칸에는 잡을 때만 갈 수 있습니다.
designer-try-note = 클릭해서 장애물을 놓거나 치우세요. 기물은 끌어서 옮기거나, 클릭한 뒤 칸을 클릭하세요.
designer-your-piece = 내 기물

designer-help-steps = 상하좌우 한 칸 / 대각선 한 칸
designer-help-jumps = 상하좌우 두 칸 점프 / 대각선 두 칸 점프
designer-help-long-jumps = 상하좌우 세 칸 점프 / 대각선 세 칸 점프
designer-help-leaps = 나이트(1, 2), 낙타(1, 3), 얼룩말(2, 3)의 도약
designer-help-chess-pieces = 킹, 룩, 비숍, 퀸의 행마
designer-help-parts = 이어 쓰면 그중 어느 행마로든 이동
designer-help-riders = 문자를 겹쳐 쓰면 도약을 일직선으로 반복 / 숫자는 최대 횟수
designer-help-directions = 문자 앞에 써서 방향 제한: 앞, 뒤, 왼쪽, 오른쪽, 앞뒤, 좌우
designer-help-knight-directions = 앞쪽의 좁은 도약 둘, 넓은 도약 둘, 넷 모두
designer-help-modes = 빈칸으로 이동만 / 잡기만
designer-help-lame = 멱: 지나는 칸이 비어 있어야 함
designer-help-hoppers = 기물이나 돌 하나를 넘는 직진: 그 뒤 아무 칸으로 / 바로 뒤 칸으로
designer-help-two-legs = 빈칸을 거치는 두 구간. 같은 방향이나 바깥쪽으로 진행
designer-help-optional-leg = 첫 구간에서 멈출 수 있음. “a”를 붙이면 둘째 구간은 아무 방향
designer-help = 베차 표기법 쓰는 법
