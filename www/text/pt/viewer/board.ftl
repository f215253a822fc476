board-no-canvas = Este navegador não consegue desenhar em um canvas.
