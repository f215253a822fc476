phase-drop = Colocar
phase-combine = Construir
phase-chess = { last-phase-title }
phase-together = Tudo junto
wazirs =
    { $count ->
        [0] { $count } wazires
        [one] { $count } wazir
       *[other] { $count } wazires
    }
ferzes =
    { $count ->
        [0] { $count } ferzes
        [one] { $count } ferz
       *[other] { $count } ferzes
    }
no-atoms = nenhuma pedra
from-leftovers = das pedras que sobram
shared-caps-note = Um limite compartilhado soma as peças dos dois lados.
castling-dropped = Estas regras não têm roque, então os direitos de roque desse FEN foram ignorados.
piece-on-square = { FORM($piece, "definite") } em { $square }
action-drop =
    { $taken ->
        [0] As { side.lower } colocaram uma pedra em { $square }.
        [one] As { side.lower } colocaram uma pedra em { $square }, capturando { FORM($victim, "definite") }.
       *[other] As { side.lower } colocaram uma pedra em { $square }, capturando { $taken } pedras.
    }
action-drop-pair =
    { $taken ->
        [0] As { side.lower } colocaram pedras em { $square }.
        [one] As { side.lower } colocaram pedras em { $square }, capturando { FORM($victim, "definite") }.
       *[other] As { side.lower } colocaram pedras em { $square }, capturando { $taken } pedras.
    }
action-move =
    { $taken ->
        [0] As { side.lower } moveram { FORM($piece, "definite") } de { $from } para { $to }.
        [one] As { side.lower } moveram { FORM($piece, "definite") } de { $from } para { $to }, capturando { FORM($victim, "definite") }.
       *[other] As { side.lower } moveram { FORM($piece, "definite") } de { $from } para { $to }, capturando { $taken } peças.
    }
action-move-and-make =
    { $taken ->
        [0] As { side.lower } moveram { FORM($piece, "definite") } de { $from } para { $to } e formaram { $placed }.
       *[other] As { side.lower } moveram { FORM($piece, "definite") } de { $from } para { $to }, capturando { FORM($victim, "definite") }, e formaram { $placed }.
    }
action-castle = As { side.lower } rocaram de { $from } para { $to }, com a torre em { $rook }.
action-hand = As { side.lower } repuseram { $placed }.
action-combine = As { side.lower } construíram { $placed }.
action-pass = As { side.lower } passaram.
action-resign = As { side.lower } abandonaram.
action-timeout = O tempo das { side.lower } acabou.
action-draw = As { side.lower } aceitaram o empate.
line-up-pawns =
    Os exércitos se alinham, com { $white ->
        [0] { $white } peões
        [one] { $white } peão
       *[other] { $white } peões
    } para as brancas e { $black ->
        [0] { $black } peões
        [one] { $black } peão
       *[other] { $black } peões
    } para as pretas.
result-win = As { side.lower } vencem
result-draw = Empate
result-recorded = O registro dá o resultado como { $result }.
reason-checkmate = Xeque-mate.
reason-stalemate = As { side.lower } não têm lance legal.
    .drawn = Afogamento: sem lance legal e sem xeque.
reason-material = Não resta nada que possa dar xeque.
reason-repetition = A mesma posição ficou se repetindo.
reason-perpetual-check = As { side.lower } ficaram repetindo a posição com xeques.
reason-quiet = Tempo demais sem captura nem lance de peão.
reason-resignation = As { side.lower } abandonaram.
reason-time = O tempo das { side.lower } acabou.
    .drawn = O tempo acabou contra um rei sozinho.
reason-agreement = Por acordo entre os jogadores.
reason-no-king = As { side.lower } não construíram um rei a tempo.
    .drawn = Nenhum dos lados tem rei.
