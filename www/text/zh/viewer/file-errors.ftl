fault-at-line = 第{ $number }行：{ $error }
fault-at-action = 第{ $number }步：{ $error }
fault-at-move = 第{ $number }手：{ $error }
fault-at-after-move = 第{ $number }手之后：{ $error }
fault-at-go-move = 第{ $number }手（{ side }）：{ $error }
fault-at-set-up = 摆子：{ $error }
fault-at-trial = 第{ $trial }组试验：{ $error }
fault-at-game = 第{ $trial }组试验的第{ $game }局：{ $error }

action-unreadable = 无法识别“{ $text }”
action-part =
    { $expected ->
        [square] 格子（如c3）
        [code] 棋子代码
        [color] “white”或“black”
        [parenthesis] “)”
        [outputs] “=”及合成结果
        [output-square] “@”及格子
       *[end] 结尾
    }

error-action-syntax-too-long = { action-unreadable }：超过了{ $limit }个字符。
error-action-syntax-missing = { action-unreadable }：缺少{ action-part }。
error-action-syntax-unexpected = { action-unreadable }：此处应为{ action-part }，实际却是“{ $found }”。
error-action-syntax-no-such-square = { action-unreadable }：没有{ $square }这一格，格子的范围是a1到s19。
error-action-syntax-no-such-code = { action-unreadable }：没有代码为{ $code }的棋子。
error-action-syntax-lone-square = { action-unreadable }：落子应写作@{ $square }，走子则需要两个格子。
error-action-syntax-no-castling = { action-unreadable }：这套规则没有设置castling=yes。
error-action-syntax-no-room-to-castle = { action-unreadable }：王没有空间向那一侧易位。
error-action-syntax-no-mover = { action-unreadable }：{ side }没有能走到{ $to }的{ $piece }。
error-action-syntax-ambiguous = { action-unreadable }：既可能指{ $one }，也可能指{ $other }。
error-action-syntax-off-board = { action-unreadable }：棋盘上没有这一格。
error-illegal-action-illegal = { $action }不合规则。{ $why }
error-illegal-action-illegal-in-link = 此链接的第{ $number }步（{ $action }）不合规则。{ $why }
error-illegal-action-after-draw =
    { $outcome ->
        [repetition] 在{ $action }之前，对局已因局面重复而判和。
        [quiet] 在{ $action }之前，对局已因长时间未吃子、未动兵而判和。
       *[material] 在{ $action }之前，对局已因没有能将军的棋子而判和。
    }
error-unknown-format-empty = 文本是空的，没有可打开的内容。
error-unknown-format-not-text = 这不是文本文件，因此不是链接、棋谱、SGF文件或局面。
error-unknown-format-shogi = 这是{ $format }格式的将棋对局。请另存为SFEN或USI后再打开。
error-unknown-format-other-text = “{ $text }”不是链接、棋谱、SGF文件或局面的开头。
error-input-too-long-bytes = 内容太大，不像是一盘对局：上限为{ $limit }字节。
error-input-too-long-file-bytes = 文件太大：上限为{ $limit }字节。请拆分文件。
error-input-too-long-games = 此文件的对局超过{ $limit }盘。请拆分文件。
error-input-too-long-words = 内容太长，不像是一盘对局：上限为{ $limit }个词。
error-input-too-long-link-characters = 此链接超过了{ $limit }个字符。
error-input-too-long-plus-signs = 此链接中的加号超过了{ $limit }个。
error-input-too-long-sgf-steps = 此SGF文件的着法和摆子总数超过了{ $limit }。
error-input-too-long-sgf-values = 此SGF文件的对局含有超过{ $limit }个值。
error-no-such-game = 此文件只有{ $games }盘对局。
error-link-syntax-no-game = 此链接不含对局。“#”之后应为“v1”、“rules=”或“position=”。
error-link-syntax-unknown-key = 此链接中的“{ $text }”不是rules=、position=或actions=。
error-link-syntax-repeated-key = 此链接中“{ $text }”的键名重复了。
error-link-damaged = 此链接已损坏：传送途中被截断或改动了。请让对方重发。
error-link-version = 此链接来自较新版本的goChess。请更新goChess后再打开。
error-record-syntax-empty = 此棋谱是空的：既没有标签，也没有着法。
error-record-syntax-unclosed-comment = 有一条评注以“{ "{" }”开头，却没有结尾的“{ "}" }”。
error-record-syntax-unclosed-variation = 有一个变着以“(”开头，却没有结尾的“)”。
error-record-syntax-unopened-variation = 有一个变着以“)”结尾，却没有开头的“(”。
error-record-syntax-empty-variation = 变着必须包含着法或评注。
error-record-syntax-misplaced-variation = 变着必须紧跟在它所替换的着法之后。
error-record-syntax-variation-after-result = 结果之后还有变着。
error-record-syntax-stray-dashes = “--”只能写在变着之前。停一手应写作pass。
error-record-syntax-null-move = 主线中有空着，而国际象棋对局不可能有空着。
error-record-syntax-lost-line = 编号从{ $from }跳到了{ $to }，似乎丢失了一行。
error-record-syntax-action-after-result =
    { $action ->
        [none] 结果之后还有着法。
       *[other] 结果之后还有着法{ $action }。
    }
error-record-syntax-bad-tag = “{ $text }”不是形如[White "Name"]的标签。
error-record-syntax-repeated-tag = 标签{ $name }有两个值。
error-record-syntax-late-tag = 标签{ $name }的位置太靠后。一份棋谱只含一盘对局，标签须写在最前面。
error-record-truncated = 棋谱不完整：末尾没有结果。如果是你自己删短的，请在末尾加上*。
error-record-version = 此棋谱使用第{ $version }版格式。请更新goChess后再打开。
error-unknown-variant = 这是{ $variant }的对局，goChess不支持。
error-variation-too-deep = 变着最多只能嵌套{ $limit }层。
error-sgf-syntax-no-game = 这不是SGF文件：其中没有以“(;”开头的对局。
error-sgf-syntax-cut-short = 此SGF文件不完整：对局缺少结尾的“)”。
error-sgf-syntax-early-end = 此SGF文件的着法中间出现了“)”。
error-sgf-syntax-two-sizes = 此SGF文件给出了两种棋盘大小。
error-sgf-syntax-unclosed-value = 此SGF文件中的{ $name }[{ $text }缺少结尾的“]”。
error-sgf-syntax-not-a-property = 此SGF文件在应为属性的地方出现了“{ $text }”。
error-sgf-not-go = 此SGF文件不是围棋棋谱：其中写的是GM[{ $game }]。
error-sgf-size-not-square = 此SGF文件的棋盘SZ[{ $size }]不是正方形。
error-sgf-size-out-of-range = 此SGF文件的棋盘SZ[{ $size }]不在5路到19路之间。
error-sgf-point = { "[" }{ $point }]不是{ $size }×{ $size }棋盘上的点。
error-sgf-no-such-move = 无法在第{ $number }手之后结束落子：这盘棋只有{ $moves }手。
error-sgf-no-such-game = 此SGF文件没有那么多对局。

error-stops-early = { $why }全局共{ $moves }手，只能打开到第{ $playable }手。
error-handicap-not-placed = 文件中写明让{ $stones }子，却没有给出位置，因此未摆放。
error-too-many-to-list = 只列出了文件中的前{ $limit }盘对局。

error-tag-name = 标签名须以英文字母开头，后接英文字母、数字、“_”或“-”，最多{ $limit }个字符。
error-reserved-tag = 标签{ $name }由对局本身决定，不能设置。
error-bad-result = 结果只能是1-0、0-1、1/2-1/2或*。
error-wrong-result = 所写的结果是{ $claimed }，但对局的实际结果是{ $actual }。
error-notes-too-long = 一盘对局最多有{ $tags }个标签，标签和评注合计不超过{ $bytes }字节。
error-not-a-variation = 这些着法并不通向本局的任何变着。
error-different-start = 这些对局的规则或起始局面不同。

engine-not-served = 加载引擎时，网站返回了{ $status }。
