error-bad-attribute = { $name } 속성에 “{ $excerpt }” 값은 쓸 수 없습니다. 쓸 수 있는 값: { expected-value }.
error-bad-attribute-viewer = 이 스크립트는 대국과 다이어그램을 보여 주기만 합니다. mode="{ $value }" 설정을 쓰려면 대신 go-chess.js를 불러오세요.
error-bad-picture = { $name } 옵션에 “{ $excerpt }” 값은 쓸 수 없습니다. 쓸 수 있는 값: { expected-value }.
expected-value =
    { $expected ->
        [one-of] { $choices } 중 하나
        [whole-number]
            { $max ->
                [none] 정수
               *[other] { $min }부터 { $max }까지의 정수
            }
        [short-text] { $max }자 이하의 글
        [labels] 칸마다 { $max }자 이하의 글을 붙인 목록(예: e4:A)
        [fewer-frames] 마지막 프레임과의 차이가 { $max }수 미만인 값
        [arrows] 판 위 화살표의 목록(예: e2e4, Re2e4)
        [squares] 판 위 칸의 목록
        [square] 판 위의 칸 하나
        [corners] 판 위의 두 모서리(예: a1-h8)
        [pieces] 기물 코드의 목록
        [styles] 컴퓨터마다 스타일 하나씩
        [address] 페이지 주소
       *[step] 수의 개수, 규칙에 맞는 수순, 또는 개수 뒤에 수순
    }
