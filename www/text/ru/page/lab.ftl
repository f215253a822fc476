lab-title = Лаборатория
lab-form = Что проверить
lab-about = Компьютер играет сам с собой по любым правилам, а лаборатория сообщает, что получилось.
lab-rules = Правила
lab-edit-rules = Изменить…
lab-compare = Сравнить
lab-compare-nothing = Не сравнивать
lab-compare-rules = Другие правила
lab-compare-option = Значения параметра
lab-compare-phases = Вес каждой фазы
lab-compare-kinds = Армии из одного вида
lab-second-rules = С чем сравнить
lab-values = Значения
lab-option-and-values = Параметр и значения
lab-games = Число партий
lab-games-heading = Партии
lab-players = Сила, зерно и претендент
lab-nodes = Узлы
lab-level = Уровень
lab-seed = Зерно
lab-about-nodes = Узлы — это позиции, просмотренные для каждого действия: чем их больше, тем сильнее и медленнее игра. Одно и то же зерно даёт одни и те же партии.
lab-challenger-level = Уровень претендента
lab-same-level = тот же
lab-challenger-builds = Претендент собирает
lab-about-challenger = Претендент играет с обычным игроком по очереди белыми и чёрными. Что он собирает, задаётся кодами: FN+Q, not-FN+Q или none.
lab-start = Начать
lab-stop = Стоп
lab-play-more = Сыграть ещё
lab-open = Открыть отчёты…
lab-differs = Отчёт получен с другими настройками, поэтому добавить в него партии с этими нельзя.
lab-use-settings = Взять настройки из отчёта
lab-working = Идёт работа
lab-games-played = Сыграно партий
lab-progress =
    { $done } из { $total ->
        [one] { $total } партии
        [few] { $total } партий
        [many] { $total } партий
       *[other] { $total } партий
    }
lab-progress-seconds =
    { lab-progress }, осталось около { $seconds ->
        [one] { $seconds } секунды
        [few] { $seconds } секунд
        [many] { $seconds } секунд
       *[other] { $seconds } секунд
    }
lab-progress-minutes =
    { lab-progress }, осталось около { $minutes ->
        [one] { $minutes } минуты
        [few] { $minutes } минут
        [many] { $minutes } минут
       *[other] { $minutes } минут
    }
lab-status-playing = Идёт игра.
lab-status-working = Идёт работа.
lab-status-report =
    В отчёте { $count ->
        [one] { $count } партия
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партий
    }.
lab-bad-number = В поле «{ $field }» нужно целое число от { $min } до { $max }.
lab-stopped = Тест остановлен. { $cause }
lab-bad-file = { $file }: { $cause }
lab-stored-report = Сохранённый отчёт
lab-report-changed = В другой вкладке этот отчёт дополнили или удалили. Выберите заново.
lab-not-stored = Браузер не сохранил отчёт, и при перезагрузке он пропадёт. Сохраните его в JSON.
lab-archive = Другие отчёты ({ $count })
lab-archive-unnamed = Прежний отчёт
lab-archive-option = { $rules }, по { $over }
lab-archive-phases = { $rules }, по фазам
lab-archive-kinds = { $rules }, по видам фигур
lab-archive-save = Сохранить отчёт «{ $title }»
lab-archive-delete = Удалить отчёт «{ $title }»
lab-archive-deleted = Отчёт «{ $title }» удалён.
lab-archive-undelete = Вернуть
lab-game-count =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партий
    }
lab-game-count-each =
    по { $count ->
        [one] { $count } партии
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партий
    }
lab-save-json = Сохранить JSON
lab-save-csv = Сохранить CSV
lab-results = Побед белых: { $white }, побед чёрных: { $black }, ничьих: { $draws }
lab-conditions =
    Уровень { $level }, узлов: { $nodes }, { $count ->
        [1] зерно
       *[other] зёрна
    } { $seeds }.
lab-seed-range = от { $first } до { $last }
lab-outside-challenger = Претендент — { $name }.
lab-challenger = Претендент уровня { $level } собирает { $builds }.
lab-challenger-in-phase =
    { $phase ->
        [drop] Претендент с уровнем { $level } при выставлении собирает { $builds }.
        [combine] Претендент с уровнем { $level } в фазе сборки собирает { $builds }.
       *[chess] Претендент с уровнем { $level } в { last-phase.prepositional } собирает { $builds }.
    }
lab-start-position = Все партии начинаются с позиции { $position }.
lab-about-intervals = «Усы» и диапазоны — 95-процентные доверительные интервалы. Они учитывают случайность, но не то, что люди играют иначе.
lab-trial-kind = Только { FORM($piece, "nominative") }
lab-trial-phase =
    { $phase ->
        [drop] Уровень { $level } при выставлении
        [combine] Уровень { $level } в сборке
       *[chess] Уровень { $level } в { last-phase.prepositional }
    }
lab-sweep-phases = Чем меньше очков у претендента, тем важнее эта фаза.
lab-sweep-kinds = Лучшая армия из одного вида идёт первой. Когда их так много, лидеру отчасти просто везёт.
lab-section-results = Результаты
lab-figure-white-wins = Победы белых
lab-figure-black-wins = Победы чёрных
lab-figure-draws = Ничьи
lab-figure-white-points = Очки белых
lab-figure-challenger-points = Очки претендента
lab-figure-early-mates = Ранние маты
    .note = Ничья — пол-очка. Ранний мат — это мат в первые пять ходов { last-phase.genitive }, а если всё идёт сразу — до последнего камня.
lab-figure-mates-in-ten = Маты в первые десять ходов
lab-figure-mates-in-fifteen = Маты за пятнадцать ходов после отсрочки
lab-figure-more-atoms-wins = Побеждает тот, у кого больше камней
    .note = Камни считаются после выставления. Партии, где их поровну, не учитываются.
lab-section-endings = Чем кончаются партии
lab-figure-checkmate = Мат
lab-figure-no-king = Король не собран в срок
lab-figure-repetition = Повторение
lab-figure-quiet = Лимит тихих ходов
lab-figure-material = Нечем матовать
lab-figure-stalemate = Пат
lab-figure-unfinished = Не доиграны
lab-section-lengths = Длина в ходах
lab-figure-drop-turns = Выставление
lab-figure-combine-turns = Сборка
lab-figure-last-build-turn = Последняя собранная фигура
lab-figure-turns-before-chess = Всего до { last-phase.genitive }
lab-figure-chess-turns = { last-phase-title }
lab-section-drops = Выставление
lab-figure-stones-dropped = Сторона ставит камней
lab-figure-stones-lost = Сторона теряет камней
lab-figure-go-captures = Партии с захватом
lab-figure-wipe-outs = Разгромы
    .note = Разгром — это когда при выставлении захвачено не меньше половины камней одной из сторон.
lab-section-armies = Армии
lab-figure-pieces = Фигур в армии
lab-figure-kinds = Видов в армии
lab-figure-kinds-in-game = Видов в обеих армиях
lab-figure-shared-kinds = Общих видов у армий
lab-figure-commonest-kind = Доля самого частого вида
lab-figure-atoms-left-over = Осталось камней
lab-figure-pawns = Пешек у стороны
lab-section-opening = Как начинаются { last-phase }
lab-figure-opens-with-capture = Со взятия
lab-figure-opening-captures = Взятий за десять ходов
    .note = Это первые десять ходов { last-phase.genitive }, по пять у каждой стороны.
lab-no-value = нет
lab-lengths = Партии по числу ходов в { last-phase.prepositional }
lab-lengths-plot = Длина игры в { last-phase }: { $bars }
lab-no-lengths = партий нет
lab-lengths-bar =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партий
    } с числом ходов { $turns }
lab-pieces = Собранные фигуры
lab-about-pieces = Сколько их в армии в среднем.
lab-only-kings = Собраны только короли.
lab-trial = Серия
lab-set-of-rules = Набор правил
lab-filters = Какие партии показать
lab-filter-all = Все партии
lab-filter-white = Победы белых
lab-filter-black = Победы чёрных
lab-filter-draws = Ничьи
lab-filter-early-mates = Ранние маты
lab-filter-captures = Захваты в го
lab-filter-wipe-outs = Разгромы
lab-earlier-games = Предыдущие партии
lab-later-games = Следующие партии
lab-page = { $first }–{ $last } из { $count }
lab-no-games = Таких партий нет
lab-game = Партия { $index }
lab-game-of-seed = Партия { $index } с зерном { $seed }
lab-game-unfinished = Не доиграна.
lab-game-length =
    { last-phase-title } заняли { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    }.
lab-army = { side }: { $pieces }
lab-challenger-army = { side }, претендент: { $pieces }
lab-army-pieces = { $count }×{ "\u00A0" }{ $piece }
lab-no-pieces = фигур нет
lab-back-to-report = К отчёту
lab-try-moves = Попробовать ходы
