side =
    { $side ->
        [white] Brancas
       *[black] Pretas
    }
    .lower =
        { $side ->
            [white] brancas
           *[black] pretas
        }
last-phase =
    { $game ->
        [shogi] shogi
       *[chess] xadrez
    }
last-phase-title =
    { $game ->
        [shogi] Shogi
       *[chess] Xadrez
    }
button-back = Voltar
button-cancel = Cancelar
button-close = Fechar

list-comma = { ", " }
