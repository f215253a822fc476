option-size = Размер доски
option-size-number = Доска { $count } на { $count }.
option-home = Глубина дома
option-home-number =
    { $count ->
        [1] Ваш дом — ряд у вашего края доски.
       *[other]
            Ваш дом — { $count ->
                [one] { $count } ряд
                [few] { $count } ряда
                [many] { $count } рядов
               *[other] { $count } рядов
            } у вашего края доски.
    }
option-drops = Выставление
option-drops-single = За ход ставится один камень.
    .name = по одному
option-drops-paired = За ход ставятся два камня, хотя бы один из них в своём доме.
    .name = парами
option-enemy-home = Дом соперника
option-enemy-home-open = В доме соперника можно ставить камни.
    .name = открыт
option-enemy-home-closed = В доме соперника нельзя ставить камни.
    .name = закрыт
option-mark = Метки
option-mark-friends = Камень, поставленный вплотную к вашему камню или фигуре, — визирь (+), любой другой — фарзин (×).
    .name = по своим
option-mark-any = Камень, поставленный вплотную к камню или фигуре любого цвета, — визирь (+), любой другой — фарзин (×).
    .name = по любым
option-ko = Ко
option-ko-simple = Ко нельзя отбирать следующим же ходом.
    .name = простое
option-ko-superko = Помимо простого ко, камень не может повторить прежнее расположение чёрных и белых.
    .name = суперко
option-stones = Камни
option-stones-number =
    Выставление кончается после { $count ->
        [one] { $count } камня
        [few] { $count } камней
        [many] { $count } камней
       *[other] { $count } камней
    } на двоих.
option-stones-none = Число камней не ограничено.
    .name = без лимита
option-drop-turns = Ходы выставления
option-drop-turns-number =
    Выставление кончается, когда каждая сторона сделает { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } ходов
    }.
option-drop-turns-none = Число ходов выставления не ограничено.
    .name = без лимита
option-combine = Сборка
option-combine-adjacency = Камни и фигуры соединяются, если образуют единую цепочку.
    .name = цепочка
option-combine-stacking = Камни и фигуры соединяются, когда одна встаёт на другую.
    .name = наложение
option-combine-both = Камни и фигуры соединяются в цепочке или когда одна встаёт на другую.
    .name = оба способа
option-touch = Касание
option-touch-any = Камни и фигуры соприкасаются сторонами и углами.
    .name = любое
option-touch-orthogonal = Камни и фигуры соприкасаются только сторонами.
    .name = сторонами
option-combine-turns = Ходы сборки
option-combine-turns-number =
    { $count ->
        [0] { last-phase-title } начинаются сразу после выставления.
       *[other]
            У каждой стороны { $count ->
                [one] { $count } ход
                [few] { $count } хода
                [many] { $count } ходов
               *[other] { $count } ходов
            } на сборку армии.
    }
option-combine-turns-auto = У каждой стороны три хода сборки на каждые два хода чёрных при выставлении.
    .name = авто
option-fission = Расщепление
option-fission-none = У сборки всегда один результат.
    .name = нет
option-fission-free = Камни и фигуры можно пересобрать в любые другие из тех же визирей и фарзинов.
    .name = свободное
option-fission-exchange = Два камня или фигуры могут стать двумя другими.
    .name = обмен
option-fission-regroup = Три и более камня или фигуры могут стать тремя и более другими.
    .name = перегруппировка
option-fission-spill = От новой фигуры могут остаться лишние камни.
    .name = с остатком
option-fission-split = Одна фигура или стопка может распасться на несколько.
    .name = распад
option-catalyst = Катализаторы
option-catalyst-yes = Другие ваши камни и фигуры могут связывать цепочку и при этом не тратятся.
    .name = да
option-catalyst-no = Вся цепочка тратится целиком.
    .name = нет
option-build-order = Порядок сборки
option-build-order-free = После короля фигуры собираются в любом порядке.
    .name = любой
option-build-order-ladder = Чтобы собрать фигуру, нужно иметь, помимо короля, фигуру предыдущего размера или крупнее.
    .name = по ступеням
option-sliders = Дальность скольжения
option-sliders-full = Девятиклеточных слонов и ладей нет.
    .name = полная
option-sliders-nine = Есть девятиклеточные слоны и ладьи, а каждое скольжение без предела стоит на камень дороже.
    .name = девять
option-atoms = Свободные камни
option-atoms-passive = В { last-phase.prepositional } свободные камни ходят и загораживают путь, но не бьют и не шахуют.
    .name = пассивны
option-atoms-retaliate = В { last-phase.prepositional } свободный камень бьёт лишь фигуру, которая только что взяла другой камень.
    .name = бьют в ответ
option-atoms-capture = В { last-phase.prepositional } свободные камни бьют и шахуют, как любые фигуры.
    .name = бьют
option-atoms-removed =
    { $lineUp ->
        [yes] Свободные камни и стопки, которым нет места среди пешек, уходят с началом { last-phase.genitive }.
       *[no] Свободные камни и стопки уходят с доски с началом { last-phase.genitive }.
    }
    .name = уходят
option-pawn-steps = Шаг пешки
option-pawn-steps-number =
    { $count ->
        [1] Пешка всегда идёт на одну клетку.
       *[other]
            Из своего дома пешка может пойти самое большее на { $count ->
                [one] { $count } клетку
                [few] { $count } клетки
                [many] { $count } клеток
               *[other] { $count } клеток
            }.
    }
option-pawn-zone = Зона пешек
option-pawn-zone-half = Пешки собираются на вашей половине доски и остаются там до начала { last-phase.genitive }.
    .name = половина
option-pawn-zone-anywhere = Пешки можно собирать везде, кроме последней горизонтали.
    .name = везде
option-promotion = Превращение
option-promotion-army = Пешка превращается в фигуру того вида, который был в вашей армии.
    .name = из армии
option-promotion-any = Пешка превращается в любую фигуру, которую можно собрать.
    .name = любое
option-grace = Отсрочка шаха
option-grace-number =
    { $count ->
        [0] Шах можно объявлять с первого хода { last-phase.genitive }.
       *[other]
            В начале { last-phase.genitive } никто не может объявлять шах в течение { $count ->
                [one] { $count } хода
                [few] { $count } ходов
                [many] { $count } ходов
               *[other] { $count } ходов
            }.
    }
option-schedule = Фазы
option-schedule-phases = Сначала выставляют камни, затем собирают фигуры, затем играют в { last-phase }.
    .name = по очереди
option-schedule-together = Фаза одна: в любой ход можно поставить камень, собрать фигуру или пойти.
    .name = всё сразу
option-combine-from = Ранняя сборка
option-combine-from-number =
    { $count ->
        [0] С самого начала вместо выставления можно ходить или собирать.
       *[other]
            После { $count ->
                [one] { $count } камня
                [few] { $count } камней
                [many] { $count } камней
               *[other] { $count } камней
            } вместо выставления можно ходить или собирать.
    }
option-combine-from-none = До конца выставления нельзя ни ходить, ни собирать.
    .name = нет
option-combine-until = Поздняя сборка
option-combine-until-number =
    { $count ->
        [0] С началом { last-phase.genitive } сборка прекращается.
       *[other]
            В { last-phase.prepositional } собирать можно ещё { $count ->
                [one] { $count } ход
                [few] { $count } хода
                [many] { $count } ходов
               *[other] { $count } ходов
            }.
    }
option-combine-until-always = В { last-phase.prepositional } собирать можно до самого конца.
    .name = всегда
option-chess-fission = Расщепление в { last-phase.prepositional }
option-chess-fission-yes = Правила расщепления действуют и в { last-phase.prepositional }.
    .name = да
option-chess-fission-no = В { last-phase.prepositional } у сборки всегда один результат.
    .name = нет
option-quiet-turns = Лимит тихих ходов
option-quiet-turns-number =
    После { $count ->
        [one] { $count } хода
        [few] { $count } ходов
        [many] { $count } ходов
       *[other] { $count } ходов
    } каждой стороны без взятий, ходов пешками, новых камней и сбросов объявляется ничья.
quiet-turns-end-drops = Столько же ходов без нового камня завершают выставление.
option-castling = Рокировка
option-castling-yes = Король может рокировать с ладьёй на своей горизонтали, если оба ещё не ходили и до неё не меньше трёх вертикалей.
    .name = да
option-castling-no = Рокировки нет.
    .name = нет
option-territory = Территория
option-territory-none = Пустые пункты ничего не дают.
    .name = нет
option-territory-filled = После выставления на каждом пустом пункте появляется камень той стороны, которая к нему ближе.
    .name = заполняется
option-cap = Лимит
option-cap-number =
    { $shared ->
        [yes]
            { $ownCaps ->
                [yes] Фигур каждого вида может быть не больше { $count } на двоих с соперником, если у фигуры нет своего лимита.
               *[no] Фигур каждого вида может быть не больше { $count } на двоих с соперником.
            }
       *[no]
            { $ownCaps ->
                [yes] Фигур каждого вида у вас может быть не больше { $count }, если у фигуры нет своего лимита.
               *[no] Фигур каждого вида у вас может быть не больше { $count }.
            }
    }
option-cap-none =
    { $ownCaps ->
        [yes] Ограничены только фигуры, у которых есть свой лимит.
       *[no] Фигур каждого вида может быть сколько угодно.
    }
    .name = нет
option-march = Марш
option-march-anywhere = До начала { last-phase.genitive } готовая фигура может ходить куда угодно.
    .name = везде
option-march-half = До начала { last-phase.genitive } готовая фигура может ходить только на вашу половину доски.
    .name = половина
option-march-none = До начала { last-phase.genitive } готовая фигура стоит на месте.
    .name = нет
option-extra-stones = Камни форы
option-extra-stones-number =
    { $count ->
        [0] Дополнительных камней нет ни у кого.
       *[other]
            В начале чёрные получают фору: { $count ->
                [one] { $count } камень
                [few] { $count } камня
                [many] { $count } камней
               *[other] { $count } камней
            }.
    }
option-extra-turns = Ходы форы
option-extra-turns-number =
    { $count ->
        [0] Ходов на сборку у сторон поровну.
       *[other]
            Чёрные собирают первыми и получают фору: { $count ->
                [one] { $count } ход
                [few] { $count } хода
                [many] { $count } ходов
               *[other] { $count } ходов
            }.
    }
option-set = Фигуры
option-set-chess = Камни становятся шахматными фигурами.
    .name = шахматы
option-set-shogi = Камни становятся фигурами сёги. Взятые можно сбрасывать, и большинство превращается в доме соперника.
    .name = сёги
option-draws = Ничьи
option-draws-automatic = Партия заканчивается, если позиция всё время повторяется или остались одни короли.
    .name = автоматически
option-draws-claimed = При повторении или одних королях игра идёт, пока игроки сами её не закончат.
    .name = по заявлению
option-line-up = Построение
option-line-up-yes = С началом { last-phase.genitive } ваши фигуры отходят к вашему краю, а оставшиеся камни встают перед ними пешками.
    .name = да
option-line-up-no = С началом шахмат фигуры остаются на своих местах.
    .name = нет
option-shared-caps = Общие лимиты
option-shared-caps-yes = Лимиты учитывают фигуры обеих сторон: что собрал соперник, вам уже не собрать.
    .name = да
option-shared-caps-no = Лимит учитывает фигуры каждой стороны отдельно.
    .name = нет
option-safe-home = Защищённые дома
option-safe-home-yes = Ваш дом принадлежит вам: после выставления вы получаете все его пустые пункты.
    .name = да
option-safe-home-no = Пустые пункты дома, как и любые другие, достаются тому, кто ближе.
    .name = нет
options-section-game = Игра
options-section-drop = Выставление камней
options-section-combine = Сборка
options-section-chess = { last-phase-title }
