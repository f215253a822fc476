phase-drop = Камни
phase-combine = Сборка
phase-chess = { last-phase-title }
phase-together = Всё сразу
wazirs =
    { $count ->
        [one] { $count } визирь
        [few] { $count } визиря
        [many] { $count } визирей
       *[other] { $count } визирей
    }
ferzes =
    { $count ->
        [one] { $count } фарзин
        [few] { $count } фарзина
        [many] { $count } фарзинов
       *[other] { $count } фарзинов
    }
no-atoms = 0 камней
from-leftovers = из оставшихся камней
shared-caps-note = Общий лимит учитывает фигуры обеих сторон.
castling-dropped = В этих правилах нет рокировки, поэтому права на неё из FEN не учтены.
piece-on-square = { FORM($piece, "nominative") } на { $square }
action-drop =
    { $taken ->
        [0] { side } поставили камень на { $square }.
        [1] { side } поставили камень на { $square } и захватили { FORM($victim, "accusative") }.
       *[other]
            { side } поставили камень на { $square } и захватили { $taken ->
                [one] { $taken } камень
                [few] { $taken } камня
                [many] { $taken } камней
               *[other] { $taken } камней
            }.
    }
action-drop-pair =
    { $taken ->
        [0] { side } поставили камни на { $square }.
        [1] { side } поставили камни на { $square } и захватили { FORM($victim, "accusative") }.
       *[other]
            { side } поставили камни на { $square } и захватили { $taken ->
                [one] { $taken } камень
                [few] { $taken } камня
                [many] { $taken } камней
               *[other] { $taken } камней
            }.
    }
action-move =
    { $taken ->
        [0] { side } передвинули { FORM($piece, "accusative") } с { $from } на { $to }.
        [1] { side } передвинули { FORM($piece, "accusative") } с { $from } на { $to } и взяли { FORM($victim, "accusative") }.
       *[other]
            { side } передвинули { FORM($piece, "accusative") } с { $from } на { $to } и взяли { $taken ->
                [one] { $taken } фигуру
                [few] { $taken } фигуры
                [many] { $taken } фигур
               *[other] { $taken } фигур
            }.
    }
action-move-and-make =
    { $taken ->
        [0] { side } передвинули { FORM($piece, "accusative") } с { $from } на { $to }. Результат: { $placed }.
       *[other] { side } передвинули { FORM($piece, "accusative") } с { $from } на { $to } и взяли { FORM($victim, "accusative") }. Результат: { $placed }.
    }
action-castle = { side } рокировали с { $from } на { $to }, с ладьёй на { $rook }.
action-hand = { side } сделали сброс: { $placed }.
action-combine = Сборка { side.genitive }: { $placed }.
action-pass = { side } спасовали.
action-resign = { side } сдались.
action-timeout = У { side.genitive } вышло время.
action-draw = { side } согласились на ничью.
line-up-pawns =
    Армии строятся: у белых { $white ->
        [one] { $white } пешка
        [few] { $white } пешки
        [many] { $white } пешек
       *[other] { $white } пешек
    }, у чёрных { $black ->
        [one] { $black } пешка
        [few] { $black } пешки
        [many] { $black } пешек
       *[other] { $black } пешек
    }.
result-win = Победа { side.genitive }
result-draw = Ничья
result-recorded = В записи указан результат { $result }.
reason-checkmate = Мат.
reason-stalemate = У { side.genitive } нет ходов.
    .drawn = Пат: ходов нет, и шаха тоже.
reason-material = Объявлять шах больше нечем.
reason-repetition = Позиция повторялась снова и снова.
reason-perpetual-check = { side } повторяли позицию шахами.
reason-quiet = Слишком долго не было взятий и ходов пешками.
reason-resignation = { side } сдались.
reason-time = У { side.genitive } вышло время.
    .drawn = Время вышло, но у соперника остался только король.
reason-agreement = По соглашению игроков.
reason-no-king = { side } не успели собрать короля.
    .drawn = Короля нет ни у одной из сторон.
