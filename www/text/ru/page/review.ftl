review-title = Разбор
review-progress = Разобрано позиций
review-close = Закрыть разбор
review-previous = Предыдущая ошибка
review-next = Следующая ошибка
review-go-on = Дальше
review-summary = Итоги
review-failed = Компьютер не может разобрать партию. { $cause }
review-mistake = Ошибка { $number } из { $count }
review-mistakes =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
        [many] { $count } ошибок
       *[other] { $count } ошибок
    }
review-moment = Момент партии
review-after =
    После { $count ->
        [one] { $count } действия
        [few] { $count } действий
        [many] { $count } действий
       *[other] { $count } действий
    }
review-after-evaluated = { review-after }: { $evaluation }
review-accuracy = Точность
review-percent = { $percent }%
review-cost = −{ $percent }%
review-deciding = Что решило исход партии
review-gravest = Самые грубые ошибки на этот момент
review-no-moments = Компьютер не нашёл ошибок, которые мог бы объяснить.
review-played = { $action } Шансы { side.genitive } упали с { $before }% до { $after }%.
review-better = Лучше: { $action } ({ $percent }%)
review-worse-line = Что могло последовать
review-better-line = Лучшее продолжение
review-try-again = Ещё попытка
review-show-answer = Показать ответ
review-retry-task = Найдите за { side.genitive } что-нибудь получше.
review-retry-judging = Посмотрим…
review-retry-best = Да, это сильнейшее. { $action } ({ $percent }%)
review-retry-good = Да, так тоже хорошо. { $action } ({ $percent }%)
review-retry-same = Так и было сыграно. Попробуйте другое.
review-retry-bad = Не то: шансы { side.genitive } — { $percent }%. Попробуйте другое.
review-kept = Эта позиция добавлена в ваши задачи.
review-won = Победа { side.genitive }
review-wins-in =
    { side } выигрывают в { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    }
review-level = Равенство
review-ahead = { side } { $percent }%
review-stones =
    { $count ->
        [1] камень
       *[other]
            { $count ->
                [one] { $count } камень
                [few] { $count } камня
                [many] { $count } камней
               *[other] { $count } камней
            }
    }
review-pieces =
    { $count ->
        [1] { FORM($piece, "nominative") }
       *[other] { $count } × { FORM($piece, "nominative") }
    }
review-stone-on-square = камень на { $square }
review-group = { $pieces } на { $squares }
review-large-group = { $pieces } ({ $square } и другие)
review-loses-at-once = Это сразу проигрывает. { $reason }
review-draws-at-once = Это сразу ведёт к ничьей. { $reason }
review-no-king = В дальнейшем { side.nominative } не успевают собрать короля.
review-allows-mate =
    Это допускает мат в { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    }.
review-allows-win =
    Это даёт сопернику форсированный выигрыш в { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    }.
review-misses-mate =
    Упущен мат в { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    }.
review-misses-win =
    Упущен форсированный выигрыш в { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    }.
review-short-of-king = { side } остаются без короля. Не хватает: { $missing }.
review-will-hang = При такой расстановке { FORM($piece, "nominative") } на { $square } с началом { last-phase.genitive } окажется под боем.
review-spoils-build = Потрачены камни на { $squares }, а из них можно было собрать другое: { $pieces }.
review-idle-drop = Пропущен камень, а ведь каждый усиливает армию.
review-misses-capture = Упущен захват: { $group }.
review-misses-gain = Упущен выигрыш материала: { $won }.
review-misses-trade = Упущен выгодный размен. Выигрыш: { $won }. Потери: { $lost }.
review-misses-promotion = Упущена линия с превращением на { $square }.
review-loses = После { $reply } { side.nominative } несут потери: { $lost }.
review-loses-trade = После { $reply } { side.nominative } несут потери: { $lost }. Взамен лишь { $won }.
review-group-in-danger = Остаётся угроза захвата: { $group }.
review-stones-lost =
    Теперь { side.nominative } могут рассчитывать на { $ours ->
        [one] { $ours } камень
        [few] { $ours } камня
        [many] { $ours } камней
       *[other] { $ours } камней
    } против { $theirs }, а могло быть { $oursBetter } против { $theirsBetter }.
review-worse-army =
    Теперь в лучшей армии { side.genitive } { $others }, а не { $pieces }: это слабее примерно на { $pawns ->
        [1] пешку
       *[other]
            { $pawns ->
                [one] { $pawns } пешку
                [few] { $pawns } пешки
                [many] { $pawns } пешек
               *[other] { $pawns } пешки
            }
    }.
review-smaller-army =
    Лучшая армия { side.genitive } теперь слабее примерно на { $pawns ->
        [1] пешку
       *[other]
            { $pawns ->
                [one] { $pawns } пешку
                [few] { $pawns } пешки
                [many] { $pawns } пешек
               *[other] { $pawns } пешки
            }
    }. Из неё выпадает: { $pieces }.
review-builds-nothing = Ничего не собрано, хотя была возможность: { $pieces }.
review-taken-in-atari = В атари остаётся: { $group }. { side } захватывают ходом на { $square }.
review-hangs =
    { $piece } на { $square } висит: { FORM($piece, "gender") ->
        [masculine] его
        [neuter] его
        [feminine] её
       *[other] эту фигуру
    } берёт { FORM($attacker, "nominative") } { side.genitive } с { $from }.
review-hangs-after-line-up =
    После построения { FORM($piece, "nominative") } на { $square } висит: { FORM($piece, "gender") ->
        [masculine] его
        [neuter] его
        [feminine] её
       *[other] эту фигуру
    } берёт { FORM($attacker, "nominative") } { side.genitive } с { $from }.
review-left-hanging =
    { $piece } на { $square } остаётся под боем: { FORM($piece, "gender") ->
        [masculine] его
        [neuter] его
        [feminine] её
       *[other] эту фигуру
    } берёт { FORM($attacker, "nominative") } { side.genitive } с { $from }.
review-given-away =
    Это отдаёт { FORM($piece, "accusative") }: { FORM($piece, "gender") ->
        [masculine] его
        [neuter] его
        [feminine] её
       *[other] эту фигуру
    } берёт { FORM($attacker, "nominative") } { side.genitive } с { $from }. Взамен лишь { $won }.
review-fork = Это допускает вилку: { FORM($attacker, "nominative") } { side.genitive } идёт на { $square }, и под ударом { $pieces }.
review-fork-by-drop = Это допускает вилку: { side.nominative } сбрасывают { FORM($attacker, "accusative") } на { $square }, и под ударом { $pieces }.
review-allows-promotion = Это позволяет { side.dative } пройти на { $square } с превращением.
review-group-escapes = Это позволяет { side.dative } уйти от захвата: { $group }.
review-gives-ground = Это отдаёт { side.dative } территорию на { $squares }.
review-pass-gives-ground = Пропущен камень, и { side.dative } достаётся территория на { $squares }.
review-loses-race =
    Это позволяет { side.dative } первыми забрать { FORM($piece, "gender") ->
        [masculine] последнего { FORM($piece, "accusative") }
        [feminine] последнюю { FORM($piece, "accusative") }
        [neuter] последнее { FORM($piece, "accusative") }
       *[other] последнюю фигуру «{ $piece }»
    }.
review-enemy-army = Теперь в лучшей армии { side.genitive } { $pieces }, а не { $others }.
