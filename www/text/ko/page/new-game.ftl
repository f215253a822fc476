new-game = 새 대국
new-game-start = 시작
new-game-design = 규칙 직접 설계…

new-game-rules = 규칙
new-game-about-starter = 첫 대국용. 8×8 판에서 익숙한 체스 기물로 둡니다.
new-game-about-draft = 9×9 판에서 색다른 기물을 먼저 차지하세요. 종류마다 하나뿐입니다.
new-game-about-full = Joe Joyce의 19×19 게임. 원작의 옵션 중 저희가 고른 것을 씁니다.
new-game-about-shogi = goShogi: 돌이 쇼기 기물이 되고, 잡은 기물은 다시 투입합니다.
new-game-more-games = 다른 게임
new-game-standard-note = “표준”이 Joe Joyce의 설명에 가장 가깝습니다.
new-game-ready = 체스부터 시작
new-game-ready-about = 돌은 건너뜁니다. 완성된 부대 둘을 골라 9×9에서 체스를 두세요.
new-game-army = { side }의 부대
ready-army-familiar = 기본 부대
ready-army-cavalry = 기병대
ready-army-heroes = 영웅단
ready-army-giants = 거인족

new-game-opponent = 상대
new-game-opponent-computer = 컴퓨터
new-game-opponent-live = 친구
new-game-opponent-screen = 이 화면에서
new-game-opponent-watch = 관전
new-game-how-live = 친구에게 링크 하나를 보내고, 바로 두거나 며칠에 걸쳐 둡니다.
new-game-how-screen = 두 사람이 이 기기에서 번갈아 둡니다.
new-game-side = 내 색
new-game-level = 레벨
new-game-level-name = { $name }.

new-game-more-options = 추가 옵션
new-game-style = 스타일
new-game-style-random = 무작위
new-game-style-by-lot = 스타일을 무작위로 정합니다.
new-game-handicap = 핸디캡
new-game-handicap-none = 없음
new-game-handicap-extra-stones = 흑에게 돌 { $count }개 추가
new-game-handicap-extra-turns = 흑에게 합성 { $count }턴 추가

new-game-summary = 게임은 { $rules }, 나는 { side }입니다.
new-game-change = 변경…
