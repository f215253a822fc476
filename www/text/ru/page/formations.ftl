formations-title = Заготовки
formations-introduction = Заготовка — это камни и сборки одной стороны. Выберите её, и она будет разыграна за вас любым цветом. Если соперник помешает, она остановится.
formations-about =
    { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камней
    } и { $builds ->
        [one] { $builds } сборка
        [few] { $builds } сборки
        [many] { $builds } сборок
       *[other] { $builds } сборок
    } на доске { $size }×{ $size }
formations-damaged = Она повреждена или создана в более новой версии.
formations-mirrored = Зеркально
formations-ask-delete = Удалить…
formations-delete = Удалить
formations-keep = Оставить
formations-from-game = Из этой партии
formations-name = Название заготовки
    .placeholder = Название
formations-default-name = Заготовка
formations-numbered = { $name } { $number }
formations-save = Сохранить за { side.genitive }
formations-not-saved = Не удаётся сохранить. { $reason }
