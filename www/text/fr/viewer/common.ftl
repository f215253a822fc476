side =
    { $side ->
        [white] Blancs
       *[black] Noirs
    }
last-phase =
    { $game ->
        [shogi] shogi
       *[chess] échecs
    }
    .definite =
        { $game ->
            [shogi] le shogi
           *[chess] les échecs
        }
    .of =
        { $game ->
            [shogi] du shogi
           *[chess] des échecs
        }
    .at =
        { $game ->
            [shogi] au shogi
           *[chess] aux échecs
        }
last-phase-title =
    { $game ->
        [shogi] Shogi
       *[chess] Échecs
    }

button-back = Retour
button-cancel = Annuler
button-close = Fermer

list-comma = { ", " }
