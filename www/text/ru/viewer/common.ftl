side =
    { $side ->
        [white] Белые
       *[black] Чёрные
    }
    .nominative =
        { $side ->
            [white] белые
           *[black] чёрные
        }
    .genitive =
        { $side ->
            [white] белых
           *[black] чёрных
        }
    .dative =
        { $side ->
            [white] белым
           *[black] чёрным
        }
    .instrumental =
        { $side ->
            [white] белыми
           *[black] чёрными
        }
last-phase =
    { $game ->
        [shogi] сёги
       *[chess] шахматы
    }
    .genitive =
        { $game ->
            [shogi] сёги
           *[chess] шахмат
        }
    .prepositional =
        { $game ->
            [shogi] сёги
           *[chess] шахматах
        }
last-phase-title =
    { $game ->
        [shogi] Сёги
       *[chess] Шахматы
    }
button-back = Назад
button-cancel = Отмена
button-close = Закрыть

list-comma = { ", " }
