cue-select = Выбрать
cue-select-instead = Выбрать взамен
cue-let-go = Отпустить
cue-chain = Добавить в цепочку
cue-stack = Наложить сюда
cue-move = Пойти сюда
cue-capture = Взять
cue-castle = Рокировать
cue-place = Поставить { FORM($piece, "accusative") } сюда
cue-drop =
    { $taken ->
        [0] Поставить { FORM($piece, "accusative") }
       *[other]
            Поставить { FORM($piece, "accusative") } и захватить { $taken ->
                [one] { $taken } камень
                [few] { $taken } камня
                [many] { $taken } камней
               *[other] { $taken } камней
            }
    }
next-pair = Следующая пара: { $squares }
building-title = Сборка
palette-title = Фигуры для сборки
palette-tile =
    { $count ->
        [0] { $piece }: { $stones }.
       *[other] { $piece }: { $stones }. Уже есть: { $count }.
    }
palette-build = Собрать
palette-wait = Собрать можно будет в свой ход.
palette-taken = Уже у { side.genitive }: лимит общий.
palette-too-few = Мало камней. Нужно ещё: { $stones }.
palette-apart = Камни есть, но подходящие сейчас не соприкасаются.
palette-no-stack = Камни есть, но за одно наложение её не собрать.
palette-origin = Фигура встанет на { $square }, в сборку пойдут { $squares }.
palette-uses-up = Будет потрачено: { $pieces }.
palette-leaves = Потом можно будет собрать: { $pieces }.
palette-leaves-all = Остальные фигуры по-прежнему можно будет собрать.
palette-leaves-nothing = Больше ничего собрать не получится.
palette-rules-out = Потом уже не собрать: { $pieces }.
budget-left = Осталось камней
    .label = У вас осталось: { $stones }.
budget-after = Останется
    .label = Останется: { $stones }.
line-up-caption = Построение к началу { last-phase.genitive }
armies-open = Готовые армии
armies-leave = Выбирать по одной
armies-thinking = Подбираем армии…
armies-waiting = Армии будут предложены в ваш ход.
armies-failed = Компьютер не может подобрать армию. { $reason }
armies-retry = Ещё раз
armies-count =
    { $count ->
        [0] Компьютер больше ничего бы не собирал.
       *[other]
            Можно взять или изменить { $count ->
                [one] { $count } армию
                [few] { $count } армии
                [many] { $count } армий
               *[other] { $count } армий
            }.
    }
armies-group =
    { $count ->
        [1] { $piece }
       *[other] { $piece } ×{ $count }
    }
armies-take = Взять
    .label = Взять эту армию: { $pieces }
armies-change = Изменить армию { $number }
draft-open = Составить армию
draft-title = План вашей армии
draft-remove = Убрать { FORM($piece, "accusative") }
draft-build = Собрать эту армию
draft-turns =
    { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    } в запасе
plan-still-to-build = Осталось собрать:
plan-army-waits = Ваша армия собрана и ждёт армию соперника.
plan-army-complete = Ваша армия собрана. Пасуйте, когда будете готовы.
plan-stopped-army = Сборка остановлена. { $reason }
plan-stopped-formation = Заготовка остановлена. { $reason }
plan-piece-taken = Соперник вас опередил: { $pieces }.
plan-piece-left-out = Придётся обойтись без { FORM($piece, "genitive") }. { $reason }
plan-action-left-out = Действие { $action } пропущено. { $reason }
plan-other-mark = Теперь камень получил бы другую метку.
plan-captured = Соперник захватил камни.
plan-atari = Ваш камень на { $square } в атари.
plan-stones-down = Все её камни выставлены.
plan-complete = Она разыграна до конца.
workshop-title = Мастерская
workshop-unit = { $piece } на { $square }
workshop-selected = Выбрано: { $count }
workshop-clear = Очистить
workshop-pile = для дальнейшей сборки
    .title = Стопка не ходит, но на неё можно накладывать ещё.
workshop-catalysts = Связь через { $squares }. Катализатор остаётся как был.
workshop-several = Несколько результатов
workshop-or-several = Или несколько результатов
workshop-open-bench = Открыть верстак
workshop-stack-first = …или сначала наложить на { $square }
workshop-add = Добавить { $square }
workshop-one-more =
    { $atom ->
        [W] Если добавить визиря
       *[F] Если добавить фарзина
    }
workshop-none-at-hand =
    { $atom ->
        [W] Рядом нет визиря
       *[F] Рядом нет фарзина
    }
workbench-title = Верстак
workbench-pool = В запасе { $stones }
workbench-take = Взять из запаса
workbench-put-back = Вернуть
workbench-empty = Запас пуст.
workbench-place = Запас пуст. Расставьте результаты на доске.
workbench-stuck = { $reason } Верните один из результатов и попробуйте снова.
workbench-unfinished = Закончите работу на верстаке или нажмите «Назад».
