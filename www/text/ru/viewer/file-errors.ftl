fault-at-line = Строка { $number }: { $error }
fault-at-action = Действие { $number }: { $error }
fault-at-move = Ход { $number }: { $error }
fault-at-after-move = После хода { $number }: { $error }
fault-at-go-move = Ход { $number } ({ side.nominative }): { $error }
fault-at-set-up = Расстановка: { $error }
fault-at-trial = В серии { $trial }: { $error }
fault-at-game = В партии { $game } серии { $trial }: { $error }
action-unreadable = Не удаётся прочитать «{ $text }»
action-part =
    { $expected ->
        [square] поле, например c3
        [code] код фигуры
        [color] «white» или «black»
        [parenthesis] «)»
        [outputs] «=» и то, что собрано
        [output-square] «@» и поле
       *[end] конец
    }
error-action-syntax-too-long =
    { action-unreadable }: текст длиннее { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
        [many] { $limit } символов
       *[other] { $limit } символов
    }.
error-action-syntax-missing = { action-unreadable }: дальше ожидается { action-part }.
error-action-syntax-unexpected = { action-unreadable }: ожидается { action-part }, а стоит «{ $found }».
error-action-syntax-no-such-square = { action-unreadable }: поля { $square } нет, поля бывают от a1 до s19.
error-action-syntax-no-such-code = { action-unreadable }: фигуры с кодом { $code } нет.
error-action-syntax-lone-square = { action-unreadable }: выставление камня пишется как @{ $square }, а для хода нужны два поля.
error-action-syntax-no-castling = { action-unreadable }: в этих правилах нет castling=yes.
error-action-syntax-no-room-to-castle = { action-unreadable }: королю негде рокировать в эту сторону.
error-action-syntax-no-mover = { action-unreadable }: у { side.genitive } нет { FORM($piece, "genitive") } с ходом на { $to }.
error-action-syntax-ambiguous = { action-unreadable }: это может значить { $one } или { $other }.
error-action-syntax-off-board = { action-unreadable }: на этой доске нет такого поля.
error-illegal-action-illegal = Действие { $action } недопустимо. { $why }
error-illegal-action-illegal-in-link = Действие { $number } в этой ссылке, { $action }, недопустимо. { $why }
error-illegal-action-after-draw =
    { $outcome ->
        [repetition] { $action } идёт после ничьей из-за повторения.
        [quiet] { $action } идёт после ничьей: слишком долго не было взятий и ходов пешками.
       *[material] { $action } идёт после ничьей: объявлять шах больше нечем.
    }
error-unknown-format-empty = Открывать нечего: текст пуст.
error-unknown-format-not-text = Это не текстовый файл, а значит, не ссылка, не запись, не SGF и не позиция.
error-unknown-format-shogi = Это партия в сёги в формате { $format }. Чтобы открыть её здесь, сохраните её как SFEN или USI.
error-unknown-format-other-text = «{ $text }» не похоже на начало ссылки, записи, файла SGF или позиции.
error-input-too-long-bytes =
    Для партии это слишком много: предел — { $limit ->
        [one] { $limit } байт
        [few] { $limit } байта
        [many] { $limit } байт
       *[other] { $limit } байт
    }.
error-input-too-long-file-bytes =
    Файл слишком велик: предел — { $limit ->
        [one] { $limit } байт
        [few] { $limit } байта
        [many] { $limit } байт
       *[other] { $limit } байт
    }. Разделите его.
error-input-too-long-games =
    В файле больше { $limit ->
        [one] { $limit } партии
        [few] { $limit } партий
        [many] { $limit } партий
       *[other] { $limit } партий
    }. Разделите его.
error-input-too-long-words =
    Для партии это слишком длинно: предел — { $limit ->
        [one] { $limit } слово
        [few] { $limit } слова
        [many] { $limit } слов
       *[other] { $limit } слов
    }.
error-input-too-long-link-characters =
    Ссылка длиннее { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
        [many] { $limit } символов
       *[other] { $limit } символов
    }.
error-input-too-long-plus-signs =
    В ссылке больше { $limit ->
        [one] { $limit } плюса
        [few] { $limit } плюсов
        [many] { $limit } плюсов
       *[other] { $limit } плюсов
    }.
error-input-too-long-sgf-steps = Ходов и камней расстановки в этом файле SGF больше, чем { $limit }.
error-input-too-long-sgf-values =
    В партии из этого файла SGF больше { $limit ->
        [one] { $limit } значения
        [few] { $limit } значений
        [many] { $limit } значений
       *[other] { $limit } значений
    }.
error-no-such-game =
    В этом файле всего { $games ->
        [one] { $games } партия
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партий
    }.
error-link-syntax-no-game = В этой ссылке нет партии. После «#» должно идти «v1», «rules=» или «position=».
error-link-syntax-unknown-key = «{ $text }» в этой ссылке — не rules=, не position= и не actions=.
error-link-syntax-repeated-key = «{ $text }» в этой ссылке повторяет ключ.
error-link-damaged = Ссылка повреждена: по дороге её обрезали или изменили. Попросите прислать её ещё раз.
error-link-version = Эта ссылка из более новой версии goChess. Обновите goChess, чтобы открыть её.
error-record-syntax-empty = Запись пуста: в ней нет ни тегов, ни действий.
error-record-syntax-unclosed-comment = Комментарий открыт знаком «{ "{" }», но не закрыт знаком «{ "}" }».
error-record-syntax-unclosed-variation = Вариант открыт знаком «(», но не закрыт знаком «)».
error-record-syntax-unopened-variation = Знак «)» закрывает вариант, который не был открыт знаком «(».
error-record-syntax-empty-variation = В варианте должно быть действие или комментарий.
error-record-syntax-misplaced-variation = Вариант должен идти после действия, которое он заменяет.
error-record-syntax-variation-after-result = Вариант идёт после результата.
error-record-syntax-stray-dashes = «--» ставится только перед вариантом. Пас записывается как pass.
error-record-syntax-null-move = В главной линии есть пустой ход, а в шахматной партии их не бывает.
error-record-syntax-lost-line = После номера { $from } сразу идёт { $to }: похоже, потерялась строка.
error-record-syntax-action-after-result =
    { $action ->
        [none] После результата идёт ход.
       *[other] { $action } идёт после результата.
    }
error-record-syntax-bad-tag = «{ $text }» — не тег вида [White "Name"].
error-record-syntax-repeated-tag = У тега { $name } два значения.
error-record-syntax-late-tag = Тег { $name } стоит слишком поздно. В записи одна партия, и её теги идут в начале.
error-record-truncated = Запись обрывается: в конце нет результата. Если вы сократили её сами, поставьте в конце *.
error-record-version = Эта запись в формате версии { $version }. Обновите goChess, чтобы открыть её.
error-unknown-variant = Это партия в { $variant }, а такой игры в goChess нет.
error-variation-too-deep = Наибольшая глубина вложения вариантов — { $limit }.
error-sgf-syntax-no-game = Это не файл SGF: в нём нет партии, которая начиналась бы с «(;».
error-sgf-syntax-cut-short = Файл SGF обрывается: партия не закрыта знаком «)».
error-sgf-syntax-early-end = В этом файле SGF знак «)» стоит посреди ходов.
error-sgf-syntax-two-sizes = В этом файле SGF два размера доски.
error-sgf-syntax-unclosed-value = В этом файле SGF нет знака «]», закрывающего { $name }[{ $text }.
error-sgf-syntax-not-a-property = В этом файле SGF вместо свойства стоит «{ $text }».
error-sgf-not-go = В этом файле SGF не го: в нём указано GM[{ $game }].
error-sgf-size-not-square = Доска в этом файле SGF, SZ[{ $size }], не квадратная.
error-sgf-size-out-of-range = Размер доски в этом файле SGF, SZ[{ $size }], выходит за пределы от 5 до 19.
error-sgf-point = На доске { $size }×{ $size } нет пункта [{ $point }].
error-sgf-no-such-move = Выставление не может закончиться после хода { $number }: ходов в партии всего { $moves }.
error-sgf-no-such-game = В этом файле SGF нет столько партий.
error-stops-early = { $why } Партия доступна до хода { $playable } из { $moves }.
error-handicap-not-placed =
    В файле указана фора в { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камней
    }, но не сказано, где они стоят. Камни форы не поставлены.
error-too-many-to-list =
    Показано только начало файла: { $limit ->
        [one] { $limit } партия
        [few] { $limit } партии
        [many] { $limit } партий
       *[other] { $limit } партий
    }.
error-tag-name = Имя тега начинается с буквы, дальше идут буквы, цифры, «_» или «-». Длина — не больше { $limit }.
error-reserved-tag = Тег { $name } определяется самой партией, задать его нельзя.
error-bad-result = Результат — это 1-0, 0-1, 1/2-1/2 или *.
error-wrong-result = Указан результат { $claimed }, но партия закончилась { $actual }.
error-notes-too-long =
    В партии может быть до { $tags ->
        [one] { $tags } тега
        [few] { $tags } тегов
        [many] { $tags } тегов
       *[other] { $tags } тегов
    } и до { $bytes ->
        [one] { $bytes } байта
        [few] { $bytes } байт
        [many] { $bytes } байт
       *[other] { $bytes } байт
    } тегов и комментариев.
error-not-a-variation = Эти действия не ведут ни в один вариант партии.
error-different-start = У этих партий разные правила или разные начальные позиции.
engine-not-served = На запрос движка сайт ответил { $status }.
