storage-full = 이 브라우저의 저장 공간이 가득 찼습니다.
storage-blocked = 이 브라우저가 저장을 막고 있습니다.
storage-taken-over = 더 새로운 버전의 goChess가 넘겨받았습니다.
safari-note = Safari는 7일 동안 방문하지 않은 사이트의 데이터를 지웁니다. 홈 화면이나 Dock에 추가한 사이트는 예외지만 빈 상태로 시작하므로, 먼저 Safari에서 백업한 뒤 그쪽에서 복원하세요.

unsaved-title = 저장되지 않은 대국
unsaved-text = 대국을 저장하지 못했습니다. { $reason } 나가더라도 “내 대국”에서 찾을 수 있지만, 이 탭을 닫으면 사라집니다.
unsaved-download = 파일로 저장
unsaved-leave = 나가기
unsaved-stay = 머무르기

summary-title = { $rules }: { $white } – { $black }
summary-turn = { side } 차례
summary-own-turn = 내 차례
summary-actions = { $count }수
summary-newer = 더 새로운 버전의 대국
    .detail = 열려면 goChess를 업데이트하세요.
summary-damaged = 손상된 대국
    .detail = 읽을 수는 없지만 남은 내용은 저장할 수 있습니다.

my-games-title = 내 대국
my-games-none = 아직 대국이 없습니다.
my-games-no-others = 아직 다른 대국이 없습니다.
my-games-unsaved = 저장 안 됨: 이 탭을 닫으면 사라집니다.
my-games-set-aside = { $count }건 따로 보관
my-games-save = 파일로 저장
my-games-ask-delete = 삭제…
my-games-delete = 삭제
my-games-keep = 유지
my-games-note = 대국은 바뀔 때마다 이 브라우저에만 자동으로 저장됩니다.
my-games-persistent = 브라우저는 공간이 부족해져도 대국을 지우지 않기로 했습니다.
my-games-not-persistent = 공간이 부족해지면 브라우저가 대국을 지울 수 있습니다.
my-games-backup-note = 백업에는 내 대국, 연구, 규칙 세트, 포진, 내 기록이 모두 담깁니다. 온라인 대국의 내 좌석도 들어 있으니 남에게 주지 마세요.
my-games-persist = 브라우저에 보존 요청
my-games-restore = 백업 복원…
my-games-back-up = 모두 백업
list-show-more = 더 보기
dialog-done = 완료

backup-newer = 더 새로운 버전에서 만든 백업입니다. 열려면 goChess를 업데이트하세요.
backup-damaged = goChess 백업이 아니거나 손상되었습니다.
backup-restored = 복원했습니다: { $things }.
backup-restored-part = 복원했습니다: { $things }. 나머지 { $left }건은 저장소에 넣지 못했으니 파일을 보관해 두세요.
backup-games = 대국 { $count }판
backup-rule-sets = 규칙 세트 { $count }개
backup-formations = 포진 { $count }개
backup-studies = 연구 { $count }개
backup-results = 결과 { $count }건
backup-merged = 대국 { $count }판을 여기 있던 버전과 병합했습니다.
backup-set-aside = 대국 { $count }판의 이전 내용을 따로 보관했습니다. 되돌려 놓을 수 있습니다.
backup-name-taken = “{ $name }” 이름이 이미 있어서 백업 쪽에 “{ $mark }” 표시를 붙였습니다.
backup-where = 대국은 “내 대국”에 있습니다.

set-aside-title = 따로 보관한 내용
set-aside-none = 따로 보관한 내용이 없습니다.
set-aside-note = 이 대국의 두 버전을 병합할 때 밀려난 내용입니다. 되돌려 놓으면 그 자리에 있던 내용이 대신 보관됩니다.
set-aside-news = 다음 항목은 새 내용을 쓰고 이전 내용을 따로 보관했습니다: { $fields }.
set-aside-more = 기타 { $count }건
set-aside-now = 현재: { $value }
set-aside-now-nothing = 현재: 없음
set-aside-put-back = 되돌려 놓기
set-aside-discard = 버리기
set-aside-position-gone = 그 포지션은 이제 대국에 없습니다. 먼저 그 포지션까지 다시 두세요.

set-aside-field-seats = 대국자
    .heading = 대국자
set-aside-field-clock = 시계 기록
    .heading = 시계 기록
set-aside-field-name = { side }의 이름
    .heading = { side }의 이름
set-aside-field-tag = { $name } 태그
    .heading = { $name } 태그
set-aside-field-prose = { set-aside-place } 코멘트
    .heading = { set-aside-place } 코멘트
set-aside-field-arrows = { set-aside-place } 화살표
    .heading = { set-aside-place } 화살표
set-aside-field-marks = { set-aside-place } 동그라미
    .heading = { set-aside-place } 동그라미
set-aside-field-labels = { set-aside-place } 라벨
    .heading = { set-aside-place } 라벨
set-aside-field-reach = { set-aside-place } 이동 범위
    .heading = { set-aside-place } 이동 범위
set-aside-field-crop = { set-aside-place } 자르기
    .heading = { set-aside-place } 자르기
set-aside-field-caption = { set-aside-place } 캡션
    .heading = { set-aside-place } 캡션
set-aside-place =
    { $length ->
        [0] 시작 포지션의
       *[other] { $length }번째 수({ $action }) 뒤의
    }

set-aside-text = “{ $text }”
set-aside-seat-human = { side }: 이 화면에서.
set-aside-seat-link = { side }: 친구(링크).
set-aside-seat-live = { side }: 친구(온라인).
set-aside-computer = { side }: 컴퓨터, 레벨 { $level }, { $style } 스타일.
set-aside-times = { $count }수의 시간 기록.
