ladder-title = 도장 깨기
ladder-opponents = 상대
ladder-facts = 레벨 { $level } · { $style } · { $rating }
ladder-play = { $name }에게 도전
ladder-meet = { $name } 만나기
ladder-beaten = 격파
ladder-next = 다음
ladder-new-pieces = 양쪽 모두 쓸 수 있는 새 기물
ladder-rated = 이기기만 하면 다음 상대로 올라갑니다. 레이팅에도 반영되지만, 힌트, 무르기, 추천 부대를 쓰거나 컴퓨터에 맡긴 대국은 제외됩니다.
ladder-own-rating = 내 레이팅은 약 { $rating }입니다.
ladder-rules-title = { $preset }({ $name }의 기물)

ladder-rung-1 = 조약돌은 오늘 아침 바닷가에서 굴러왔습니다. 두는 것만으로 마냥 즐거워서 기물을 아무 데나 흘리고 다닙니다.
    .game = 게임은 스타터이며, 보통의 체스 기물을 씁니다.
ladder-rung-2 = 분필은 돌을 둘 때마다 싸움을 걸어옵니다. 공짜 기물은 다 잡아가지만, 내가 무엇을 노리는지는 잘 보지 않습니다.
    .game = 게임은 스타터이며, 기물 두 종이 추가됩니다.
ladder-rung-3 = 점판암은 제 지붕 밑에 머물며 뭐든 하나씩 만듭니다. 내 다음 수도 대개는 살핍니다.
    .game = 게임은 스타터이며, 분필의 기물에 세 종이 추가됩니다.
ladder-rung-4 = 부싯돌은 도약하는 기물로 불꽃을 튀기고, 직진하는 기물은 거들떠보지 않습니다. 포크를 좋아하지만 잘 걸리기도 합니다.
    .game = 게임은 스타터이며, 점판암의 기물에 두 종이 추가됩니다.
ladder-rung-5 = 왕관을 쓴 대리석은 다른 왕을 용납하지 않습니다. 내 킹을 향해 진격하고 큰 실수도 드무니 작전이 필요합니다.
    .game = 게임은 스타터이며, 부싯돌의 기물에 두 종이 추가됩니다.
ladder-rung-6 = 화강암은 자기만큼 묵직한 기물을 몇 개만 만듭니다. 지키지 않은 기물은 그대로 사라집니다.
    .game = 게임은 드래프트입니다. 9×9 판에서 기물은 양쪽을 통틀어 종류마다 하나뿐이고, 비용도 달라집니다.
ladder-rung-7 = 비취는 덮칠 수 있는 곳이라면 걸어가지 않습니다. 그것도 여러 수 앞을 읽은 뒤에 덮칩니다.
    .game = 게임은 드래프트이며, 기물 두 종이 추가됩니다.
ladder-rung-8 = 다이아몬드에게는 버릇도 자비도 없습니다. 이보다 단단한 상대는 없습니다.
    .game = 게임은 드래프트이며, 비취의 기물에 두 종이 추가됩니다.

rating-provisional = { $rating }?
rating-rated = 레이팅 대국입니다. 내 레이팅은 약 { $rating }입니다.
rating-rises = 레이팅이 { $points }점 올라 { $rating }점이 되었습니다.
rating-falls = 레이팅이 { $points }점 떨어져 { $rating }점이 되었습니다.
rating-stays = 레이팅은 { $rating }점 그대로입니다.
rating-played-on = 이 대국은 처음 나온 결과만 레이팅에 반영됩니다.
rating-not-chess = goChess 레이팅은 체스 레이팅과 비교할 수 없습니다.
rating-unrated = 레이팅 미반영
rating-unrated-hint = 레이팅 미반영: 힌트를 받았습니다.
rating-unrated-takeback = 레이팅 미반영: 수를 물렀습니다.
rating-unrated-delegation = 레이팅 미반영: 컴퓨터가 대신 두었습니다.
rating-unrated-armies = 레이팅 미반영: “추천 부대”를 열었습니다.
rating-unrated-analysis = 레이팅 미반영: 대국이 끝나기 전에 분석했습니다.
rating-unrated-seats = 레이팅 미반영: 대국자가 바뀌었습니다.
rating-unrated-elsewhere = 레이팅 미반영: 일부를 다른 곳에서 두었거나 레이팅이 생기기 전에 둔 대국입니다.
rating-unrated-handicap = 레이팅 미반영: 핸디캡이 있는 대국입니다.
rating-unrated-position = 레이팅 미반영: 빈 판에서 시작한 대국이 아닙니다.
rating-unrated-rules = 레이팅 미반영: 도장 깨기와, 정통파 스타일을 상대로 한 스타터나 드래프트만 반영됩니다.

progress-title = 내 기록
progress-unsaved = 결과는 이번 방문 동안만 유지됩니다. { $reason }
progress-kept = 내 기록은 대국을 삭제해도 이 브라우저와 백업에 남습니다.
progress-game-rating = 대국 레이팅
progress-rated-games =
    { $count ->
        [0] 아직 마친 레이팅 대국이 없습니다.
       *[other] 레이팅 대국 { $count }판 기준입니다.
    }
progress-puzzle-rating = 퍼즐 레이팅
progress-puzzles-solved =
    { $tried ->
        [0] 아직 풀어 본 퍼즐이 없습니다.
       *[other] { $tried }문제 중 { $solved }문제를 한 번에 풀었습니다.
    }
progress-to-puzzles = 퍼즐 풀기
progress-provisional = 레이팅이 안정되면 물음표가 사라집니다.
progress-graph = 레이팅이 { $first }점에서 { $last }점이 되었습니다. 최고는 { $best }점이었습니다.
progress-results = 컴퓨터 상대 전적
progress-tally = { $won }승 { $drawn }무 { $lost }패
progress-game-won = { $name }에게 승리
progress-game-drawn = { $name } 상대로 무승부
progress-game-lost = { $name }에게 패배
progress-phases = 단계별 전적
progress-phase-drop = 착수
    .measure = 돌을 더 많이 남긴 쪽
progress-phase-combine = 합성
    .measure = 더 강한 부대를 만든 쪽
progress-phase-chess = 체스
    .measure = 기물 이득을 더 본 쪽
progress-pieces = 내가 잘 쓰는 기물
    .about = 각 기물을 가졌던 대국의 성적입니다.
progress-piece = { $games }판, { $captures }개 잡음
