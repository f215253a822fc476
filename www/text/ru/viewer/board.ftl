board-no-canvas = Этот браузер не умеет рисовать на холсте (canvas).
