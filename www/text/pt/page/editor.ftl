editor-title = Editor de posições
back-to-game = Voltar à partida
editor-resumed = Esta é a posição que você estava montando.
editor-take = Usar a da partida
editor-colour = Cor
editor-side-pieces = Peças { side.lower }
editor-palette = Peças
editor-erase = Apagar
editor-pile = Pilha de { $wazirs }{ $ferzes }
editor-pile-wazirs = Wazires
editor-pile-ferzes = Ferzes
editor-hand-hint = { $label }. Clique para adicionar uma ou, com Apagar, para tirar uma.
editor-size = Tamanho do tabuleiro
editor-undo = Desfazer
editor-redo = Refazer
editor-clear = Limpar o tabuleiro
editor-turn = Vez
editor-phase = Fase
editor-promotion-choices = Os peões das { side.lower } são promovidos a
editor-promotes = Os peões das { side.lower } são promovidos a { $pieces }
editor-promotes-nothing = Os peões das { side.lower } não têm promoção
editor-text = Texto da posição
editor-playable = Esta posição pode ser jogada.
editor-finished = Nesta posição a partida já terminou.
editor-leaving =
    Estas regras não têm pedras nem pilhas no { last-phase }, então { $count ->
        [one] { $count } sairá
       *[other] { $count } sairão
    } do tabuleiro.
editor-play = Jogar daqui
editor-play-computer = Jogar contra o computador
editor-level = Nível
