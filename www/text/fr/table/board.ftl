board-instructions = Plateau. Les flèches déplacent le curseur, Entrée agit, et le point d’interrogation liste toutes les touches.
board-zoom-out = Voir tout le plateau

board-piece-hanging = { $piece }, en prise
board-piece-in-atari = { $piece }, en atari
board-tap-again = { $square } : touchez à nouveau

board-empty = vide
board-for-piece =
    pour { FORM($piece, "gender") ->
        [feminine] une
       *[other] un
    } { FORM($piece, "bare") }
board-likely-owner = sans doute aux { side }
board-mark-selected = dans la sélection
board-mark-move = déplacement possible
board-mark-capture = capture possible
board-mark-candidate = combinaison possible
board-mark-target = placement possible
board-mark-catalyst = catalyseur
board-mark-check = en échec
board-mark-checker = attaque
board-mark-threatened = case attaquée
board-mark-hanging = en prise
board-mark-atari = en atari
board-mark-hint = indice
