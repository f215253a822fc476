queue-army = Собрать в свой ход
queue-open = Условный ход
queue-line = Задать линию
