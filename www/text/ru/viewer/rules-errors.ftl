options-conflict = { $setting } не сочетается с { $others }
code-refused = «{ $code }» не может быть кодом своей фигуры
betza-unreadable =
    { $key ->
        [none] Не удаётся прочитать нотацию Бетцы
       *[other] Не удаётся прочитать нотацию Бетцы в { $key }
    }
values-range = от { NUMBER($min, useGrouping: 0) } до { NUMBER($max, useGrouping: 0) }
values-flags = любые из { $flags } через +
error-rules-too-long =
    Текст правил длиннее { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
        [many] { $limit } символов
       *[other] { $limit } символов
    }.
error-unknown-preset = Режима «{ $name }» нет. Параметр записывается как key=value.
error-misplaced-preset = Режим «{ $name }» должен идти первым, перед параметрами.
error-unknown-option = Параметра «{ $key }» нет.
error-bad-value-values = «{ $value }» не подходит для { $key }. Допустимо: { $values }.
error-bad-value-cost = «{ $value }» не подходит для { $key }. Допустимо от 2 до 12 камней, например 2W1F или 3F.
error-bad-value-cap = «{ $value }» не подходит для { $key }. Допустимо от 0 до 99 или none.
error-bad-value-name = «{ $value }» не подходит для { $key }. Допустимо до 30 символов, без «,» и «=».
error-bad-value-needs = «{ $value }» не подходит для { $key }. Допустимы коды разных фигур через +, например R+B, или none.
error-bad-value-no-needs = «{ $value }» не подходит для { $key }. Допустимо только none: короля собирают первым.
error-bad-value-other-needs = «{ $value }» не подходит для { $key }. Допустимы только другие фигуры: ни одна не может требовать саму себя.
error-conflicting-options-home-too-deep = { options-conflict }: дом занимает не больше половины доски.
error-conflicting-options-stacked-catalyst = { options-conflict }: при наложении нет цепочки, которую связывал бы катализатор.
error-conflicting-options-stacked-regroup = { options-conflict }: для перегруппировки нужны три камня или фигуры, а в наложении их только две.
error-conflicting-options-atoms-cannot-leave = { options-conflict }: когда фаза одна, камням некогда уйти с доски.
error-conflicting-options-always-combining = { options-conflict }: когда фаза одна, собирать можно всегда.
error-conflicting-options-needs-phases = { options-conflict }: это относится к фазам до начала { last-phase.genitive }.
error-conflicting-options-no-combine-phase = { options-conflict }: для этих ходов нет фазы сборки.
error-conflicting-options-endless-drops = { options-conflict }: выставление никогда бы не закончилось.
error-conflicting-options-no-turn-for-king = { options-conflict }: ни у кого не было бы хода, чтобы собрать короля.
error-conflicting-options-two-sorts-of-drops = { options-conflict }: камни выставлялись бы одновременно со сбросом фигур из руки.
error-conflicting-options-needs-chess-set = { options-conflict }: это относится к шахматным фигурам.
error-conflicting-options-needs-nine-sliders = { options-conflict }: такая фигура есть только при sliders=nine.
error-conflicting-options-need-of-other-set = { options-conflict }: нужная фигура из другого комплекта.
error-conflicting-options-need-is-nine-slider = { options-conflict }: нужная фигура есть только при sliders=nine.
error-conflicting-options-need-is-banned = { options-conflict }: нужную фигуру нельзя собрать.
error-conflicting-options-circular-needs = { options-conflict }: ни одну из них нельзя было бы собрать первой.
error-conflicting-options-line-up-needs-removed-atoms = { options-conflict }: при построении свободные камни становятся пешками, поэтому нужно atoms=removed.
error-conflicting-options-line-up-ends-combining = { options-conflict }: после построения собирать не из чего.
error-conflicting-options-line-up-needs-two-ranks = { options-conflict }: для построения нужна горизонталь для фигур и ещё одна для пешек.
error-conflicting-options-safe-home-needs-territory = { options-conflict }: защищённый дом связан с территорией, поэтому нужно territory=filled.
error-conflicting-options-safe-home-needs-closed-home = { options-conflict }: дом защищён, только если соперник не может ставить в нём камни, то есть при enemy-home=closed.
error-bad-piece-code-taken = { code-refused }: это код { FORM($piece, "genitive") }.
error-bad-piece-code-shogi = { code-refused }: он отведён фигуре сёги.
error-bad-piece-code-malformed = { code-refused }: код — это одна-две латинские буквы или буква с цифрой.
error-bad-betza-empty = { betza-unreadable }: она пуста, а нужен ход, например N или mRcpR.
error-bad-betza-too-long =
    { betza-unreadable }: «{ $sign }» на месте { $place } выходит за предел в { $limit ->
        [one] { $limit } символ
        [few] { $limit } символа
        [many] { $limit } символов
       *[other] { $limit } символов
    }.
error-bad-betza-not-betza = { betza-unreadable }: знака «{ $sign }» на месте { $place } goChess не знает.
error-bad-betza-unknown-leap = { betza-unreadable }: «{ $sign }» на месте { $place } — незнакомый goChess скачок. Используйте W F D N A H C Z G или K R B Q.
error-bad-betza-unknown-modifier = { betza-unreadable }: «{ $sign }» на месте { $place } — незнакомый goChess модификатор.
error-bad-betza-lone-modifier = { betza-unreadable }: «{ $sign }» на месте { $place } — модификатор, но за ним нет заглавной буквы скачка.
error-bad-betza-second-modifier = { betza-unreadable }: «{ $sign }» на месте { $place } не сочетается с предшествующим «{ $earlier }».
error-bad-betza-cannot-be-lame = { betza-unreadable }: «{ $sign }» на месте { $place } делает хромыми только D, A, H, G и N.
error-bad-betza-cannot-hop = { betza-unreadable }: «{ $sign }» на месте { $place } позволяет перепрыгивать только при скольжении по W или F, как у R, B или Q.
error-bad-betza-lone-half = { betza-unreadable }: перед «{ $sign }» на месте { $place } нужно f, b, l или r.
error-bad-betza-no-direction = { betza-unreadable }: «{ $sign }» на месте { $place } вместе с «{ $earlier }» не задаёт направления для этого скачка.
error-bad-betza-lone-range = { betza-unreadable }: «{ $sign }» на месте { $place } — дальность, а она ставится после одиночной буквы: N2.
error-bad-betza-bad-range = { betza-unreadable }: «{ $sign }» на месте { $place } начинает дальность { $range }, а допустимо 0 или от 2 до 18.
error-bad-betza-outside-brackets = { betza-unreadable }: «{ $sign }» на месте { $place } пишется в скобках, как в [W?aD].
error-bad-betza-before-brackets = { betza-unreadable }: «{ $sign }» на месте { $place } не может стоять перед скобками, там допустимы только m и c.
error-bad-betza-unclosed = { betza-unreadable }: скобка «{ $sign }» на месте { $place } не закрыта. Ход из двух частей пишется как [W-F].
error-bad-betza-not-first-leg = { betza-unreadable }: вместо «{ $sign }» на месте { $place } нужна первая часть хода: W, F, D, A или K.
error-bad-betza-not-joint = { betza-unreadable }: вместо «{ $sign }» на месте { $place } нужен знак «-» или «?».
error-bad-betza-not-second-leg = { betza-unreadable }: вместо «{ $sign }» на месте { $place } нужна вторая часть хода: W, F, D, A, K, R или B.
error-bad-betza-not-bracket = { betza-unreadable }: вместо «{ $sign }» на месте { $place } нужен знак «]».
error-missing-cost = Своей фигуре нужна цена, например { $key }=2W2F.
error-too-many-pieces = Своих фигур в игре может быть не больше { $limit }.
