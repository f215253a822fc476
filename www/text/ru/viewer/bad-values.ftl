error-bad-attribute = Атрибут { $name } принимает { expected-value }, а не «{ $excerpt }».
error-bad-attribute-viewer = Этот скрипт только показывает партии и диаграммы. Для mode="{ $value }" подключите вместо него go-chess.js.
error-bad-picture = Параметр { $name } принимает { expected-value }, а не «{ $excerpt }».
expected-value =
    { $expected ->
        [one-of] одно из значений { $choices }
        [whole-number]
            { $max ->
                [none] целое число
               *[other] целое число от { $min } до { $max }
            }
        [short-text]
            не более { $max ->
                [one] { $max } символа
                [few] { $max } символов
                [many] { $max } символов
               *[other] { $max } символов
            }
        [labels]
            список полей с надписями до { $max ->
                [one] { $max } символа
                [few] { $max } символов
                [many] { $max } символов
               *[other] { $max } символов
            }, например e4:A
        [fewer-frames]
            кадр, от которого до последнего меньше { $max ->
                [one] { $max } действия
                [few] { $max } действий
                [many] { $max } действий
               *[other] { $max } действий
            }
        [arrows] список стрелок на доске, например e2e4 или Re2e4
        [squares] список полей доски
        [square] одно поле доски
        [corners] два угла на доске, например a1-h8
        [pieces] список кодов фигур
        [styles] по одному стилю для каждого компьютера
        [address] адрес страницы
       *[step] число действий, допустимые действия или сначала одно, а затем другое
    }
