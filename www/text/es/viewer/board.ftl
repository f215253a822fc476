board-no-canvas = Este navegador no puede dibujar en un canvas.
