page-title = goChess
page-title-your-turn = 내 차례 · goChess
page-title-home = goChess: 바둑으로 시작해 체스로 끝나는 게임
page-cannot-start = 이 브라우저에서 goChess를 시작하지 못했습니다: { $reason }

home-line = 바둑으로 시작해 체스로 끝납니다.
home-credit = Joe Joyce가 만든 게임.
home-introduction = goChess는 Joe Joyce가 만든 게임입니다. 돌을 두고, 기물로 합성하고, 체크메이트하세요.
home-play = 대국하기
home-play-hint =
    { $level ->
        [1] 순한 컴퓨터와 한 판
       *[other] 상대: { $name }, 레벨 { $level }
    }
home-learn = 배우기
home-learn-hint = 5분이면 충분
home-friend-hint = 링크 하나로 초대
home-daily-puzzle = 오늘의 퍼즐
home-puzzles = 퍼즐 더 보기

demo-description = 짧은 대국입니다. 돌을 두고, 그 돌로 두 부대를 만든 뒤, 백이 체크메이트합니다.
demo-step-drop = 돌 두기
demo-step-combine = 부대 만들기
demo-step-chess = 체스 두기
demo-mate = 체크메이트
demo-pause = 예시 일시 정지
demo-resume = 예시 재생

home-games = 내 대국
home-all-games = 모든 대국({ $count })
home-game-against = 상대: { $name }
home-game-against-friend = 상대: 친구
home-game-between = { $black } 대 { $white }

masthead-home = 첫 화면
masthead-share = 공유
masthead-menu = 메뉴

menu-group-this-game = 이 대국
menu-review = 이 대국 복기
menu-rules = 이 대국의 규칙
menu-players = 대국자
menu-notes = 이름과 코멘트
menu-picture = 이미지·GIF
menu-formations = 포진
menu-group-games = 대국
menu-play-friend = 친구와 대국
menu-my-games = 내 대국
menu-open = 파일·텍스트 열기
menu-studies = 연구
menu-last-file = 최근 파일의 대국
menu-group-learn = 배우기
menu-how-to-play = 게임 방법
menu-lessons = 레슨
menu-group-tools = 도구
menu-editor = 포지션 편집기
menu-lab = 플레이테스트 실험실
menu-keyboard = 키보드
menu-settings = 설정
