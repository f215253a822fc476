legend-step = шаг или скольжение
legend-jump = прыжок
legend-two-legs = через пустое поле
legend-screen = фигура, через которую прыгают
legend-hop = после перепрыгивания
legend-move-only = только ход
legend-capture-only = только взятие
legend-ride = повторный прыжок
