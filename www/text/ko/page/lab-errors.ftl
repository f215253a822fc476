report-unreadable = JSON 플레이테스트 보고서가 아니거나 손상되었습니다

error-bad-level = 레벨은 1부터 8까지의 정수여야 합니다.
error-bad-nodes = 노드 수는 1부터 4,294,967,295까지의 정수여야 합니다.
error-bad-sweep-unreadable = 일괄 비교에는 “phases”, “kinds”, 또는 grace=1,2,3처럼 값이 2~12개인 옵션 하나를 씁니다.
error-bad-sweep-with-vs = “vs”와 일괄 비교 중 하나만 고르세요.
error-bad-sweep-with-challenger = 이 일괄 비교에는 도전자가 따로 정해져 있습니다. 레벨만 설정할 수 있습니다.
error-bad-sweep-no-kinds = 이 규칙에는 킹 말고 만들 기물이 없습니다.
error-unknown-piece = “{ $code }” 코드의 기물은 없습니다. 만들 기물은 FN+Q, not-FN+Q, none, any처럼 적으세요.
error-unbuildable-piece = 도전자가 { $code }만 만들 수는 없습니다. 이 규칙에서 허용하지 않습니다.
error-limited-ladder = build-order=ladder에서는 도전자가 만들 기물을 제한할 수 없습니다.
error-finished-start = 시작 포지션에서 이미 대국이 끝나 있습니다.
error-foreign-game = 시드 { NUMBER($seed, useGrouping: 0) }의 { $index }번 대국은 이 규칙에 따른 온전한 대국이 아닙니다.
error-repeated-game = 시드 { NUMBER($seed, useGrouping: 0) }의 { $index }번 대국이 두 번 집계됩니다. 실행할 때마다 다른 시드를 쓰세요.
error-different-trials-rules = 규칙이 달라 보고서를 병합할 수 없습니다.
error-different-trials-start = 시작 포지션이 달라 보고서를 병합할 수 없습니다.
error-different-trials-strength = 기력이 달라 보고서를 병합할 수 없습니다.
error-different-trials-challenger = 도전자가 달라 보고서를 병합할 수 없습니다.
error-different-trials-release = goChess 버전이 달라 보고서를 병합할 수 없습니다.
error-too-many-games = 보고서에는 규칙 세트마다 최대 { $limit }판을 담을 수 있습니다.
error-bad-report-unreadable = { report-unreadable }.
error-bad-report-other-format = { report-unreadable }. “format”: “gochess-playtest” 항목이 없습니다.
error-bad-report-bad-field = { report-unreadable }. 읽을 수 있는 “{ $field }” 항목이 없습니다.
error-bad-report-trial-count = { report-unreadable }. 실험은 1~{ $limit }개여야 하는데 { $trials }개입니다.
error-later-report = 더 새로운 버전의 goChess에서 작성한 보고서입니다.
