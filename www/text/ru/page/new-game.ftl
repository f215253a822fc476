new-game = Новая партия
new-game-start = Начать
new-game-design = Свои правила…
new-game-rules = Правила
new-game-about-starter = Для первой партии: доска 8×8 и знакомые шахматные фигуры.
new-game-about-draft = Гонка за необычными фигурами на доске 9×9: каждая одна на двоих.
new-game-about-full = Игра Joe Joyce на 19×19, с нашей подборкой его параметров.
new-game-about-shogi = goShogi: камни становятся фигурами сёги, а взятые фигуры можно сбрасывать.
new-game-more-games = Другие игры
new-game-standard-note = «Стандарт» ближе всего к тому, что описал сам Joe Joyce.
new-game-ready = Сразу к шахматам
new-game-ready-about = Без камней: выберите две готовые армии и играйте в шахматы на доске 9×9.
new-game-army = Армия { side.genitive }
ready-army-familiar = Привычная
ready-army-cavalry = Кавалерия
ready-army-heroes = Герои
ready-army-giants = Гиганты
new-game-opponent = Соперник
new-game-opponent-computer = Компьютер
new-game-opponent-live = Друг
new-game-opponent-screen = За этим экраном
new-game-opponent-watch = Смотреть
new-game-how-live = Вы отправляете другу одну ссылку и играете сразу или несколько дней.
new-game-how-screen = Двое ходят по очереди на этом устройстве.
new-game-side = Ваша сторона
new-game-level = Уровень
new-game-level-name = { $name }.
new-game-more-options = Другие настройки
new-game-style = Стиль
new-game-style-random = Случайный
new-game-style-by-lot = Стиль выбирается по жребию.
new-game-handicap = Фора
new-game-handicap-none = Нет
new-game-handicap-extra-stones =
    У чёрных на { $count ->
        [one] { $count } камень
        [few] { $count } камня
        [many] { $count } камней
       *[other] { $count } камней
    } больше
new-game-handicap-extra-turns =
    У чёрных на { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } ходов
    } сборки больше
new-game-summary = Правила — «{ $rules }», вы играете { side.instrumental }.
new-game-change = Изменить…
