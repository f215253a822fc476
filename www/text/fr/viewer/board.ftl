board-no-canvas = Ce navigateur ne sait pas dessiner sur un canevas.
