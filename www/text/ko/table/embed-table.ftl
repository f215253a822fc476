embed-new-game = 새 대국
embed-you-play = 내 색
embed-both-sides = 양쪽 모두
embed-level = 레벨
embed-computer-level = 컴퓨터 레벨
embed-start = 시작
embed-help = 게임 방법
embed-credit = goChess는 Joe Joyce가 만든 게임입니다.
embed-changes = 표준 규칙과 다른 점
embed-changes-titled = “{ $title }” 규칙이 표준 규칙과 다른 점
embed-pieces = 기물 행마법

chapter-menu = 챕터
chapter-previous = 이전 챕터
chapter-next = 다음 챕터
chapter-untitled = 제목 없음
chapter-author = 작성자: { $author }

embed-puzzle-to-play = { side } 차례
embed-puzzle-right = 맞았습니다. 계속하세요.
embed-puzzle-wrong = 틀렸습니다. 다시 해 보세요.
embed-puzzle-solved = 정답입니다!
embed-puzzle-pass = 패스
embed-puzzle-answer = 정답 보기
embed-puzzle-again = 처음부터
error-no-solution = 퍼즐을 내려면 기보의 { $step }번째 수 다음에 맞힐 수가 있어야 합니다.

error-worker-not-started = 백그라운드 스레드를 시작하지 못했습니다.
