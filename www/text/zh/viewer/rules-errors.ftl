options-conflict = { $setting }不能与{ $others }同时使用
code-refused = “{ $code }”不能用作自创棋子的代码
betza-unreadable =
    { $key ->
        [none] 无法识别这段Betza记法
       *[other] 无法识别{ $key }的Betza记法
    }

values-range = { NUMBER($min, useGrouping: 0) }到{ NUMBER($max, useGrouping: 0) }
values-flags = { $flags }中的任意几项（用+连接）

error-rules-too-long = 规则文本超过了{ $limit }个字符。
error-unknown-preset = 没有名为“{ $name }”的预设。选项应写成key=value的形式。
error-misplaced-preset = 预设“{ $name }”必须写在所有选项之前。
error-unknown-option = 没有名为“{ $key }”的选项。
error-bad-value-values = “{ $value }”不是{ $key }的有效值，应为{ $values }。
error-bad-value-cost = “{ $value }”不是{ $key }的有效值，应为2到12颗棋石，如2W1F或3F。
error-bad-value-cap = “{ $value }”不是{ $key }的有效值，应为0到99或none。
error-bad-value-name = “{ $value }”不是{ $key }的有效值，最多30个字符，且不能含“,”或“=”。
error-bad-value-needs = “{ $value }”不是{ $key }的有效值，应为用+连接的不同棋子代码（如R+B）或none。
error-bad-value-no-needs = “{ $value }”不是{ $key }的有效值，王最先合成，所以只能是none。
error-bad-value-other-needs = “{ $value }”不是{ $key }的有效值，应为其他棋子：棋子不能以自己为前置条件。
error-conflicting-options-home-too-deep = { options-conflict }：营地最多只能占半个棋盘。
error-conflicting-options-stacked-catalyst = { options-conflict }：叠放不形成链，催化子无从连接。
error-conflicting-options-stacked-regroup = { options-conflict }：重组需要三个棋石或棋子，而叠放只有两个。
error-conflicting-options-atoms-cannot-leave = { options-conflict }：只有一个阶段时，棋石没有离场的时机。
error-conflicting-options-always-combining = { options-conflict }：只有一个阶段时，随时都可以合成。
error-conflicting-options-needs-phases = { options-conflict }：它只适用于{ last-phase }之前的阶段。
error-conflicting-options-no-combine-phase = { options-conflict }：没有合成阶段可供使用这些回合。
error-conflicting-options-endless-drops = { options-conflict }：落子阶段将永远无法结束。
error-conflicting-options-no-turn-for-king = { options-conflict }：双方都没有回合可以合成王。
error-conflicting-options-two-sorts-of-drops = { options-conflict }：落子和打入持驹会同时存在。
error-conflicting-options-needs-chess-set = { options-conflict }：它只适用于国际象棋棋子。
error-conflicting-options-needs-nine-sliders = { options-conflict }：该棋子只在sliders=nine时存在。
error-conflicting-options-need-of-other-set = { options-conflict }：所需的棋子属于另一套棋子。
error-conflicting-options-need-is-nine-slider = { options-conflict }：所需的棋子只在sliders=nine时存在。
error-conflicting-options-need-is-banned = { options-conflict }：所需的棋子无法合成。
error-conflicting-options-circular-needs = { options-conflict }：这些棋子哪个都无法先合成。
error-conflicting-options-line-up-needs-removed-atoms = { options-conflict }：列阵会把散石变成兵，因此需要atoms=removed。
error-conflicting-options-line-up-ends-combining = { options-conflict }：列阵之后就没有合成材料了。
error-conflicting-options-line-up-needs-two-ranks = { options-conflict }：列阵需要一行放棋子，一行放兵。
error-conflicting-options-safe-home-needs-territory = { options-conflict }：安全营地与地盘有关，因此需要territory=filled。
error-conflicting-options-safe-home-needs-closed-home = { options-conflict }：只有设置enemy-home=closed，不让对方落子，营地才安全。
error-bad-piece-code-taken = { code-refused }：{ $piece }已经用了它。
error-bad-piece-code-shogi = { code-refused }：它是留给将棋棋子的。
error-bad-piece-code-malformed = { code-refused }：代码应为一到两个英文字母，或一个字母加一个数字。
error-bad-betza-empty = { betza-unreadable }：内容为空，需要填写走法，如N或mRcpR。
error-bad-betza-too-long = { betza-unreadable }：第{ $place }位的“{ $sign }”超出了{ $limit }个字符的上限。
error-bad-betza-not-betza = { betza-unreadable }：第{ $place }位的“{ $sign }”不是goChess支持的Betza记法。
error-bad-betza-unknown-leap = { betza-unreadable }：第{ $place }位的“{ $sign }”不是goChess支持的基本步法，请使用W F D N A H C Z G或K R B Q。
error-bad-betza-unknown-modifier = { betza-unreadable }：第{ $place }位的“{ $sign }”不是goChess支持的修饰符。
error-bad-betza-lone-modifier = { betza-unreadable }：第{ $place }位的“{ $sign }”是修饰符，但后面没有大写的基本步法。
error-bad-betza-second-modifier = { betza-unreadable }：第{ $place }位的“{ $sign }”不能与前面的“{ $earlier }”连用。
error-bad-betza-cannot-be-lame = { betza-unreadable }：第{ $place }位的“{ $sign }”表示蹩腿，只能用于D、A、H、G和N。
error-bad-betza-cannot-hop = { betza-unreadable }：第{ $place }位的“{ $sign }”表示隔子跳，只能用于连走的W或F，如R、B或Q。
error-bad-betza-lone-half = { betza-unreadable }：第{ $place }位的“{ $sign }”前面需要有f、b、l或r。
error-bad-betza-no-direction = { betza-unreadable }：第{ $place }位的“{ $sign }”与“{ $earlier }”组不成这种步法的方向。
error-bad-betza-lone-range = { betza-unreadable }：第{ $place }位的“{ $sign }”表示距离，应跟在单个字母之后，如N2。
error-bad-betza-bad-range = { betza-unreadable }：从第{ $place }位的“{ $sign }”开始的距离是{ $range }，但距离必须是0或2到18。
error-bad-betza-outside-brackets = { betza-unreadable }：第{ $place }位的“{ $sign }”应写在方括号内，如[W?aD]。
error-bad-betza-before-brackets = { betza-unreadable }：第{ $place }位的“{ $sign }”不能写在方括号前，只有m和c可以。
error-bad-betza-unclosed = { betza-unreadable }：第{ $place }位的“{ $sign }”没有闭合，两段走法应写成[W-F]这样。
error-bad-betza-not-first-leg = { betza-unreadable }：第{ $place }位的“{ $sign }”处应为第一段，即W、F、D、A或K。
error-bad-betza-not-joint = { betza-unreadable }：第{ $place }位的“{ $sign }”处应为“-”或“?”。
error-bad-betza-not-second-leg = { betza-unreadable }：第{ $place }位的“{ $sign }”处应为第二段，即W、F、D、A、K、R或B。
error-bad-betza-not-bracket = { betza-unreadable }：第{ $place }位的“{ $sign }”处应为“]”。
error-missing-cost = 自创棋子需要有造价，如{ $key }=2W2F。
error-too-many-pieces = 一盘对局最多有{ $limit }种自创棋子。
