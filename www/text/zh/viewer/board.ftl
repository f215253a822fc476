board-no-canvas = 此浏览器不支持画布绘图。
