puzzle-title = Задачи
puzzle-loading = Загружаем задачи…
puzzle-not-loaded = Не удалось загрузить задачи. Проверьте соединение.
puzzle-load-again = Ещё раз
puzzle-missing = По этому адресу задачи нет. Задача из партий игрока открывается только в его браузере.
puzzle-start = Решать задачи
puzzle-intro = Задачи на все фазы, подобранные вам по силам.
puzzle-tally = С первой попытки вы решили { $solved } из { $tried }.
puzzle-rating-note = Это не шахматный рейтинг.
puzzle-rating = Рейтинг в задачах
puzzle-rating-settled = { $rating }
puzzle-rating-provisional = { $rating }?
puzzle-change-up = +{ $points }
puzzle-change-down = −{ $points }
puzzle-daily = Задача дня
    .about = Одна для всех
puzzle-streak =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    } подряд
puzzle-again = Второй шанс
    .none = Сюда возвращаются задачи, в которых вы ошиблись.
    .due =
        { $count ->
            [one] Вернулась { $count } нерешённая задача
            [few] Вернулись { $count } нерешённые задачи
            [many] Вернулись { $count } нерешённых задач
           *[other] Вернулись { $count } нерешённых задач
        }.
    .later =
        { $days ->
            [1] Сегодня ничего. Следующая вернётся завтра.
           *[other]
                Сегодня ничего. Следующая вернётся через { $days ->
                    [one] { $days } день
                    [few] { $days } дня
                    [many] { $days } дней
                   *[other] { $days } дней
                }.
        }
puzzle-personal = Из ваших партий
    .about = Откройте разбор партии и попробуйте исправить свою ошибку. Она сохранится здесь как задача.
puzzle-learned = Эту вы уже усвоили.
puzzle-delete = Удалить задачу от { $date }
puzzle-deleted = Задача удалена.
puzzle-undelete = Вернуть
puzzle-tried = { $tried }/{ $count }
puzzle-section-drops = Камни
puzzle-section-building = Сборка
puzzle-section-mates = Маты
puzzle-section-tactics = Тактика
puzzle-section-by-piece = По фигурам
puzzle-section-by-shogi-piece = По фигурам сёги
puzzle-theme-drops = Камни
    .about = Любые задачи с камнями.
puzzle-theme-capture = Захват
    .about = Закройте группе последний выход.
puzzle-theme-ladder = Лестница
    .about = Каждый камень оставляет группе лишь один выход.
puzzle-theme-double-atari = Двойная угроза
    .about = Один камень грозит двум группам.
puzzle-theme-save = Спасение
    .about = Выручите группу из беды.
puzzle-theme-cut = Разрезание
    .about = Один камень не даёт двум группам соединиться.
puzzle-theme-largest-point = Самый большой пункт
    .about = Найдите пункт, который даёт больше всего.
puzzle-theme-building = Сборка
    .about = Любые задачи на сборку фигур.
puzzle-theme-army = Соберите армию
    .about = Поделите камни так, чтобы хватило каждой фигуре.
puzzle-theme-deny = На опережение
    .about = Заберите фигуру, которая нужна сопернику.
puzzle-theme-mate = Мат
    .about = В любое число ходов.
puzzle-theme-mate-in-1 = Мат в 1 ход
    .about = Закончите одним ударом.
puzzle-theme-mate-in-2 = Мат в 2 хода
    .about = Один ход — и любая защита проигрывает.
puzzle-theme-mate-in-3 = Мат в 3 хода
    .about = Загляните на три хода вперёд.
puzzle-theme-chess = Шахматы
    .about = Любые задачи с армиями на доске.
puzzle-theme-shogi = Сёги
    .about = Любые задачи с фигурами goShogi.
puzzle-theme-material = Выигрыш материала
    .about = Выйдите из схватки с прибылью.
puzzle-theme-fork = Вилка
    .about = Одна фигура нападает сразу на две.
puzzle-theme-skewer = Сквозной удар
    .about = Фигура вынуждена отойти, и гибнет та, что за ней.
puzzle-theme-discovered-attack = Открытое нападение
    .about = Одна фигура уходит и открывает путь другой.
puzzle-theme-sacrifice = Жертва
    .about = Фигуру отдают ради большего.
puzzle-theme-quiet-move = Тихий ход
    .about = С виду безобиден, но защиты от него нет.
puzzle-theme-promotion = Превращение
    .about = Всё решает превращение.
puzzle-theme-from-hand = Сброс из руки
    .about = Взятая фигура возвращается в бой.
puzzle-theme-fairy-piece = Сказочная фигура
    .about = Дело решает фигура, которой нет в шахматах.
puzzle-goal-mate =
    .task =
        Мат в { $turns ->
            [one] { $turns } ход
            [few] { $turns } хода
            [many] { $turns } ходов
           *[other] { $turns } ходов
        }
    .text = Ход { side.genitive }.
puzzle-goal-material =
    .task = Выиграйте материал
    .text = Ход { side.genitive }. Найдите единственный способ выиграть больше всего.
puzzle-goal-capture =
    .task =
        { $turns ->
            [1] Захватите одним ходом
           *[other]
                Захватите за { $turns ->
                    [one] { $turns } ход
                    [few] { $turns } хода
                    [many] { $turns } ходов
                   *[other] { $turns } ходов
                }
        }
    .text =
        { $marked ->
            [1] Ход { side.genitive }. Захватите обведённый камень на { $squares }.
           *[other] Ход { side.genitive }. Захватите любой из обведённых камней: { $squares }.
        }
puzzle-goal-save =
    .task =
        { $marked ->
            [1] Спасите свой камень
           *[other] Спасите свои камни
        }
    .text =
        { $marked ->
            [1] Ход { side.genitive }. Обведённый камень на { $squares } в опасности.
           *[other] Ход { side.genitive }. Обведённые камни в опасности: { $squares }.
        }
puzzle-goal-point =
    .task = Найдите лучший пункт
    .text = Ход { side.genitive }. Один пункт явно ценнее всех остальных.
puzzle-goal-army =
    .task = Соберите эту армию
    .text = Поделите свободные камни { side.genitive } между этими фигурами, в любом порядке.
puzzle-goal-deny =
    .task = Опередите соперника
    .text = Играя { side.instrumental }, соберите самую крупную фигуру из тех, что следующим ходом мог бы собрать соперник. Она достанется лишь одному из вас.
puzzle-goal-better =
    .task = Сыграйте лучше, чем в партии
    .text = Ход { side.genitive }. Здесь вы ошиблись.
puzzle-all = Все задачи
puzzle-status-rated = На рейтинг
puzzle-status-unrated = Без рейтинга
puzzle-status-repeat = Повтор, без рейтинга
puzzle-recent = Ваши последние результаты
    .open = Открыть эту задачу снова
puzzle-solution = Решение
puzzle-skip = Пропустить
puzzle-right = Верно. Продолжайте.
puzzle-ending-solved = Решено
puzzle-ending-hinted = Решено с подсказкой
puzzle-ending-failed = Решено не сразу
puzzle-ending-shown = Решение
puzzle-next = Следующая задача
puzzle-returns =
    { $days ->
        [0] Её пора повторить сегодня.
        [1] Она вернётся завтра.
       *[other]
            Она вернётся через { $days ->
                [one] { $days } день
                [few] { $days } дня
                [many] { $days } дней
               *[other] { $days } дней
            }.
    }
puzzle-about = Сложность { $rating }. { $themes }.
puzzle-address = Адрес этой задачи
puzzle-copy = Копировать ссылку
puzzle-spoken-ending = { $verdict }.
puzzle-spoken-rating = Ваш рейтинг в задачах — { $rating }, изменение: { $change }.
puzzle-nudge-move = Обратите внимание на { FORM($piece, "accusative") } { $square }.
puzzle-nudge-hand = Используйте { FORM($piece, "accusative") } из руки.
puzzle-nudge-army = Сначала соберите { FORM($piece, "accusative") }.
puzzle-nudge-build =
    Фигура состоит из { $stones ->
        [one] { $stones } камня
        [few] { $stones } камней
        [many] { $stones } камней
       *[other] { $stones } камней
    }.
puzzle-nudge-drop = Присмотритесь к вертикали { $file }.
puzzle-nudge-pass = А осталось ли здесь что-то полезное?
puzzle-wrong-gives-up = Рано сдаваться. Возьмите подсказку.
puzzle-wrong-ends = Так партия кончается без победы.
puzzle-wrong-no-check = Это не шах.
puzzle-wrong-only-check = Шах, но не мат.
puzzle-wrong-no-mate = Так мат не поставить вовремя.
puzzle-wrong-slow = Это тоже ведёт к мату, но дольше.
puzzle-wrong-mated = Так мат получите вы.
puzzle-wrong-no-gain = Так вы упускаете шанс.
puzzle-wrong-small-gain = Можно выиграть больше.
puzzle-wrong-point = Другой пункт явно ценнее.
puzzle-wrong-no-capture = Так обведённый камень не захватить.
puzzle-wrong-capture = Так вы не успеете их поймать.
puzzle-wrong-save = Так их не спасти.
puzzle-wrong-no-build = Так ничего не собирается.
puzzle-wrong-piece-army = Собирать { FORM($piece, "accusative") } не нужно. Начните заново.
puzzle-wrong-piece-deny = { $piece } — не самая крупная фигура из доступных сопернику.
puzzle-wrong-uses-piece = Так тратится готовая фигура. Начните заново и берите только свободные камни.
puzzle-wrong-stones = Теперь не собрать { FORM($lost, "accusative") }. Начните заново, с другими камнями.
puzzle-wrong-as-in-game = Именно так вы сыграли в партии.
puzzle-wrong-better = В разборе нашлось кое-что явно лучше.
puzzle-backup-attempts =
    { $count ->
        [one] { $count } попытка
        [few] { $count } попытки
        [many] { $count } попыток
       *[other] { $count } попыток
    } решения задач
puzzle-backup-personal =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
        [many] { $count } задач
       *[other] { $count } задач
    } из ваших партий
