option-size = Tamanho do tabuleiro
option-size-number = O tabuleiro é de { $count } por { $count }.
option-home = Tamanho da base
option-home-number =
    { $count ->
        [1] Sua base é a fileira junto à sua borda.
       *[other] Sua base são as { $count } fileiras mais próximas da sua borda.
    }
option-drops = Colocação
option-drops-single = Coloca-se uma pedra por turno.
    .name = simples
option-drops-paired = Colocam-se duas pedras por turno, pelo menos uma na sua base.
    .name = em pares
option-enemy-home = Base inimiga
option-enemy-home-open = Você pode colocar pedras na base do adversário.
    .name = aberta
option-enemy-home-closed = Você não pode colocar pedras na base do adversário.
    .name = fechada
option-mark = Marcação
option-mark-friends = Uma pedra colocada ao lado de uma pedra ou peça sua é um wazir (+); qualquer outra, um ferz (×).
    .name = aliadas
option-mark-any = Uma pedra colocada ao lado de uma pedra ou peça de qualquer cor é um wazir (+); qualquer outra, um ferz (×).
    .name = quaisquer
option-ko = Ko
option-ko-simple = Um ko não pode ser retomado logo no turno seguinte.
    .name = simples
option-ko-superko = Além do ko simples, nenhuma pedra pode repetir uma disposição anterior de pretas e brancas.
    .name = superko
option-stones = Pedras
option-stones-number =
    A colocação termina após { $count ->
        [one] { $count } pedra
       *[other] { $count } pedras
    }, somando os dois lados.
option-stones-none = Não há limite para o número de pedras.
    .name = sem limite
option-drop-turns = Turnos de colocação
option-drop-turns-number =
    A colocação termina quando cada lado tiver jogado { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }.
option-drop-turns-none = Não há limite para o número de turnos de colocação.
    .name = sem limite
option-combine = Construção
option-combine-adjacency = Pedras e peças se combinam quando se tocam, formando uma cadeia.
    .name = contato
option-combine-stacking = Pedras e peças se combinam quando uma sobe em outra.
    .name = empilhamento
option-combine-both = Pedras e peças se combinam em cadeia, ou quando uma sobe em outra.
    .name = ambos
option-touch = Contato
option-touch-any = Pedras e peças se tocam pelos lados e pelas diagonais.
    .name = qualquer
option-touch-orthogonal = Pedras e peças só se tocam pelos lados.
    .name = ortogonal
option-combine-turns = Turnos de construção
option-combine-turns-number =
    { $count ->
        [0] O { last-phase } começa assim que a colocação termina.
        [one] Cada lado tem { $count } turno para construir seu exército.
       *[other] Cada lado tem { $count } turnos para construir seu exército.
    }
option-combine-turns-auto = Cada lado tem três turnos de construção para cada dois de colocação das pretas.
    .name = auto
option-fission = Fissão
option-fission-none = Uma combinação sempre tem um único resultado.
    .name = nenhuma
option-fission-free = Pedras e peças podem virar quaisquer outras que tenham os mesmos wazires e ferzes.
    .name = livre
option-fission-exchange = Duas pedras ou peças podem virar outras duas.
    .name = troca
option-fission-regroup = Três ou mais pedras ou peças podem virar outras três ou mais.
    .name = reagrupamento
option-fission-spill = Uma peça nova pode deixar para trás as pedras que sobram.
    .name = sobra
option-fission-split = Uma peça ou pilha pode se dividir em várias.
    .name = divisão
option-catalyst = Catalisadores
option-catalyst-yes = Suas outras pedras e peças podem ligar uma cadeia sem ser consumidas.
    .name = sim
option-catalyst-no = Tudo o que está na cadeia é consumido.
    .name = não
option-build-order = Ordem de construção
option-build-order-free = Depois do rei, as peças podem ser construídas em qualquer ordem.
    .name = livre
option-build-order-ladder = Para construir uma peça, você precisa de uma do tamanho logo abaixo, ou maior, além do rei.
    .name = progressiva
option-sliders = Peças deslizantes
option-sliders-full = Não há bispos nem torres de nove casas.
    .name = sem limite
option-sliders-nine = Há bispos e torres de nove casas, e cada deslize ilimitado custa uma pedra a mais.
    .name = nove
option-atoms = Pedras soltas
option-atoms-passive = No { last-phase }, as pedras soltas se movem e bloqueiam, mas nunca capturam nem dão xeque.
    .name = passivas
option-atoms-retaliate = No { last-phase }, uma pedra solta só captura a peça que acabou de capturar outra pedra.
    .name = retaliam
option-atoms-capture = No { last-phase }, as pedras soltas capturam e dão xeque como qualquer peça.
    .name = capturam
option-atoms-removed =
    { $lineUp ->
        [yes] Pedras soltas e pilhas sem lugar entre os peões saem quando o { last-phase } começa.
       *[no] Pedras soltas e pilhas saem do tabuleiro quando o { last-phase } começa.
    }
    .name = saem
option-pawn-steps = Passos do peão
option-pawn-steps-number =
    { $count ->
        [1] O peão sempre avança uma casa por vez.
       *[other] Na própria base, o peão pode avançar até { $count } casas.
    }
option-pawn-zone = Zona dos peões
option-pawn-zone-half = Os peões são construídos na sua metade do tabuleiro e ficam nela até o { last-phase } começar.
    .name = metade
option-pawn-zone-anywhere = Os peões podem ser construídos em qualquer lugar, menos na última fileira.
    .name = livre
option-promotion = Promoção
option-promotion-army = O peão é promovido a um tipo de peça que seu exército já teve.
    .name = exército
option-promotion-any = O peão é promovido a qualquer tipo de peça que se possa construir.
    .name = qualquer
option-grace = Carência
option-grace-number =
    { $count ->
        [0] Pode-se dar xeque desde o primeiro lance do { last-phase }.
        [one] Por { $count } turno no início do { last-phase }, nenhum lado pode dar xeque.
       *[other] Por { $count } turnos no início do { last-phase }, nenhum lado pode dar xeque.
    }
option-schedule = Fases
option-schedule-phases = Primeiro se colocam as pedras, depois se constroem as peças, e então se joga { last-phase }.
    .name = separadas
option-schedule-together = Há uma só fase: em qualquer turno se pode colocar, construir ou mover.
    .name = juntas
option-combine-from = Construção antecipada
option-combine-from-number =
    { $count ->
        [0] Desde o início, pode-se mover ou construir em vez de colocar.
        [one] Depois de { $count } pedra, pode-se mover ou construir em vez de colocar.
       *[other] Depois de { $count } pedras, pode-se mover ou construir em vez de colocar.
    }
option-combine-from-none = Nada se move nem é construído até o fim da colocação.
    .name = não
option-combine-until = Construção tardia
option-combine-until-number =
    { $count ->
        [0] A construção termina quando o { last-phase } começa.
        [one] Ainda se pode construir por { $count } turno de { last-phase }.
       *[other] Ainda se pode construir por { $count } turnos de { last-phase }.
    }
option-combine-until-always = Pode-se construir durante todo o { last-phase }.
    .name = sempre
option-chess-fission = Fissão no { last-phase }
option-chess-fission-yes = As regras de fissão valem também no { last-phase }.
    .name = sim
option-chess-fission-no = No { last-phase }, uma combinação sempre tem um único resultado.
    .name = não
option-quiet-turns = Limite sem progresso
option-quiet-turns-number =
    Após { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    } de cada lado sem captura, lance de peão, colocação ou reposição, a partida empata.
quiet-turns-end-drops = O mesmo número de turnos sem colocar pedras encerra a colocação.
option-castling = Roque
option-castling-yes = Um rei que não se moveu pode rocar com uma torre que não se moveu, na mesma fileira, a três ou mais colunas dele.
    .name = sim
option-castling-no = Não há roque.
    .name = não
option-territory = Território
option-territory-none = Os pontos vazios não valem nada.
    .name = nenhum
option-territory-filled = No fim da colocação, cada ponto vazio recebe uma pedra do lado mais próximo.
    .name = preenchido
option-cap = Limite
option-cap-number =
    { $shared ->
        [yes]
            { $ownCaps ->
                [yes] Você e o adversário, juntos, podem ter no máximo { $count } de cada peça, salvo as que têm limite próprio.
               *[no] Você e o adversário, juntos, podem ter no máximo { $count } de cada peça.
            }
       *[no]
            { $ownCaps ->
                [yes] Você pode ter no máximo { $count } de cada peça, salvo as que têm limite próprio.
               *[no] Você pode ter no máximo { $count } de cada peça.
            }
    }
option-cap-none =
    { $ownCaps ->
        [yes] Só são limitadas as peças que têm limite próprio.
       *[no] Você pode ter qualquer quantidade de cada peça.
    }
    .name = nenhum
option-march = Marcha
option-march-anywhere = Antes do { last-phase }, uma peça pronta pode ir a qualquer lugar.
    .name = livre
option-march-half = Antes do { last-phase }, uma peça pronta só pode ir para a sua metade do tabuleiro.
    .name = metade
option-march-none = Uma peça pronta fica parada até o { last-phase } começar.
    .name = nenhuma
option-extra-stones = Pedras de handicap
option-extra-stones-number =
    { $count ->
        [0] Nenhum lado tem pedras a mais.
        [one] Como handicap, as pretas começam com { $count } pedra a mais.
       *[other] Como handicap, as pretas começam com { $count } pedras a mais.
    }
option-extra-turns = Turnos de handicap
option-extra-turns-number =
    { $count ->
        [0] Os dois lados têm o mesmo número de turnos para construir.
        [one] Como handicap, as pretas constroem primeiro, com { $count } turno a mais.
       *[other] Como handicap, as pretas constroem primeiro, com { $count } turnos a mais.
    }
option-set = Peças
option-set-chess = As pedras viram peças de xadrez.
    .name = xadrez
option-set-shogi = As pedras viram peças de shogi. As capturadas podem ser repostas, e a maioria é promovida na base inimiga.
    .name = shogi
option-draws = Empates
option-draws-automatic = A partida termina se uma posição fica se repetindo, ou se restam só os reis.
    .name = automáticos
option-draws-claimed = A partida segue após uma repetição ou só com os reis, até os jogadores a encerrarem.
    .name = a pedido
option-line-up = Alinhamento
option-line-up-yes = Quando o { last-phase } começa, suas peças recuam para a sua borda, e as pedras que sobram viram peões à frente delas.
    .name = sim
option-line-up-no = O xadrez começa com as peças onde estiverem.
    .name = não
option-shared-caps = Limites compartilhados
option-shared-caps-yes = Os limites somam as peças dos dois lados: o que o adversário construiu, você não pode mais construir.
    .name = sim
option-shared-caps-no = O limite conta as peças de cada lado em separado.
    .name = não
option-safe-home = Bases seguras
option-safe-home-yes = Sua base é sua: no fim da colocação, você fica com todos os pontos vazios dela.
    .name = sim
option-safe-home-no = Os pontos vazios de uma base vão para o lado mais próximo, como os outros.
    .name = não
options-section-game = O jogo
options-section-drop = Colocação das pedras
options-section-combine = Construção
options-section-chess = { last-phase-title }
