side =
    { $side ->
        [white] Blancas
       *[black] Negras
    }
    .definite =
        { $side ->
            [white] las blancas
           *[black] las negras
        }
    .opening =
        { $side ->
            [white] Las blancas
           *[black] Las negras
        }
last-phase =
    { $game ->
        [shogi] shogi
       *[chess] ajedrez
    }
last-phase-title =
    { $game ->
        [shogi] Shogi
       *[chess] Ajedrez
    }
button-back = Volver
button-cancel = Cancelar
button-close = Cerrar

list-comma = { ", " }
