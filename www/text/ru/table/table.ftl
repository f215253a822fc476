player-you = Вы
player-edit = { $name }: сменить имя или игрока
player-level =
    { $style ->
       *[classic] Уровень { $level }
        [fighter] Боец { $level }
        [builder] Строитель { $level }
        [cavalry] Кавалерия { $level }
        [giants] Гиганты { $level }
    }
player-captures =
    { $count ->
        [one] { $count } пленный
        [few] { $count } пленных
        [many] { $count } пленных
       *[other] { $count } пленных
    }
player-taken = Взято: { $pieces }
player-lead =
    { $pawns ->
        [1] Перевес примерно в пешку
       *[other]
            Перевес примерно в { $pawns ->
                [one] { $pawns } пешку
                [few] { $pawns } пешки
                [many] { $pawns } пешек
               *[other] { $pawns } пешки
            }
    }
headline-turn =
    { $who ->
        [you] Ваш ход
       *[other]
            { FORM($name, "role") ->
                [side] Ход { FORM($name, "genitive") }
                [computer] Ход { FORM($name, "genitive") }
               *[other] Ход: { $name }
            }
    }
headline-check =
    { $who ->
        [you] Вам шах
       *[other] { $name } под шахом
    }
headline-what-if = А что, если… { $standing }
headline-variation = Вариант. { $standing }
headline-drops-over = Камни выставлены
headline-chess-begins = Начинаются { last-phase }
left-stones =
    Ещё { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камней
    }
left-turns =
    Ещё { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    }
left-stones-or-turns =
    Ещё { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камней
    } или { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    }
left-to-build =
    Ещё { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    } на сборку
left-until-passes = До двух пасов
task-drop-single =
    { $home ->
        [closed] Поставьте камень где угодно, кроме дома соперника.
       *[open] Поставьте камень.
    }
task-drop-first = Поставьте два камня, хотя бы один в своём доме.
task-drop-second =
    { $home ->
        [closed] Ещё один камень: где угодно, кроме дома соперника.
       *[open] Ещё один камень, где угодно.
    }
task-drop-second-home = Ещё один камень, в своём доме.
task-drop-extra = Поставьте камень форы. Ход останется за вами.
task-drop-or-move = Поставьте камень на пустой пункт, сделайте ход или соберите фигуру.
task-build =
    { $king ->
        [missing] Выберите короля: его собирают первым.
       *[built] Выберите фигуру для сборки или пасуйте.
    }
task-build-or-army =
    { $king ->
        [missing] Нажмите «{ armies-open }» или собирайте сами, начав с короля.
       *[built] Нажмите «{ armies-open }» или выбирайте фигуры по одной.
    }
task-planner-armies = Возьмите армию, и она соберётся сама.
task-planner-draft = Уберите или добавьте фигуры и нажмите «{ draft-build }».
task-spent = Собирать больше нечего. Пасуйте, чтобы продолжить.
task-spent-or-move = Сейчас ничего не собрать. Сведите камни вместе или пасуйте.
task-move = Сделайте ход.
task-move-or-hand = Сделайте ход или сбросьте фигуру из руки.
task-move-or-build = Сделайте ход или соберите фигуру.
task-check = Спасите короля. Угроза: { $attackers }.
task-check-or-drop = Спасите короля: сделайте ход или поставьте камень. Угроза: { $attackers }.
task-tap-again = Коснитесь { $square } ещё раз, чтобы сыграть.
task-promote =
    { $game ->
        [shogi] Превратите фигуру или оставьте как есть.
       *[chess] Выберите, во что превратить пешку.
    }
task-place-from-hand = Выберите точку для { FORM($piece, "genitive") }.
task-place = Выберите отмеченное поле для { FORM($piece, "genitive") }.
task-confirm-build = Нажмите «{ palette-build }», чтобы получить { FORM($piece, "accusative") } из отмеченных камней.
task-choose-site = Выберите обведённый камень, на место которого встанет { FORM($piece, "nominative") }. Заштрихованные поля будут под ударом.
task-empty-pool = Выбирайте результаты, пока запас не опустеет.
task-choose-result = Выберите, что из них собрать, или добавьте ещё.
task-move-or-chain = Выберите точку для хода или ещё камни для сборки.
task-move-or-stack = Выберите точку для хода или обведённый камень для наложения.
task-await-link =
    { FORM($name, "role") ->
        [side] Ждём ссылку от { FORM($name, "genitive") }.
       *[other] Ждём ссылку от соперника ({ $name }).
    }
task-await-friend =
    { FORM($name, "role") ->
        [side] Ждём хода { FORM($name, "genitive") }.
       *[other] Ждём соперника ({ $name }).
    }
task-paused = Пауза.
task-paused-clocks = Пауза. Часы остановлены.
task-computer-stopped = Компьютер остановился.
task-thinking = Компьютер думает…
task-following-army =
    { $who ->
        [you] Ваша армия собирается.
       *[other]
            { FORM($name, "role") ->
                [side] Армия { FORM($name, "genitive") } собирается.
                [computer] Армия { FORM($name, "genitive") } собирается.
               *[other] { $name }: идёт сборка армии.
            }
    }
task-following-formation =
    { $who ->
        [you] Вы играете по заготовке.
       *[other]
            { FORM($name, "role") ->
                [side] { $name } играют по заготовке.
               *[other] { $name }: игра по заготовке.
            }
    }
task-passing = { side } закончили и пасуют.
task-start = Начало партии.
task-variation-only = Это только в данном варианте.
task-may-play-on = { side } ещё могут продолжить игру.
alert-retaliation = Камень может ударить в ответ на { $square }: сейчас или никогда.
alert-stones-leave = С началом { last-phase.genitive } свободные камни уйдут с доски.
alert-grace =
    { $turns ->
        [1] Отсрочка: в этот ход шах объявлять нельзя.
       *[other]
            Отсрочка: шах нельзя объявлять ещё { $turns ->
                [one] { $turns } ход
                [few] { $turns } хода
                [many] { $turns } ходов
               *[other] { $turns } ходов
            }.
    }
alert-king-needs =
    { $who ->
        [you] Для короля вам не хватает камней: { $stones }. Без него вы проиграете.
       *[other] { $name }: для короля не хватает камней ({ $stones }), а без него — поражение.
    }
alert-how-wazir = Камень вплотную к вашему — визирь.
alert-how-ferz = Камень, поставленный отдельно, — фарзин.
alert-king-before-drops-end =
    { $who ->
        [you] Соберите короля до конца выставления, иначе проиграете.
       *[other] { $name }: нужно собрать короля до конца выставления, иначе поражение.
    }
alert-king-within =
    { $who ->
        [you] Вам нужно
       *[other] { $name }: нужно
    } собрать короля за { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    }, иначе поражение.
story-go =
    { $who ->
        [you]
            Вы выиграли в го: { $more ->
                [one] { $more } камень
                [few] { $more } камня
                [many] { $more } камней
               *[other] { $more } камней
            } против { $less }.
       *[other]
            В го впереди { FORM($name, "nominative") }: { $more ->
                [one] { $more } камень
                [few] { $more } камня
                [many] { $more } камней
               *[other] { $more } камней
            } против { $less }.
    }
    .level =
        В го поровну: по { $each ->
            [one] { $each } камню
            [few] { $each } камня
            [many] { $each } камней
           *[other] { $each } камней
        }.
story-armies =
    { $who ->
        [you]
            Ваша армия сильнее: примерно { $more ->
                [one] { $more } очко
                [few] { $more } очка
                [many] { $more } очков
               *[other] { $more } очков
            } против { $less }.
       *[other]
            По силе армии впереди { FORM($name, "nominative") }: примерно { $more ->
                [one] { $more } очко
                [few] { $more } очка
                [many] { $more } очков
               *[other] { $more } очков
            } против { $less }.
    }
    .level =
        Армии равны: у каждой примерно { $each ->
            [one] { $each } очко
            [few] { $each } очка
            [many] { $each } очков
           *[other] { $each } очков
        }.
story-chess =
    { $who ->
        [you]
            За { $moves ->
                [one] { $moves } ход
                [few] { $moves } хода
                [many] { $moves } ходов
               *[other] { $moves } ходов
            } в { last-phase.prepositional } вы взяли { $taken ->
                [one] { $taken } фигуру
                [few] { $taken } фигуры
                [many] { $taken } фигур
               *[other] { $taken } фигур
            } и потеряли { $lost }.
       *[other]
            { $name } за { $moves ->
                [one] { $moves } ход
                [few] { $moves } хода
                [many] { $moves } ходов
               *[other] { $moves } ходов
            } в { last-phase.prepositional }: взято фигур — { $taken }, потеряно — { $lost }.
    }
story-won =
    { $who ->
        [you] Вы победили
       *[other]
            { FORM($name, "role") ->
                [side] Победа { FORM($name, "genitive") }
                [computer] Победа { FORM($name, "genitive") }
               *[other] Победа: { $name }
            }
    }
story-you-lost = Вы проиграли
status-result = Результат
status-thinking = Думает
status-depth = Глубина { $depth }
status-pinch = Разведите пальцы, чтобы увеличить доску.
hint-ask = Подсказка
hint-thinking = Думаем…
hint-action = В линии компьютера: { $action }
hint-play = Сыграть так
hint-failed = Компьютер не может помочь. { $why }
button-continue = Продолжить
button-pass = Пас
button-skip-stone = Пропустить камень
button-pass-drops = Пас и конец выставления
button-pass-building = Пас и начало { last-phase.genitive }
button-open-palette = Собрать фигуру
button-keep-passing = Автопас
button-do-phase = Сыграть фазу за меня
button-play-on = Доиграть за меня
button-take-over =
    { $who ->
        [you] Вернуть игру мне
       *[other] Вернуть игру: { $name }
    }
button-play-square = Сыграть { $square }
button-pause = Пауза
button-resume = Продолжить
button-rematch = Реванш
button-review = Разбор
button-next-action = Дальше
button-latest = К партии
button-play-from-here = Играть отсюда
button-delete-variation = Удалить вариант
button-leave-line = Выйти из линии
button-keep-line = Сохранить как вариант
control-undo = Отменить
control-redo = Повторить
control-draw = Предложить ничью
control-resign = Сдаться
area-choices = Выбор
area-lists = Ходы и фигуры
tab-moves = Ходы
tab-pieces = Фигуры
tab-position = Позиция
position-empty = На доске пусто.
typing-label = Введите действие
typing-examples = { $drop } — камень, { $move } — ход, { $build } — сборка, { $pass } — пас. В шахматах можно и { $short }.
typing-not-your-turn = Сейчас не ваш ход.
request-failure = Компьютер не может играть. { $why }
request-try-again = Ещё раз
request-draw = { side } предлагают ничью.
request-agree = Принять ничью
request-play-on = Играть дальше
request-draw-declined =
    { FORM($name, "role") ->
        [side] { $name } хотят играть дальше.
        [computer] { $name } хочет играть дальше.
       *[other] { $name }: «Играем дальше».
    }
request-deleted = Вариант удалён.
request-restore = Вернуть
request-plan-go-on = Продолжить
request-plan-dismiss = Убрать план
question-label = Вопрос
question-keep-playing = Играть дальше
question-think-again = Подумать ещё
question-pass-loses = Если спасовать сейчас, фаза закончится и вы проиграете: у вас не будет короля.
question-pass-draws = Если спасовать сейчас, фаза закончится без королей у обеих сторон, и будет ничья.
question-pass-at-opponents-mercy = Если вы спасуете и соперник тоже, фаза закончится раньше, чем у вас появится король.
question-pass-anyway = Всё равно пас
question-resign = Сдать партию за { side.genitive }?
question-other-resigns = Нет, сдаются { side.nominative }
question-begin = Начать { last-phase }
question-begins = Начнутся { last-phase }, и первыми ходят { side.nominative }.
question-mate =
    Тогда { side.nominative } смогут форсировать мат в { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    }.
your-piece-on-square = { FORM($piece, "nominative") } на { $square }
question-hanging = У вас останется под боем: { $pieces }.
    .line-up = После построения у вас окажется под боем: { $pieces }.
question-many-hanging =
    Вы оставите под боем { $count ->
        [one] { $count } фигуру
        [few] { $count } фигуры
        [many] { $count } фигур
       *[other] { $count } фигур
    }.
    .line-up =
        После построения вы оставите под боем { $count ->
            [one] { $count } фигуру
            [few] { $count } фигуры
            [many] { $count } фигур
           *[other] { $count } фигур
        }.
keyboard-title = Клавиатура
promotion-label = Превращение
promotion-title =
    { $game ->
        [shogi] Превратить?
       *[chess] Превратить в
    }
spoken-log = Действия
spoken-taken-back =
    Отменено { $count ->
        [one] { $count } действие
        [few] { $count } действия
        [many] { $count } действий
       *[other] { $count } действий
    }.
spoken-selected = Выбрано: { $squares }.
spoken-moves = Ходит на { $squares }.
spoken-cannot-move = Ходов нет.
spoken-choice = { $key }, { $piece }.
spoken-builds = Можно собрать: { $choices }
spoken-squares = Поля: { $squares }.
spoken-from-hand =
    { $piece } из руки. Можно сбросить на { $count ->
        [one] { $count } поле
        [few] { $count } поля
        [many] { $count } полей
       *[other] { $count } полей
    }.
