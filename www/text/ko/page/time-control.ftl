time-owner =
    { $side ->
        [white] 백은
        [black] 흑은
       *[both] 각자
    }
time-minutes = { $count }분
time-seconds = { $count }초
time-periods = { $period }초 초읽기 { $periods }회
time-sudden-death = { time-owner } { $main }입니다.
time-increment = { time-owner } { $main }에, 턴마다 { $increment }초가 추가됩니다.
time-byo-yomi = { time-owner } { $main }에 { time-periods }입니다.
time-byo-yomi-alone = { time-owner } { time-periods }입니다.

time-field = 제한 시간
time-named-none = 시간 제한 없음
time-named-blitz = 블리츠: 3분 + 2초
time-named-rapid = 래피드: 10분 + 5초
time-named-classical = 클래시컬: 30분 + 20초
time-named-sudden = 서든 데스: 15분
time-named-byo-yomi = 초읽기: 10분 + 30초 5회
time-named-custom = 직접 설정…
time-sorts = 시간 방식
time-sort-sudden = 서든 데스
time-sort-increment = 시간 추가
time-sort-byo-yomi = 초읽기
time-input-minutes = { side }의 시간(분)
time-input-periods = 초읽기 횟수
time-input-increment = 턴당 추가(초)
time-input-period = 회당 시간(초)
time-bad-minutes = { side }의 시간(분)은 { $min }부터 { $max }까지의 숫자여야 합니다.
time-bad-seconds = 초는 { $min }부터 { $max }까지의 숫자여야 합니다.
time-bad-periods = 초읽기 횟수는 { $min }부터 { $max }까지의 숫자여야 합니다.
