field-misfits = Параметр «{ $field }» не подходит к этой позиции
error-position-too-long =
    Текст позиции длиннее { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
        [many] { $limit } символов
       *[other] { $limit } символов
    }.
error-position-syntax-empty = Позиция пуста.
error-position-syntax-later-version = Эта позиция в формате версии { $version }. Обновите goChess, чтобы открыть её.
error-position-syntax-rank-count = На доске от 5 до 19 горизонталей, разделённых знаком «/». Здесь их { $ranks }.
error-position-syntax-rank-too-wide = Горизонталь { $rank } слишком длинна для любой доски.
error-position-syntax-bad-unit = На горизонтали { $rank } стоит «{ $text }», а это не камень и не фигура.
error-position-syntax-shogi-piece = Фигура на { $square } относится к set=shogi.
error-position-syntax-foreign-piece = Фигура на { $square } относится к другим правилам.
error-position-syntax-no-side = После доски нужно указать, чей ход: w или b.
error-position-syntax-no-phase = После очереди хода нужно указать фазу: drop, combine, chess или together.
error-position-syntax-bad-side = Очередь хода — это w или b, а не «{ $text }».
error-position-syntax-bad-phase = Фаза — это drop, combine, chess или together, а не «{ $text }».
error-position-syntax-bad-field = Параметр позиции «{ $text }» неизвестен или имеет неверное значение.
error-position-syntax-fen-en-passant = «{ $text }» не годится в FEN как поле взятия на проходе.
error-position-syntax-fen-clock = «{ $text }» не годится в FEN как счётчик полуходов.
error-position-syntax-fen-move-number = «{ $text }» не годится в FEN как номер хода.
error-position-syntax-fen-extra-field = В FEN шесть частей, так что «{ $text }» — лишняя.
error-position-syntax-sfen-piece = В SFEN нет фигуры «{ $text }».
error-position-syntax-sfen-side = Очередь хода в SFEN — это b или w, а не «{ $text }».
error-position-syntax-sfen-hands = Список фигур в руке в SFEN кончается числом без фигуры.
error-position-syntax-sfen-move-number = «{ $text }» не годится в SFEN как номер хода.
error-position-syntax-sfen-extra-field = В SFEN четыре части, так что «{ $text }» — лишняя.
error-rank-width =
    На горизонтали { $rank } — { $squares ->
        [one] { $squares } поле
        [few] { $squares } поля
        [many] { $squares } полей
       *[other] { $squares } полей
    }, а на доске из { $ranks } горизонталей их должно быть по { $ranks }.
error-wrong-size =
    На доске { $found ->
        [one] { $found } горизонталь
        [few] { $found } горизонтали
        [many] { $found } горизонталей
       *[other] { $found } горизонталей
    }, а в правилах указано size={ $expected }.
error-bad-square = Поле { $square } лежит вне доски или заполнено дважды.
error-bad-pile = В стопке на { $square } должно быть от 2 до 12 камней.
error-no-such-phase = В этих правилах нет фазы «{ $phase }».
error-two-kings = У { side.genitive } два короля: на { $first } и { $second }.
error-missing-king = У { side.genitive } нет короля, а без него в { last-phase } не играют.
error-unpromoted-pawn = Пешка на { $square } стоит на последней горизонтали.
error-opposite-check = { side } под шахом с { $square }, но сейчас не их ход.
error-broken-truce = Перемирие нарушено: король { side.genitive } атакован с { $square } до начала { last-phase.genitive }.
error-impossible-field-no-hands = { field-misfits }: в этих правилах нет set=shogi.
error-impossible-field-early-hands = { field-misfits }: до последней фазы взятий нет.
error-impossible-field-never-in-hand = { field-misfits }: в руке бывают только непревращённые фигуры, кроме короля.
error-impossible-field-too-many-in-hand = { field-misfits }: в руках может быть не больше 999 фигур.
error-impossible-field-first-stone-left-check = { field-misfits }: первый камень оставил своего короля под шахом.
error-impossible-field-no-castling = { field-misfits }: в этих правилах нет castling=yes.
error-impossible-field-before-chess = { field-misfits }: он относится к шахматной фазе.
error-impossible-field-misplaced-rook = { field-misfits }: ладья с правом рокировки стоит на горизонтали своего короля, не ближе трёх вертикалей от него.
error-impossible-field-no-pair = { field-misfits }: сейчас не выставляется пара камней.
error-impossible-field-no-stone-yet = { field-misfits }: в этот ход ещё не поставлено ни одного камня.
error-impossible-field-two-new-kos = { field-misfits }: один камень создаёт не больше одного ко.
error-impossible-field-drops-over = { field-misfits }: выставление окончено.
error-impossible-field-no-pass = { field-misfits }: предыдущий ход не мог быть пасом.
error-impossible-field-just-dropped = { field-misfits }: только что поставлен камень.
error-impossible-field-no-repetition = { field-misfits }: повторением может закончиться только шахматный ход.
error-impossible-field-no-capture = { field-misfits }: фигура соперника не могла только что взять там камень.
error-impossible-field-no-advance = { field-misfits }: пешка соперника не могла только что туда пойти.
error-dead-piece = У фигуры на { $square } никогда не будет хода: её нужно превратить или переставить.
error-doubled-pawns = Пешки на { $first } и { $second } стоят на одной вертикали.
error-early-promotion = Фигура на { $square } превращена, хотя сборка ещё идёт.
error-early-pawn = На { $square } стоит пешка, но в этой игре пешки появляются только с началом { last-phase.genitive }.
error-camp-overfull =
    При построении { side.dative } нужно разместить { $pieces ->
        [one] { $pieces } фигуру
        [few] { $pieces } фигуры
        [many] { $pieces } фигур
       *[other] { $pieces } фигур
    }, но за их пешками всего { $squares ->
        [one] { $squares } поле
        [few] { $squares } поля
        [many] { $squares } полей
       *[other] { $squares } полей
    }.
