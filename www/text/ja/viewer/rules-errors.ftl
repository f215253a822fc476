options-conflict = { $setting }は{ $others }と併用できません
code-refused = 「{ $code }」は自作の駒のコードに使えません
betza-unreadable =
    { $key ->
        [none] このベッツァ記法を読み取れません
       *[other] { $key }のベッツァ記法を読み取れません
    }

values-range = { NUMBER($min, useGrouping: 0) }〜{ NUMBER($max, useGrouping: 0) }
values-flags = { $flags }から選んで+でつないだもの

error-rules-too-long = ルールテキストが{ $limit }文字を超えています。
error-unknown-preset = 「{ $name }」というプリセットはありません。オプションはkey=valueの形で書きます。
error-misplaced-preset = プリセット「{ $name }」は、オプションより前の先頭に書いてください。
error-unknown-option = 「{ $key }」というオプションはありません。
error-bad-value-values = { $key }に「{ $value }」は使えません。使えるのは{ $values }です。
error-bad-value-cost = { $key }に「{ $value }」は使えません。2W1Fや3Fのように、石2〜12個で指定してください。
error-bad-value-cap = { $key }に「{ $value }」は使えません。0〜99かnoneを指定してください。
error-bad-value-name = { $key }に「{ $value }」は使えません。「,」と「=」を含まない30文字以内で指定してください。
error-bad-value-needs = { $key }に「{ $value }」は使えません。R+Bのように異なる駒のコードを+でつなぐか、noneを指定してください。
error-bad-value-no-needs = { $key }に「{ $value }」は使えません。{ last-phase.king }は最初に作るので、指定できるのはnoneだけです。
error-bad-value-other-needs = { $key }に「{ $value }」は使えません。その駒自身は前提条件にできないので、ほかの駒を指定してください。
error-conflicting-options-home-too-deep = { options-conflict }。陣の広さは盤の半分までです。
error-conflicting-options-stacked-catalyst = { options-conflict }。重ねる合成には、触媒でつなぐものがありません。
error-conflicting-options-stacked-regroup = { options-conflict }。再編には石や駒が3個必要ですが、重ねるのは2個だけです。
error-conflicting-options-atoms-cannot-leave = { options-conflict }。フェーズが1つだと、石を取り除くタイミングがありません。
error-conflicting-options-always-combining = { options-conflict }。フェーズが1つなら、駒はいつでも作れます。
error-conflicting-options-needs-phases = { options-conflict }。これは{ last-phase }より前のフェーズ用です。
error-conflicting-options-no-combine-phase = { options-conflict }。それを使う駒作りのフェーズがありません。
error-conflicting-options-endless-drops = { options-conflict }。石打ちが終わらなくなります。
error-conflicting-options-no-turn-for-king = { options-conflict }。{ last-phase.king }を作る手番がなくなります。
error-conflicting-options-two-sorts-of-drops = { options-conflict }。石と持ち駒を同じ時期に打つことになります。
error-conflicting-options-needs-chess-set = { options-conflict }。これはチェスの駒用です。
error-conflicting-options-needs-nine-sliders = { options-conflict }。その駒はsliders=nineのときだけ使えます。
error-conflicting-options-need-of-other-set = { options-conflict }。必要な駒が、別の駒セットのものです。
error-conflicting-options-need-is-nine-slider = { options-conflict }。必要な駒はsliders=nineのときだけ使えます。
error-conflicting-options-need-is-banned = { options-conflict }。必要な駒を作れません。
error-conflicting-options-circular-needs = { options-conflict }。どの駒も最初に作れなくなります。
error-conflicting-options-line-up-needs-removed-atoms = { options-conflict }。整列では未合成の石がポーンになるため、atoms=removedが必要です。
error-conflicting-options-line-up-ends-combining = { options-conflict }。整列の後には、駒を作る材料が残りません。
error-conflicting-options-line-up-needs-two-ranks = { options-conflict }。整列には、駒の段とポーンの段が1つずつ必要です。
error-conflicting-options-safe-home-needs-territory = { options-conflict }。自陣の保護は地に関するルールなので、territory=filledが必要です。
error-conflicting-options-safe-home-needs-closed-home = { options-conflict }。自陣を保護するには、enemy-home=closedで相手が打てないようにする必要があります。
error-bad-piece-code-taken = { code-refused }。{ $piece }が使っています。
error-bad-piece-code-shogi = { code-refused }。将棋の駒用に予約されています。
error-bad-piece-code-malformed = { code-refused }。コードは英字1〜2文字か、英字1文字と数字1文字です。
error-bad-betza-empty = { betza-unreadable }。空になっています。NやmRcpRのような動きを書いてください。
error-bad-betza-too-long = { betza-unreadable }。{ $place }文字目の「{ $sign }」は、上限の{ $limit }文字を超えています。
error-bad-betza-not-betza = { betza-unreadable }。{ $place }文字目の「{ $sign }」は、goChessが対応していない記号です。
error-bad-betza-unknown-leap = { betza-unreadable }。{ $place }文字目の「{ $sign }」は、goChessが対応していない跳び方です。W F D N A H C Z GかK R B Qを使ってください。
error-bad-betza-unknown-modifier = { betza-unreadable }。{ $place }文字目の「{ $sign }」は、goChessが対応していない修飾子です。
error-bad-betza-lone-modifier = { betza-unreadable }。{ $place }文字目の「{ $sign }」は修飾子ですが、後ろに跳び方を表す大文字がありません。
error-bad-betza-second-modifier = { betza-unreadable }。{ $place }文字目の「{ $sign }」は、前の「{ $earlier }」と併用できません。
error-bad-betza-cannot-be-lame = { betza-unreadable }。{ $place }文字目の「{ $sign }」で足止めありにできるのは、D、A、H、G、Nだけです。
error-bad-betza-cannot-hop = { betza-unreadable }。{ $place }文字目の「{ $sign }」で跳び越える駒にできるのは、R、B、Qなど、WかFを繰り返す動きだけです。
error-bad-betza-lone-half = { betza-unreadable }。{ $place }文字目の「{ $sign }」の前には、f、b、l、rのいずれかが必要です。
error-bad-betza-no-direction = { betza-unreadable }。{ $place }文字目の「{ $sign }」を「{ $earlier }」と組み合わせても、この跳び方の向きになりません。
error-bad-betza-lone-range = { betza-unreadable }。{ $place }文字目の「{ $sign }」は射程なので、N2のように1文字の後に書きます。
error-bad-betza-bad-range = { betza-unreadable }。{ $place }文字目の「{ $sign }」から始まる射程{ $range }は、0か2〜18にしてください。
error-bad-betza-outside-brackets = { betza-unreadable }。{ $place }文字目の「{ $sign }」は、[W?aD]のように角かっこの中に書きます。
error-bad-betza-before-brackets = { betza-unreadable }。{ $place }文字目の「{ $sign }」は角かっこの前に置けません。置けるのはmとcだけです。
error-bad-betza-unclosed = { betza-unreadable }。{ $place }文字目の「{ $sign }」が閉じられていません。2つの動作は[W-F]のように書きます。
error-bad-betza-not-first-leg = { betza-unreadable }。{ $place }文字目の「{ $sign }」の位置には、1つ目の動作（W、F、D、A、Kのいずれか）が必要です。
error-bad-betza-not-joint = { betza-unreadable }。{ $place }文字目の「{ $sign }」の位置には、「-」か「?」が必要です。
error-bad-betza-not-second-leg = { betza-unreadable }。{ $place }文字目の「{ $sign }」の位置には、2つ目の動作（W、F、D、A、K、R、Bのいずれか）が必要です。
error-bad-betza-not-bracket = { betza-unreadable }。{ $place }文字目の「{ $sign }」の位置には、「]」が必要です。
error-missing-cost = 自作の駒には、{ $key }=2W2Fのようにコストが必要です。
error-too-many-pieces = 1つのゲームで使える自作の駒は{ $limit }種類までです。
