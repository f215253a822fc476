board-no-canvas = This browser cannot draw on a canvas.
