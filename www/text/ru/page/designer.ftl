designer-title = Конструктор правил
designer-not-kept = Не удалось сохранить эти правила. { $reason } Скопируйте их текст, прежде чем продолжить.
designer-forget = Удалить «{ $name }»
designer-forgotten = Правила «{ $name }» удалены.
designer-restore = Вернуть
designer-resumed = Это правила, которые вы не закончили.
designer-discard = Удалить их
designer-start-from = Взять за основу
designer-own-pieces = Свои фигуры
designer-costs = Цены, лимиты и запреты
designer-prerequisites = Условия сборки
designer-as-text = Текстом
designer-rules-text = Текст правил
designer-undo = Отменить последнее изменение
designer-name = Название этих правил
designer-name-placeholder = Название
designer-replace = Заменить
designer-keep = Сохранить
designer-playtest = Тест
designer-use = Применить правила
designer-flags = { $option }, по видам
designer-no-effect = (При нынешних параметрах ни на что не влияет.)
designer-field-wazirs = { $piece }: визири
designer-field-ferzes = { $piece }: фарзины
designer-field-cap = { $piece }: лимит
designer-not-built = Не собирается: получается из оставшихся камней.
designer-banned = { $piece }: запрет
designer-no-cap = нет
designer-costs-by = Автор цен
designer-costs-by-placeholder = Чья это таблица?
designer-column-piece = Фигура
designer-wazirs = Визири
designer-ferzes = Фарзины
designer-column-shared-cap = Лимит (общий)
designer-column-cap = Лимит
designer-column-ban = Запрет
designer-needs = { $piece } требует: { $needs }
designer-drop-need = { $piece }: обойтись без { FORM($need, "genitive") }
designer-needy-piece = Фигура, которой нужна другая
designer-needed-piece = Фигура, которая ей нужна
designer-needs-note = Фигуру можно собрать, только пока нужные ей фигуры стоят на доске. Их можно и потратить на её сборку.
designer-add-need = Добавить
designer-change-piece = Изменить: { $name }
designer-remove-piece = Удалить: { $name }
designer-invent = Придумайте фигуру и собирайте её из камней, как любую другую.
designer-new-piece = Новая фигура
designer-full = { $reason } Удалите одну, чтобы освободить место.
designer-code-taken = Код { $code } уже занят вашей фигурой «{ $name }».
designer-bad-name = В названии не может быть запятой или знака равенства.
designer-no-move = У неё пока нет хода.
designer-built-in = Встроенная фигура…
designer-copy-name = { $piece } 2
designer-start-from-built-in = Взять за основу встроенную фигуру
designer-betza-prompt = Введите ход, отметьте клетки на сетке или возьмите за основу фигуру выше.
designer-betza = Ход в нотации Бетцы
designer-betza-placeholder = например, WN
designer-no-suggestion = Когда у фигуры появится ход, мы предложим цену.
designer-suggestion = Сила на доске 19×19 — около { $worth }, если принять ладью за 5. Подходящая цена: { $cost }.
designer-use-cost = Взять эту цену
designer-piece-name = Название
designer-optional = необязательно
designer-piece-code = Код
designer-change-title = Изменить фигуру
designer-piece-resumed = Это фигура, которую вы не закончили.
designer-piece-discard = Удалить её
designer-try = Проба
designer-particulars = Название и цена
designer-piece-undo = Отменить
designer-piece-redo = Повторить
designer-save-piece = Сохранить фигуру
designer-add-piece = Добавить фигуру
designer-gallery-nr = Всадник
designer-gallery-ca = Верблюд
designer-gallery-ze = Зебра
designer-gallery-cn = Пушка
designer-gallery-gh = Сверчок
designer-gallery-gr = Грифон
designer-gallery-be = Беролина
designer-gallery-st = Стюард
designer-brush-both = Ход и взятие
designer-brush-moves = Только ход
designer-brush-captures = Только взятие
designer-brush-once = Один скачок
designer-brush-rides = Скольжение или повтор
designer-mirror-all = Во все стороны
designer-mirror-sides = Слева и справа
designer-mirror-none = Одна клетка
designer-offset =
    { $way ->
        [forward] { $count } вперёд
        [back] { $count } назад
        [right] { $count } вправо
       *[left] { $count } влево
    }
designer-offsets = { $along }, { $across }
designer-leap-both =
    { $rides ->
        [yes] ходит и бьёт, с повтором
       *[no] ходит и бьёт
    }
designer-leap-move-only =
    { $rides ->
        [yes] только ходит, с повтором
       *[no] только ходит
    }
designer-leap-capture-only =
    { $rides ->
        [yes] только бьёт, с повтором
       *[no] только бьёт
    }
designer-square = { $offset }: { $leaps }
designer-unshown = Не показано: { $betza }
designer-unshown-title = Сетка не может показать { $betza }, но в ходе это остаётся.
designer-remove-unshown = Убрать { $betza } из хода
designer-draw = Нарисуйте ход
designer-grid = Доступные ей поля; вперёд — это вверх
designer-brush-use = Что ей там можно
designer-brush-range = Сколько раз она скачет
designer-mirror = Какие клетки отмечает нажатие
designer-blocker-enemy = Чужая
designer-blocker-friend = Своя
designer-reach =
    С { $square }: { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    } и { $captures ->
        [one] { $captures } взятие
        [few] { $captures } взятия
        [many] { $captures } взятий
       *[other] { $captures } взятий
    }.
designer-blocker = Что ставится нажатием
designer-clear = Очистить доску
designer-hatched = На заштрихованных полях она может только бить.
designer-try-note = Нажмите, чтобы поставить или убрать преграду. Перетащите фигуру или нажмите на неё, а затем на поле.
designer-your-piece = ваша фигура
designer-help-steps = на одну клетку по прямой; по диагонали
designer-help-jumps = прыжок на две клетки по прямой; по диагонали
designer-help-long-jumps = прыжок на три клетки по прямой; по диагонали
designer-help-leaps = скачки коня (1, 2), верблюда (1, 3) и зебры (2, 3)
designer-help-chess-pieces = как король, ладья, слон и ферзь
designer-help-parts = несколько обозначений подряд: фигура ходит по любому из них
designer-help-riders = удвоенная буква повторяет скачок по линии; число — не больше стольких раз
designer-help-directions = перед буквой: только вперёд, назад, влево, вправо, по вертикали, вбок
designer-help-knight-directions = два узких скачка вперёд, два широких, все четыре
designer-help-modes = только на пустое поле; только со взятием
designer-help-lame = хромой ход: поля на пути должны быть пусты
designer-help-hoppers = скольжение с перепрыгиванием через фигуру или камень: на любое поле за ними; на первое
designer-help-two-legs = ход из двух частей через пустое поле, по той же линии или прочь от исходного поля
designer-help-optional-leg = можно остановиться после первой части; с «a» вторая идёт в любую сторону
designer-help = Как писать в нотации Бетцы
