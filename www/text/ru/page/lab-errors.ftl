report-unreadable = Это не отчёт о тесте в формате JSON, или он повреждён
error-bad-level = Уровень должен быть целым числом от 1 до 8.
error-bad-nodes = Число узлов должно быть целым, от 1 до 4 294 967 295.
error-bad-sweep-unreadable = Перебор — это «phases», «kinds» или один параметр, у которого перечислено от 2 до 12 значений, например grace=1,2,3.
error-bad-sweep-with-vs = Выберите либо «vs», либо перебор.
error-bad-sweep-with-challenger = В этом переборе свои претенденты. Задать можно только их уровень.
error-bad-sweep-no-kinds = По этим правилам нельзя собрать ничего, кроме короля.
error-unknown-piece = «{ $code }» — не код фигуры. Что собирать, пишется так: FN+Q, not-FN+Q, none или any.
error-unbuildable-piece = Претендент не может собирать только { $code }: правила этого не позволяют.
error-limited-ladder = При build-order=ladder сборку претендента ограничить нельзя.
error-finished-start = В начальной позиции партия уже окончена.
error-foreign-game = Партия { $index } с зерном { NUMBER($seed, useGrouping: 0) } — не целая партия по этим правилам.
error-repeated-game = Партия { $index } с зерном { NUMBER($seed, useGrouping: 0) } была бы учтена дважды. Задайте каждому запуску своё зерно.
error-different-trials-rules = Эти отчёты нельзя объединить: в них разные правила.
error-different-trials-start = Эти отчёты нельзя объединить: в них разные начальные позиции.
error-different-trials-strength = Эти отчёты нельзя объединить: в них разная сила игры.
error-different-trials-challenger = Эти отчёты нельзя объединить: в них разные претенденты.
error-different-trials-release = Эти отчёты нельзя объединить: они из разных выпусков goChess.
error-too-many-games =
    В отчёте может быть не больше { $limit ->
        [one] { $limit } партии
        [few] { $limit } партий
        [many] { $limit } партий
       *[other] { $limit } партий
    } на каждый набор правил.
error-bad-report-unreadable = { report-unreadable }.
error-bad-report-other-format = { report-unreadable }: в нём нет "format": "gochess-playtest".
error-bad-report-bad-field = { report-unreadable }: не удаётся прочитать «{ $field }».
error-bad-report-trial-count = { report-unreadable }: серий в нём { $trials }, а должно быть от 1 до { $limit }.
error-later-report = Этот отчёт создан в более новой версии goChess.
