fault-at-line = { $number }行目：{ $error }
fault-at-action = { $number }手目：{ $error }
fault-at-move = { $number }手目：{ $error }
fault-at-after-move = { $number }手目の後：{ $error }
fault-at-go-move = { $number }手目（{ side }）：{ $error }
fault-at-set-up = 初期配置：{ $error }
fault-at-trial = 試行{ $trial }：{ $error }
fault-at-game = 試行{ $trial }の第{ $game }局：{ $error }

action-unreadable = 「{ $text }」を読み取れません
action-part =
    { $expected ->
        [square] c3のようなマス
        [code] 駒のコード
        [color] 「white」か「black」
        [parenthesis] 「)」
        [outputs] 「=」と作るもの
        [output-square] 「@」とマス
       *[end] 末尾
    }

error-action-syntax-too-long = { action-unreadable }。{ $limit }文字を超えています。
error-action-syntax-missing = { action-unreadable }。{ action-part }がありません。
error-action-syntax-unexpected = { action-unreadable }。{ action-part }が来るはずの位置に「{ $found }」があります。
error-action-syntax-no-such-square = { action-unreadable }。マスはa1からs19までで、{ $square }はありません。
error-action-syntax-no-such-code = { action-unreadable }。コードが{ $code }の駒はありません。
error-action-syntax-lone-square = { action-unreadable }。石を打つなら@{ $square }と書き、動かすならマスを2つ書きます。
error-action-syntax-no-castling = { action-unreadable }。このルールにはcastling=yesがありません。
error-action-syntax-no-room-to-castle = { action-unreadable }。その方向にキャスリングする余地のあるキングがいません。
error-action-syntax-no-mover = { action-unreadable }。{ $to }に行ける{ side }の{ $piece }はありません。
error-action-syntax-ambiguous = { action-unreadable }。{ $one }とも{ $other }とも読めます。
error-action-syntax-off-board = { action-unreadable }。この盤にそのマスはありません。
error-illegal-action-illegal = { $action }は反則です。{ $why }
error-illegal-action-illegal-in-link = このリンクの{ $number }手目、{ $action }は反則です。{ $why }
error-illegal-action-after-draw =
    { $outcome ->
        [repetition] { $action }は、同形反復で引き分けになった後の手です。
        [quiet] { $action }は、駒取りもポーンの動きもない手が長く続いて引き分けになった後の手です。
       *[material] { $action }は、{ last-phase.check }できる駒がなくなって引き分けになった後の手です。
    }
error-unknown-format-empty = テキストが空なので、開くものがありません。
error-unknown-format-not-text = テキストファイルではないため、リンク、棋譜、SGFファイル、局面のどれとしても開けません。
error-unknown-format-shogi = これは{ $format }形式の将棋の棋譜です。ここで開くには、SFENかUSIで保存してください。
error-unknown-format-other-text = 「{ $text }」は、リンク、棋譜、SGFファイル、局面のどの書き出しにも当てはまりません。
error-input-too-long-bytes = 1局の棋譜としては大きすぎます。上限は{ $limit }バイトです。
error-input-too-long-file-bytes = ファイルが大きすぎます。上限は{ $limit }バイトです。分割してください。
error-input-too-long-games = このファイルは{ $limit }局を超えています。分割してください。
error-input-too-long-words = 1局の棋譜としては長すぎます。上限は{ $limit }語です。
error-input-too-long-link-characters = このリンクは{ $limit }文字を超えています。
error-input-too-long-plus-signs = このリンクのプラス記号が{ $limit }個を超えています。
error-input-too-long-sgf-steps = このSGFファイルは、着手と配置の石が合わせて{ $limit }を超えています。
error-input-too-long-sgf-values = このSGFファイルの対局は、値が{ $limit }個を超えています。
error-no-such-game = このファイルには{ $games }局しかありません。
error-link-syntax-no-game = このリンクには対局が入っていません。「#」の後には「v1」「rules=」「position=」のいずれかが必要です。
error-link-syntax-unknown-key = このリンクの「{ $text }」は、rules=、position=、actions=のどれでもありません。
error-link-syntax-repeated-key = このリンクの「{ $text }」はキーが重複しています。
error-link-damaged = このリンクは壊れています。届く途中で切れたか、書き換わったようです。送り直してもらってください。
error-link-version = このリンクは新しいバージョンのgoChessで作られています。開くにはgoChessを更新してください。
error-record-syntax-empty = この棋譜は空です。タグも手もありません。
error-record-syntax-unclosed-comment = 「{ "{" }」で始まるコメントが「{ "}" }」で閉じられていません。
error-record-syntax-unclosed-variation = 「(」で始まる変化が「)」で閉じられていません。
error-record-syntax-unopened-variation = 変化を閉じる「)」に対応する「(」がありません。
error-record-syntax-empty-variation = 変化には手かコメントが必要です。
error-record-syntax-misplaced-variation = 変化は、置き換える手の後に書いてください。
error-record-syntax-variation-after-result = 結果の後に変化があります。
error-record-syntax-stray-dashes = 「--」は変化の前にしか書けません。パスはpassと書きます。
error-record-syntax-null-move = 本譜に、チェスの対局ではありえないヌルムーブがあります。
error-record-syntax-lost-line = 番号が{ $from }から{ $to }に飛んでいます。行が抜けているようです。
error-record-syntax-action-after-result =
    { $action ->
        [none] 結果の後に手があります。
       *[other] 結果の後に{ $action }があります。
    }
error-record-syntax-bad-tag = 「{ $text }」は[White "Name"]のようなタグの形になっていません。
error-record-syntax-repeated-tag = タグ{ $name }に値が2つあります。
error-record-syntax-late-tag = タグ{ $name }の位置が後ろすぎます。1つの棋譜には1局だけを入れ、タグは先頭に書きます。
error-record-truncated = 棋譜が途中で切れていて、末尾に結果がありません。自分で短くした場合は、末尾に*を付けてください。
error-record-version = この棋譜の形式はバージョン{ $version }です。開くにはgoChessを更新してください。
error-unknown-variant = これは{ $variant }の対局で、goChessは対応していません。
error-variation-too-deep = 変化の入れ子は{ $limit }階層までです。
error-sgf-syntax-no-game = SGFファイルではありません。「(;」で始まる対局がありません。
error-sgf-syntax-cut-short = このSGFファイルは途中で切れています。対局を閉じる「)」がありません。
error-sgf-syntax-early-end = このSGFファイルには、手順の途中に「)」があります。
error-sgf-syntax-two-sizes = このSGFファイルには、盤の大きさが2つ書かれています。
error-sgf-syntax-unclosed-value = このSGFファイルには、{ $name }[{ $text }を閉じる「]」がありません。
error-sgf-syntax-not-a-property = このSGFファイルには、プロパティが来るはずの位置に「{ $text }」があります。
error-sgf-not-go = このSGFファイルは囲碁のものではありません。GM[{ $game }]と書かれています。
error-sgf-size-not-square = このSGFファイルの盤（SZ[{ $size }]）は正方形ではありません。
error-sgf-size-out-of-range = このSGFファイルの盤（SZ[{ $size }]）は、5路から19路の範囲にありません。
error-sgf-point = { "[" }{ $point }]は{ $size }×{ $size }の盤上の点ではありません。
error-sgf-no-such-move = この対局は{ $moves }手までなので、{ $number }手目で石打ちを終えることはできません。
error-sgf-no-such-game = このSGFファイルには、そこまでの数の対局がありません。

error-stops-early = { $why }全{ $moves }手のうち、{ $playable }手目まで使えます。
error-handicap-not-placed = ファイルには{ $stones }子局とありますが、置き石の位置が書かれていないため、置いていません。
error-too-many-to-list = ファイルの最初の{ $limit }局だけを表示しています。

error-tag-name = タグ名は英字で始め、英字、数字、「_」、「-」で{ $limit }文字以内にしてください。
error-reserved-tag = タグ{ $name }は対局の内容から決まるため、設定できません。
error-bad-result = 結果は1-0、0-1、1/2-1/2、*のいずれかです。
error-wrong-result = 結果は{ $claimed }と書かれていますが、実際の対局は{ $actual }で終わっています。
error-notes-too-long = 1局に付けられるタグは{ $tags }個まで、タグとコメントは合計{ $bytes }バイトまでです。
error-not-a-variation = その手順は、この対局の変化につながりません。
error-different-start = これらの対局は、ルールか開始局面が異なります。

engine-not-served = エンジンの取得に対し、サイトが{ $status }を返しました。
