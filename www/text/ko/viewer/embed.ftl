embed-full-page = 전체 페이지
embed-moves = 수순
embed-start-of-game = 대국의 시작입니다.
embed-problem = goChess: { $cause }
