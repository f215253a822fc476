player-you = Você
player-edit = { $name }: mudar o nome ou quem joga
player-level =
    { $style ->
        [fighter] Lutador { $level }
        [builder] Construtor { $level }
        [cavalry] Cavalaria { $level }
        [giants] Gigantes { $level }
       *[classic] Nível { $level }
    }
player-captures =
    { $count ->
        [0] { $count } capturas
        [one] { $count } captura
       *[other] { $count } capturas
    }
player-taken = Capturou: { $pieces }
player-lead =
    { $pawns ->
        [one] Cerca de um peão de vantagem
       *[other] Cerca de { $pawns } peões de vantagem
    }
headline-turn =
    { $who ->
        [you] Sua vez
       *[other]
            { $name ->
                [Brancas] Vez das brancas
                [Pretas] Vez das pretas
               *[other] Vez de { $name }
            }
    }
headline-check =
    { $who ->
        [you] Você está em xeque
       *[other]
            { $name ->
                [Brancas] As brancas estão em xeque
                [Pretas] As pretas estão em xeque
               *[other] { $name } está em xeque
            }
    }
headline-what-if = Hipótese: { $standing }
headline-variation = Variante: { $standing }
headline-drops-over = Fim da colocação
headline-chess-begins = Começa o { last-phase }
left-stones =
    { $stones ->
        [0] Restam { $stones } pedras
        [one] Resta { $stones } pedra
       *[other] Restam { $stones } pedras
    }
left-turns =
    { $turns ->
        [0] Restam { $turns } turnos
        [one] Resta { $turns } turno
       *[other] Restam { $turns } turnos
    }
left-stones-or-turns =
    { $stones ->
        [0] Restam { $stones } pedras
        [one] Resta { $stones } pedra
       *[other] Restam { $stones } pedras
    } ou { $turns ->
        [0] { $turns } turnos
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
left-to-build =
    { $turns ->
        [0] { $turns } turnos para construir
        [one] { $turns } turno para construir
       *[other] { $turns } turnos para construir
    }
left-until-passes = Até os dois passarem
task-drop-single =
    { $home ->
        [closed] Coloque uma pedra, fora da base do adversário.
       *[open] Coloque uma pedra.
    }
task-drop-first = Coloque duas pedras, pelo menos uma na sua base.
task-drop-second =
    { $home ->
        [closed] Mais uma pedra, fora da base do adversário.
       *[open] Mais uma pedra, em qualquer lugar.
    }
task-drop-second-home = Mais uma pedra, na sua base.
task-drop-extra = Coloque uma pedra de handicap. A vez continuará sendo sua.
task-drop-or-move = Coloque uma pedra em um ponto vazio, ou mova ou construa uma peça.
task-build =
    { $king ->
        [missing] Escolha o rei: ele é construído primeiro.
       *[built] Escolha uma peça para construir, ou passe.
    }
task-build-or-army =
    { $king ->
        [missing] Use { armies-open }, ou escolha o rei para construir peça por peça.
       *[built] Use { armies-open }, ou escolha as peças uma a uma.
    }
task-planner-armies = Escolha um exército, e ele será construído para você.
task-planner-draft = Tire ou acrescente peças e aperte { draft-build }.
task-spent = Não dá para construir mais nada. Passe para continuar.
task-spent-or-move = Não dá para construir nada agora. Junte pedras, ou passe.
task-move = Mova uma peça.
task-move-or-hand = Mova uma peça, ou reponha uma da mão.
task-move-or-build = Mova ou construa uma peça.
task-check = Defenda seu rei contra { $attackers }.
task-check-or-drop = Defenda seu rei contra { $attackers }, com um lance ou uma colocação.
task-tap-again = Toque de novo em { $square } para jogar.
task-promote =
    { $game ->
        [shogi] Promova a peça, ou deixe-a como está.
       *[chess] Escolha o que seu peão vai virar.
    }
task-place-from-hand = Escolha uma bolinha para { FORM($piece, "definite") }.
task-place = Escolha uma casa marcada para { FORM($piece, "definite") }.
task-confirm-build = Aperte { palette-build } para formar { FORM($piece, "definite") } com as pedras marcadas.
task-choose-site = Escolha a pedra circulada onde { FORM($piece, "definite") } vai ficar. As casas hachuradas estarão sob ataque.
task-empty-pool = Escolha resultados até esvaziar o estoque.
task-choose-result = Escolha o que elas vão virar, ou junte mais.
task-move-or-chain = Escolha uma bolinha para mover, ou mais pedras para construir.
task-move-or-stack = Escolha uma bolinha para mover, ou uma pedra circulada para empilhar.
task-await-link =
    { $name ->
        [Brancas] Aguardando o link das brancas.
        [Pretas] Aguardando o link das pretas.
       *[other] Aguardando o link de { $name }.
    }
task-await-friend =
    { $name ->
        [Brancas] Aguardando as brancas.
        [Pretas] Aguardando as pretas.
       *[other] Aguardando { $name }.
    }
task-paused = Em pausa.
task-paused-clocks = Em pausa. Os relógios estão parados.
task-computer-stopped = O computador parou.
task-thinking = O computador está pensando…
task-following-army =
    { $who ->
        [you] Seu exército está sendo construído.
       *[other]
            { $name ->
                [Brancas] O exército das brancas está sendo construído.
                [Pretas] O exército das pretas está sendo construído.
               *[other] O exército de { $name } está sendo construído.
            }
    }
task-following-formation =
    { $who ->
        [you] Você segue uma formação.
       *[other]
            { $name ->
                [Brancas] As brancas seguem uma formação.
                [Pretas] As pretas seguem uma formação.
               *[other] { $name } segue uma formação.
            }
    }
task-passing = As { side.lower } terminaram e passam.
task-start = O início da partida.
task-variation-only = Isso só vale nesta variante.
task-may-play-on = As { side.lower } ainda podem continuar jogando.
alert-retaliation = Uma pedra pode retaliar em { $square }: é agora ou nunca.
alert-stones-leave = As pedras que ficarem soltas sairão quando o { last-phase } começar.
alert-grace =
    { $turns ->
        [one] Carência: não se pode dar xeque neste turno.
       *[other] Carência: não se pode dar xeque por mais { $turns } turnos.
    }
alert-king-needs =
    { $who ->
        [you] Você ainda precisa de { $stones } para o rei; senão, perde.
       *[other]
            { $name ->
                [Brancas] As brancas ainda precisam de { $stones } para o rei; senão, perdem.
                [Pretas] As pretas ainda precisam de { $stones } para o rei; senão, perdem.
               *[other] { $name } ainda precisa de { $stones } para o rei; senão, perde.
            }
    }
alert-how-wazir = Uma pedra colocada ao lado de uma sua é um wazir.
alert-how-ferz = Uma pedra colocada sozinha é um ferz.
alert-king-before-drops-end =
    { $who ->
        [you] Construa um rei antes do fim da colocação; senão, você perde.
       *[other]
            { $name ->
                [Brancas] As brancas precisam construir um rei antes do fim da colocação; senão, perdem.
                [Pretas] As pretas precisam construir um rei antes do fim da colocação; senão, perdem.
               *[other] { $name } precisa construir um rei antes do fim da colocação; senão, perde.
            }
    }
alert-king-within =
    { $who ->
        [you] Você tem
       *[other]
            { $name ->
                [Brancas] As brancas têm
                [Pretas] As pretas têm
               *[other] { $name } tem
            }
    } { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } para construir um rei e evitar a derrota.
story-go =
    { $who ->
        [you] Você venceu
       *[other]
            { $name ->
                [Brancas] As brancas venceram
                [Pretas] As pretas venceram
               *[other] { $name } venceu
            }
    } no Go, por { $more } pedras a { $less }.
    .level = O Go terminou empatado, com { $each } pedras para cada lado.
story-armies =
    { $who ->
        [you] Você construiu
       *[other]
            { $name ->
                [Brancas] As brancas construíram
                [Pretas] As pretas construíram
               *[other] { $name } construiu
            }
    } o exército mais forte: cerca de { $more } pontos contra { $less }.
    .level = Os exércitos ficaram equilibrados, com cerca de { $each } pontos cada.
story-chess =
    Em { $moves ->
        [0] { $moves } lances
        [one] { $moves } lance
       *[other] { $moves } lances
    } de { last-phase }, { $who ->
        [you] você capturou
       *[other]
            { $name ->
                [Brancas] as brancas capturaram
                [Pretas] as pretas capturaram
               *[other] { $name } capturou
            }
    } { $taken ->
        [0] { $taken } peças
        [one] { $taken } peça
       *[other] { $taken } peças
    } e { $who ->
        [you] perdeu
       *[other]
            { $name ->
                [Brancas] perderam
                [Pretas] perderam
               *[other] perdeu
            }
    } { $lost }.
story-won =
    { $who ->
        [you] Você venceu
       *[other]
            { $name ->
                [Brancas] As brancas venceram
                [Pretas] As pretas venceram
               *[other] { $name } venceu
            }
    }
story-you-lost = Você perdeu
status-result = Resultado
status-thinking = Pensando
status-depth = Profundidade { $depth }
status-pinch = Use dois dedos para ampliar o tabuleiro.
hint-ask = Dica
hint-thinking = Pensando…
hint-action = Na linha do computador: { $action }
hint-play = Jogar a dica
hint-failed = O computador não consegue ajudar. { $why }
button-continue = Continuar
button-pass = Passar
button-skip-stone = Pular esta pedra
button-pass-drops = Passar e encerrar a colocação
button-pass-building = Passar e começar o { last-phase }
button-open-palette = Construir peça
button-keep-passing = Seguir passando
button-do-phase = Delegar esta fase
button-play-on = Continuar por mim
button-take-over =
    { $who ->
        [you] Voltar a jogar
       *[other]
            { $name ->
                [Brancas] Devolver o controle às brancas
                [Pretas] Devolver o controle às pretas
               *[other] Devolver o controle a { $name }
            }
    }
button-play-square = Jogar { $square }
button-pause = Pausar
button-resume = Retomar
button-rematch = Revanche
button-review = Revisar
button-next-action = Próxima
button-latest = Voltar à partida
button-play-from-here = Jogar daqui
button-delete-variation = Excluir variante
button-leave-line = Sair desta linha
button-keep-line = Guardar como variante
control-undo = Desfazer
control-redo = Refazer
control-draw = Propor empate
control-resign = Abandonar
area-choices = Opções
area-lists = Lances e peças
tab-moves = Lances
tab-pieces = Peças
tab-position = Posição
position-empty = Nada no tabuleiro.
typing-label = Digite uma ação
typing-examples = { $drop } coloca, { $move } move, { $build } constrói, { $pass } passa. No xadrez também vale { $short }.
typing-not-your-turn = Não é a sua vez.
request-failure = O computador não consegue jogar. { $why }
request-try-again = Tentar de novo
request-draw = As { side.lower } propõem empate.
request-agree = Aceitar o empate
request-play-on = Seguir jogando
request-draw-declined =
    { $name ->
        [Brancas] As brancas preferem seguir jogando.
        [Pretas] As pretas preferem seguir jogando.
       *[other] { $name } prefere seguir jogando.
    }
request-deleted = A variante foi excluída.
request-restore = Restaurar
request-plan-go-on = Continuar
request-plan-dismiss = Dispensar o plano
question-label = Pergunta
question-keep-playing = Seguir jogando
question-think-again = Pensar melhor
question-pass-loses = Se passar agora, a fase termina e você perde, por não ter rei.
question-pass-draws = Se você passar agora, a fase termina sem rei em nenhum dos lados, e a partida empata.
question-pass-at-opponents-mercy = Se você passar e o adversário também, a fase termina antes que você possa ter um rei.
question-pass-anyway = Passar mesmo assim
question-resign = Abandonar a partida pelas { side.lower }?
question-other-resigns = As { side.lower } abandonam
question-begin = Começar o { last-phase }
question-begins = Isso dá início ao { last-phase }, e as { side.lower } jogam primeiro.
question-mate =
    As { side.lower } poderiam então forçar o mate em { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
your-piece-on-square =
    { FORM($piece, "gender") ->
        [feminine] sua { FORM($piece, "bare") } em { $square }
        [masculine] seu { FORM($piece, "bare") } em { $square }
       *[other] sua peça { $piece } em { $square }
    }
question-hanging = Você penduraria { $pieces }.
    .line-up = Após o alinhamento, você penduraria { $pieces }.
question-many-hanging = Isso deixaria { $count } peças suas penduradas.
    .line-up = Isso deixaria { $count } peças suas penduradas após o alinhamento.
keyboard-title = Teclado
promotion-label = Promoção
promotion-title =
    { $game ->
        [shogi] Promover?
       *[chess] Promover a
    }
spoken-log = Ações
spoken-taken-back =
    { $count ->
        [one] { $count } ação desfeita.
       *[other] { $count } ações desfeitas.
    }
spoken-selected = Seleção: { $squares }.
spoken-moves = Pode ir para { $squares }.
spoken-cannot-move = Não pode se mover.
spoken-choice = { $key }, { $piece }.
spoken-builds = Constrói: { $choices }
spoken-squares = Casas: { $squares }.
spoken-from-hand =
    { $piece } da mão. Pode ir para { $count ->
        [0] { $count } casas
        [one] { $count } casa
       *[other] { $count } casas
    }.
