board-no-canvas = Dieser Browser kann nicht auf ein Canvas zeichnen.
