board-instructions = Brett. Die Pfeiltasten bewegen den Cursor, Enter führt aus, das Fragezeichen listet alle Tasten auf.
board-zoom-out = Ganzes Brett zeigen

board-piece-hanging = { $piece }, hängt
board-piece-in-atari = { $piece }, im Atari
board-tap-again = { $square }: noch einmal tippen

board-empty = leer
board-for-piece = für { FORM($piece, "accusative") }
board-likely-owner = geht wohl an { side }
board-mark-selected = ausgewählt
board-mark-move = Zug hierher möglich
board-mark-capture = kann geschlagen werden
board-mark-candidate = kann kombiniert werden
board-mark-target = kann hierhin gestellt werden
board-mark-catalyst = Katalysator
board-mark-check = im Schach
board-mark-checker = greift an
board-mark-threatened = angegriffen
board-mark-hanging = hängt
board-mark-atari = im Atari
board-mark-hint = Tipp
