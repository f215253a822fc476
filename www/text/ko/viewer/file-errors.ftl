fault-at-line = { $number }번째 줄: { $error }
fault-at-action = { $number }번째 수: { $error }
fault-at-move = { $number }수째: { $error }
fault-at-after-move = { $number }수 다음: { $error }
fault-at-go-move = { $number }수째({ side }): { $error }
fault-at-set-up = 초기 배치: { $error }
fault-at-trial = { $trial }번 실험: { $error }
fault-at-game = { $trial }번 실험의 { $game }번 대국: { $error }

action-unreadable = “{ $text }” 표기를 읽을 수 없습니다
action-part =
    { $expected ->
        [square] 칸 좌표(예: c3)
        [code] 기물 코드
        [color] “white” 또는 “black” 표기
        [parenthesis] 닫는 괄호
        [outputs] “=” 기호와 합성 결과
        [output-square] “@” 기호와 칸 좌표
       *[end] 표기의 마무리
    }

error-action-syntax-too-long = { action-unreadable }. { $limit }자를 넘습니다.
error-action-syntax-missing = { action-unreadable }. { action-part }가 빠졌습니다.
error-action-syntax-unexpected = { action-unreadable }. { action-part }가 올 자리에 “{ $found }” 문자가 있습니다.
error-action-syntax-no-such-square = { action-unreadable }. 칸은 a1부터 s19까지이므로 { $square } 칸은 없습니다.
error-action-syntax-no-such-code = { action-unreadable }. 코드가 { $code }인 기물은 없습니다.
error-action-syntax-lone-square = { action-unreadable }. 착수는 @{ $square }처럼 쓰고, 이동에는 두 칸을 적어야 합니다.
error-action-syntax-no-castling = { action-unreadable }. 이 규칙에는 castling=yes가 없습니다.
error-action-syntax-no-room-to-castle = { action-unreadable }. 그쪽으로 캐슬링할 공간이 있는 킹이 없습니다.
error-action-syntax-no-mover = { action-unreadable }. { side }에게는 { $to }에 갈 수 있는 { FORM($piece, "subject") } 없습니다.
error-action-syntax-ambiguous = { action-unreadable }. { $one }인지 { $other }인지 알 수 없습니다.
error-action-syntax-off-board = { action-unreadable }. 이 판에는 그런 칸이 없습니다.
error-illegal-action-illegal = { $action } 수는 규칙에 어긋납니다. { $why }
error-illegal-action-illegal-in-link = 이 링크의 { $number }번째 수({ $action })는 규칙에 어긋납니다. { $why }
error-illegal-action-after-draw =
    { $outcome ->
        [repetition] { $action } 수는 반복으로 무승부가 된 뒤의 수입니다.
        [quiet] { $action } 수는 무승부가 된 뒤의 수입니다. 잡기도 폰 이동도 없이 너무 오래 이어졌습니다.
       *[material] { $action } 수는 무승부가 된 뒤의 수입니다. 체크할 수 있는 기물이 남아 있지 않습니다.
    }
error-unknown-format-empty = 텍스트가 비어 있어 열 것이 없습니다.
error-unknown-format-not-text = 텍스트 파일이 아니므로 링크, 기보, SGF 파일, 포지션 중 어느 것도 아닙니다.
error-unknown-format-shogi = { $format } 형식의 쇼기 기보입니다. 여기서 열려면 SFEN이나 USI로 저장하세요.
error-unknown-format-other-text = “{ $text }” 부분은 링크, 기보, SGF 파일, 포지션 중 어느 것의 시작도 아닙니다.
error-input-too-long-bytes = 대국이라기에는 너무 큽니다. 한도는 { $limit }바이트입니다.
error-input-too-long-file-bytes = 파일이 너무 큽니다. 한도는 { $limit }바이트입니다. 파일을 나누세요.
error-input-too-long-games = 이 파일에는 대국이 { $limit }판보다 많습니다. 파일을 나누세요.
error-input-too-long-words = 대국이라기에는 너무 깁니다. 한도는 { $limit }단어입니다.
error-input-too-long-link-characters = 이 링크는 { $limit }자를 넘습니다.
error-input-too-long-plus-signs = 이 링크에는 더하기 기호가 { $limit }개보다 많습니다.
error-input-too-long-sgf-steps = 이 SGF 파일에는 수와 초기 배치 돌이 { $limit }개보다 많습니다.
error-input-too-long-sgf-values = 이 SGF 파일의 대국에는 값이 { $limit }개보다 많습니다.
error-no-such-game = 이 파일에는 대국이 { $games }판뿐입니다.
error-link-syntax-no-game = 이 링크에는 대국이 없습니다. “#” 뒤에 “v1”, “rules=”, “position=” 중 하나가 와야 합니다.
error-link-syntax-unknown-key = 이 링크의 “{ $text }” 부분은 rules=, position=, actions= 중 어느 것도 아닙니다.
error-link-syntax-repeated-key = 이 링크의 “{ $text }” 부분에서 키가 중복됩니다.
error-link-damaged = 링크가 손상되었습니다. 전달되는 중에 잘렸거나 바뀌었습니다. 다시 보내 달라고 하세요.
error-link-version = 더 새로운 버전의 goChess에서 만든 링크입니다. 열려면 goChess를 업데이트하세요.
error-record-syntax-empty = 기보가 비어 있습니다. 태그도 수도 없습니다.
error-record-syntax-unclosed-comment = “{ "{" }” 기호로 시작한 코멘트를 닫는 “{ "}" }” 기호가 없습니다.
error-record-syntax-unclosed-variation = “(” 기호로 시작한 변화도를 닫는 “)” 기호가 없습니다.
error-record-syntax-unopened-variation = 변화도를 닫는 “)” 기호는 있는데 여는 “(” 기호가 없습니다.
error-record-syntax-empty-variation = 변화도에는 수나 코멘트가 있어야 합니다.
error-record-syntax-misplaced-variation = 변화도는 그것이 대신하는 수 뒤에 와야 합니다.
error-record-syntax-variation-after-result = 결과 뒤에 변화도가 있습니다.
error-record-syntax-stray-dashes = “--” 기호는 변화도 앞에만 씁니다. 패스는 pass라고 적습니다.
error-record-syntax-null-move = 본 수순에 널 무브가 있습니다. 체스 대국에서는 나올 수 없는 수입니다.
error-record-syntax-lost-line = 번호가 { $from }번에서 { $to }번으로 건너뜁니다. 한 줄이 빠진 것 같습니다.
error-record-syntax-action-after-result =
    { $action ->
        [none] 결과 뒤에 수가 있습니다.
       *[other] 결과 뒤에 { $action } 수가 있습니다.
    }
error-record-syntax-bad-tag = “{ $text }” 부분은 [White "Name"] 같은 태그가 아닙니다.
error-record-syntax-repeated-tag = { $name } 태그에 값이 두 개 있습니다.
error-record-syntax-late-tag = { $name } 태그가 너무 뒤에 있습니다. 기보에는 대국 하나만 담기며, 태그가 맨 앞에 옵니다.
error-record-truncated = 기보가 결과 없이 중간에 끊겼습니다. 직접 줄였다면 끝에 * 기호를 붙이세요.
error-record-version = 이 기보의 형식 버전은 { $version }입니다. 열려면 goChess를 업데이트하세요.
error-unknown-variant = { $variant } 대국입니다. goChess는 이 게임을 지원하지 않습니다.
error-variation-too-deep = 변화도는 최대 { $limit }겹까지 넣을 수 있습니다.
error-sgf-syntax-no-game = SGF 파일이 아닙니다. “(;” 기호로 시작하는 대국이 없습니다.
error-sgf-syntax-cut-short = SGF 파일이 중간에 끊겼습니다. 대국을 닫는 “)” 기호가 없습니다.
error-sgf-syntax-early-end = 이 SGF 파일은 수순 중간에 “)” 기호가 있습니다.
error-sgf-syntax-two-sizes = 이 SGF 파일에는 판 크기가 두 개 적혀 있습니다.
error-sgf-syntax-unclosed-value = 이 SGF 파일에는 { $name }[{ $text } 부분을 닫는 “]” 기호가 없습니다.
error-sgf-syntax-not-a-property = 이 SGF 파일에는 속성이 올 자리에 “{ $text }” 문자가 있습니다.
error-sgf-not-go = 바둑 SGF 파일이 아닙니다. 게임 종류가 GM[{ $game }]입니다.
error-sgf-size-not-square = 이 SGF 파일의 판(SZ[{ $size }])은 정사각형이 아닙니다.
error-sgf-size-out-of-range = 이 SGF 파일의 판(SZ[{ $size }])은 크기가 5~19 범위를 벗어납니다.
error-sgf-point = { "[" }{ $point }] 좌표는 { $size }×{ $size } 판에 없습니다.
error-sgf-no-such-move = { $number }수에서 착수를 끝낼 수 없습니다. 이 대국은 { $moves }수까지입니다.
error-sgf-no-such-game = 이 SGF 파일에는 대국이 그렇게 많지 않습니다.

error-stops-early = { $why } 전체 { $moves }수 중 { $playable }수까지만 불러옵니다.
error-handicap-not-placed = 파일에 { $stones }점 접바둑이라고 되어 있지만 돌의 위치가 없어서 놓지 않았습니다.
error-too-many-to-list = 파일의 처음 { $limit }판만 표시합니다.

error-tag-name = 태그 이름은 영문자로 시작하고, 그 뒤에 영문자, 숫자, “_”, “-” 기호를 쓸 수 있습니다. 최대 { $limit }자입니다.
error-reserved-tag = { $name } 태그는 대국 내용에 따라 정해지므로 바꿀 수 없습니다.
error-bad-result = 결과는 1-0, 0-1, 1/2-1/2, * 중 하나입니다.
error-wrong-result = 적힌 결과는 { $claimed }인데 실제 결과는 { $actual }입니다.
error-notes-too-long = 한 대국에 태그는 { $tags }개까지, 태그와 코멘트는 합쳐서 { $bytes }바이트까지 넣을 수 있습니다.
error-not-a-variation = 그 수순은 이 대국의 변화도로 이어지지 않습니다.
error-different-start = 두 대국은 규칙이 다르거나 시작 포지션이 다릅니다.

engine-not-served = 엔진을 요청했으나 사이트가 { $status } 응답을 보냈습니다.
