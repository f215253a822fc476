storage-full = Хранилище этого браузера заполнено.
storage-blocked = Этот браузер запрещает хранить данные.
storage-taken-over = Этими данными теперь распоряжается более новая версия goChess.
safari-note = Safari стирает данные сайта, если на него не заходили семь дней, — кроме сайтов на экране «Домой» или в Dock. Там goChess начинает с чистого листа, поэтому сначала сделайте резервную копию в Safari, а потом восстановите её там.
unsaved-title = Партия не сохранена
unsaved-text = Сохранить её не удалось. { $reason } Если выйти, она останется в разделе «Мои партии», но только пока открыта эта вкладка.
unsaved-download = Сохранить в файл
unsaved-leave = Выйти
unsaved-stay = Остаться
summary-title = { $rules }: { $white } — { $black }
summary-turn = Ход { side.genitive }
summary-own-turn = Ваш ход
summary-actions =
    { $count ->
        [one] { $count } действие
        [few] { $count } действия
        [many] { $count } действий
       *[other] { $count } действий
    }
summary-newer = Партия из более новой версии
    .detail = Обновите goChess, чтобы открыть её.
summary-damaged = Повреждённая партия
    .detail = Прочитать её не удаётся, но можно сохранить то, что осталось.
my-games-title = Мои партии
my-games-none = Партий пока нет.
my-games-no-others = Других партий пока нет.
my-games-unsaved = Не сохранена: пропадёт, когда закроется вкладка.
my-games-set-aside = Отложено: { $count }
my-games-save = Сохранить в файл
my-games-ask-delete = Удалить…
my-games-delete = Удалить
my-games-keep = Оставить
my-games-note = Партии сохраняются сами после каждого изменения, но только в этом браузере.
my-games-persistent = Он согласился хранить их, даже если места станет мало.
my-games-not-persistent = Он может стереть их, если места станет мало.
my-games-backup-note = В резервную копию входят все ваши партии, студии, наборы правил, заготовки и прогресс. В ней и ваши места в онлайн-партиях, поэтому никому её не давайте.
my-games-persist = Попросить браузер хранить их
my-games-restore = Восстановить из копии…
my-games-back-up = Резервная копия
list-show-more = Показать ещё
dialog-done = Готово
backup-newer = Эта резервная копия из более новой версии. Обновите goChess, чтобы открыть её.
backup-damaged = Это не резервная копия goChess, или она повреждена.
backup-restored = Восстановлено: { $things }.
backup-restored-part = Восстановлено: { $things }. Остальное ({ $left }) хранилище не приняло. Не удаляйте файл.
backup-games =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партий
    }
backup-rule-sets =
    { $count ->
        [one] { $count } набор
        [few] { $count } набора
        [many] { $count } наборов
       *[other] { $count } наборов
    } правил
backup-formations =
    { $count ->
        [one] { $count } заготовка
        [few] { $count } заготовки
        [many] { $count } заготовок
       *[other] { $count } заготовок
    }
backup-studies =
    { $count ->
        [one] { $count } студия
        [few] { $count } студии
        [many] { $count } студий
       *[other] { $count } студий
    }
backup-results =
    { $count ->
        [one] { $count } результат
        [few] { $count } результата
        [many] { $count } результатов
       *[other] { $count } результатов
    }
backup-merged =
    { $count ->
        [one] { $count } партия объединена
        [few] { $count } партии объединены
        [many] { $count } партий объединены
       *[other] { $count } партий объединены
    } со здешней версией.
backup-set-aside =
    В { $count ->
        [one] { $count } партии
        [few] { $count } партиях
        [many] { $count } партиях
       *[other] { $count } партиях
    } старые данные отложены, их можно вернуть.
backup-name-taken = Название «{ $name }» было занято, поэтому к названию из копии добавлено «{ $mark }».
backup-where = Партии лежат в разделе «Мои партии».
set-aside-title = Отложенное
set-aside-none = Ничего не отложено.
set-aside-note = Эти данные были вытеснены при объединении двух версий партии. Если что-то вернуть, отложено будет то, что оно заменит.
set-aside-news = Новое сохранено, а старое отложено: { $fields }.
set-aside-more = ещё { $count }
set-aside-now = Сейчас: { $value }
set-aside-now-nothing = Сейчас: ничего
set-aside-put-back = Вернуть
set-aside-discard = Удалить
set-aside-position-gone = Этой позиции больше нет в партии. Сначала снова доиграйте до неё.
set-aside-field-seats = игроки
    .heading = Игроки
set-aside-field-clock = показания часов
    .heading = Показания часов
set-aside-field-name = имя игрока за { side.genitive }
    .heading = Имя игрока за { side.genitive }
set-aside-field-tag = тег { $name }
    .heading = Тег { $name }
set-aside-field-prose = комментарий { set-aside-place }
    .heading = Комментарий { set-aside-place }
set-aside-field-arrows = стрелки { set-aside-place }
    .heading = Стрелки { set-aside-place }
set-aside-field-marks = кольца { set-aside-place }
    .heading = Кольца { set-aside-place }
set-aside-field-labels = надписи { set-aside-place }
    .heading = Надписи { set-aside-place }
set-aside-field-reach = ходы фигуры { set-aside-place }
    .heading = Ходы фигуры { set-aside-place }
set-aside-field-crop = обрезка { set-aside-place }
    .heading = Обрезка { set-aside-place }
set-aside-field-caption = подпись { set-aside-place }
    .heading = Подпись { set-aside-place }
set-aside-place =
    { $length ->
        [0] в начале
       *[other] после действия { $length } ({ $action })
    }
set-aside-text = «{ $text }»
set-aside-seat-human = { side }: за этим экраном.
set-aside-seat-link = { side }: друг, по ссылке.
set-aside-seat-live = { side }: друг, онлайн.
set-aside-computer = { side }: компьютер, уровень { $level }, стиль «{ $style }».
set-aside-times =
    Время для { $count ->
        [one] { $count } действия
        [few] { $count } действий
        [many] { $count } действий
       *[other] { $count } действий
    }.
