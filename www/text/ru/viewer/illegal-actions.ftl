error-game-over = Партия окончена.
error-not-bare-king = Просрочка времени даёт ничью только против одинокого короля.
error-game-too-long =
    В партии вместе с вариантами может быть не больше { $limit ->
        [one] { $limit } действия
        [few] { $limit } действий
        [many] { $limit } действий
       *[other] { $limit } действий
    }.
error-too-many-variations =
    Из одной позиции можно попробовать не больше { $limit ->
        [one] { $limit } действия
        [few] { $limit } действий
        [many] { $limit } действий
       *[other] { $limit } действий
    }. Сначала удалите какой-нибудь вариант.
error-off-board = на этой доске нет такого поля
error-empty-square = На { $square } ничего нет.
error-not-yours = То, что стоит на { $square }, не ваше: сейчас ход { side.genitive }.
error-occupied = Поле { $square } занято.
error-drops-over = Выставление камней окончено.
error-pair-unfinished = Сначала закончите пару: поставьте второй камень или пропустите его.
error-home-stone-owed = Один камень из каждой пары нужно ставить в своём доме.
error-enemy-home = В доме соперника ставить камни нельзя.
error-suicide = Камень на { $square } был бы сразу захвачен: у его группы не осталось бы дамэ.
error-ko = Сразу отбирать ко нельзя. Сыграйте пока в другом месте.
error-superko = Повторилось бы прежнее расположение чёрных и белых, а это запрещает суперко.
error-no-passing = В { last-phase.prepositional } пасовать нельзя.
error-still-dropping = Ходить и собирать пока нельзя: ещё выставляются камни.
error-pile-cannot-move = Стопка не ходит.
error-king-must-wait = До начала { last-phase.genitive } король стоит на месте.
error-piece-must-wait = До начала { last-phase.genitive } готовая фигура стоит на месте.
error-march-zone = До начала { last-phase.genitive } готовая фигура ходит только на вашу половину доски.
error-out-of-reach = { $piece } с { $from } не достаёт до { $to }.
error-blocked = Путь с { $from } на { $to } перекрыт.
error-no-capture-yet = До начала { last-phase.genitive } ходить со взятием нельзя.
error-passive-atom = В этой игре свободные камни не бьют.
error-no-retaliation = Камень бьёт только фигуру, которая только что взяла другой камень.
error-kingless-capture = Пока не собран король, ходить со взятием нельзя.
error-pawn-needs-victim = По диагонали пешка только бьёт.
error-pawn-zone = Пешка собирается на вашей половине доски и остаётся там до начала { last-phase.genitive }.
error-pawn-on-last-rank = Пешку нельзя собрать на последней горизонтали или привести туда до начала { last-phase.genitive }.
error-promotion-needed = На последней горизонтали пешка должна превратиться: выберите фигуру.
error-not-a-promotion = Превращается только пешка, дошедшая до последней горизонтали.
error-bad-promotion = { $piece } не входит в число фигур, в которые может превратиться ваша пешка.
error-nothing-to-promote-to = Этой пешке не во что превратиться, поэтому на последнюю горизонталь ей нельзя.
error-king-in-check = Ваш король был бы под шахом от { FORM($piece, "genitive") } на { $square }.
error-king-open-to-retaliation = Камень на { $square } мог бы взять вашего короля ответным ударом.
error-truce =
    { $linedUp ->
        [yes] До начала { last-phase.genitive } нападать на королей нельзя, а после построения король { side.genitive } оказался бы под ударом { FORM($piece, "genitive") } с { $square }.
       *[no] До начала { last-phase.genitive } нападать на королей нельзя, а король { side.genitive } оказался бы под ударом { FORM($piece, "genitive") } с { $square }.
    }
error-grace = Объявлять шах пока нельзя: в начале { last-phase.genitive } у обоих королей короткая отсрочка.
error-combining-over = Время сборки прошло.
error-combining-in-check = Под шахом собирать нельзя.
error-no-adjacency = В этой игре собирают наложением: пойдите камнем или фигурой на свой камень или фигуру.
error-no-stacking = В этой игре нет наложения: собирают из цепочки соседних камней.
error-no-catalysts = В этой игре нет катализаторов.
error-lone-catalysis = Катализатор лишь связывает других, а одиночный камень или фигуру связывать не с чем.
error-unit-count = В сборку идёт от 1 до 12 камней или фигур, получается тоже от 1 до 12, а катализаторов не больше 12.
error-repeated-square = Поле { $square } использовано дважды.
error-king-cannot-combine = Собранный король в сборке больше не участвует.
error-not-touching = Они не образуют единую цепочку.
error-atoms-mismatch = Здесь { $held }, а точная цена — { $needed }.
error-pile-too-large = В стопке не больше 12 камней.
error-nothing-changes = Получилось бы то же самое.
error-piece-to-piece = Фигура не может просто стать другой: соедините её с чем-нибудь.
error-fission-forbidden =
    { $phase ->
        [drop] Во время выставления при сборке можно только { $allowed }.
        [combine] В фазе сборки можно только { $allowed }.
        [chess] В { last-phase.prepositional } при сборке можно только { $allowed }.
       *[none] В этой игре при сборке можно только { $allowed }.
    }
error-king-first = Первым нужно собрать короля. Его цена — { $cost }.
error-second-king = Король может быть только один.
error-not-in-this-game = В этой игре нельзя собрать { FORM($piece, "accusative") }.
error-cap-reached =
    { $shared ->
        [yes] На { FORM($piece, "accusative") } в этой игре есть лимит: не больше { $cap } на двоих с соперником.
       *[no] На { FORM($piece, "accusative") } в этой игре есть лимит: не больше { $cap }.
    }
error-pawns-line-up = В этой игре пешки не собирают: с началом { last-phase.genitive } ими станут оставшиеся камни.
error-camp-full =
    Фигуры должны поместиться за пешками, а там всего { $squares ->
        [one] { $squares } поле
        [few] { $squares } поля
        [many] { $squares } полей
       *[other] { $squares } полей
    }.
error-ladder =
    Чтобы собрать { FORM($piece, "accusative") }, нужно уже иметь, помимо короля, фигуру хотя бы из { $size ->
        [one] { $size } камня
        [few] { $size } камней
        [many] { $size } камней
       *[other] { $size } камней
    }.
error-atoms-removed = Свободные камни и стопки вышли из игры: теперь можно собирать только фигуры.
error-bad-placement = На { $square } ничего нового поставить нельзя. Собранное встаёт на место своих камней, а соседние пустые поля занимает, только если не хватает места.
error-meeting-square-empty = Собранное должно встать на { $square }, где они встречаются.
error-no-room = Для стольких результатов здесь мало свободных полей.
error-no-such-piece = Нет фигуры такого состава: { $atoms }.
error-missing-prerequisite = Чтобы собрать { FORM($piece, "accusative") }, сначала нужно иметь: { $needs }.
error-no-castling-right = Для рокировки нужны ещё не ходившие король и ладья на расстоянии от трёх вертикалей.
error-castling-in-check = Под шахом рокировать нельзя.
error-castling-through-check = Нельзя рокировать через битое поле: на { $square } король был бы под ударом.
error-move-only = { $piece } может пойти на { $to }, но не бить там.
error-capture-only = { $piece } идёт на { $to } только со взятием.
error-no-screen = { $piece } не попадёт на { $to }: не через что перепрыгнуть.
error-not-in-hand = У вас в руке нет { FORM($piece, "genitive") }.
error-dead-end = Без превращения { FORM($piece, "nominative") } уже не сможет уйти с { $square }.
error-two-pawns = На этой вертикали у вас уже есть пешка, на { $square }.
error-pawn-drop-mate = Ставить мат сбросом пешки нельзя.
error-outside-zone = Фигура превращается, только если ход начинается или кончается в доме соперника.
error-no-promotion-yet = Пока идёт сборка, превращений нет.
error-wrong-promotion =
    { $promoted ->
        [none] { $piece } не превращается.
       *[other] { $piece } превращается только в { FORM($promoted, "accusative") }.
    }
combination-fusion = создать одну фигуру
combination-spill = создать одну фигуру, оставив лишние камни
combination-exchange = сделать из двух камней или фигур две другие
combination-regroup = сделать из трёх и более камней или фигур три и более
combination-split = разобрать одну фигуру или стопку
