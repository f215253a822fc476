error-game-over = A partida terminou.
error-not-bare-king = Ficar sem tempo só dá empate contra um rei sozinho.
error-game-too-long = Uma partida pode ter no máximo { $limit } ações, contando as variantes.
error-too-many-variations = Uma partida pode ter no máximo { $limit } ações a partir da mesma posição. Exclua uma variante antes.
error-off-board = essa casa não existe neste tabuleiro
error-empty-square = Não há nada em { $square }.
error-not-yours = O que está em { $square } não é seu: é a vez das { side.lower }.
error-occupied = A casa { $square } está ocupada.
error-drops-over = A colocação terminou.
error-pair-unfinished = Termine seu par primeiro: coloque a segunda pedra ou abra mão dela.
error-home-stone-owed = Uma pedra de cada par deve ficar na sua base.
error-enemy-home = Você não pode colocar pedras na base do adversário.
error-suicide = Uma pedra em { $square } seria capturada na hora: o grupo dela ficaria sem liberdades.
error-ko = Isso retomaria o ko imediatamente. Jogue em outro lugar neste turno.
error-superko = Isso repetiria uma disposição anterior de pretas e brancas, o que o superko proíbe.
error-no-passing = Não se pode passar depois que o { last-phase } começa.
error-still-dropping = Ainda não se move nem se constrói nada: as pedras ainda estão sendo colocadas.
error-pile-cannot-move = Uma pilha nunca se move.
error-king-must-wait = O rei fica parado até o { last-phase } começar.
error-piece-must-wait = Uma peça pronta fica parada até o { last-phase } começar.
error-march-zone = Até o { last-phase } começar, uma peça pronta só se move para a sua metade do tabuleiro.
error-out-of-reach = { FORM($piece, "opening") } em { $from } não alcança { $to }.
error-blocked = O caminho de { $from } a { $to } está bloqueado.
error-no-capture-yet = Nenhum movimento captura até o { last-phase } começar.
error-passive-atom = Pedras soltas não capturam neste jogo.
error-no-retaliation = Uma pedra só captura a peça que acabou de capturar outra pedra.
error-kingless-capture = Seus movimentos não capturam enquanto você não construir seu rei.
error-pawn-needs-victim = O peão só anda na diagonal para capturar.
error-pawn-zone = O peão deve ser construído na sua metade do tabuleiro e ficar nela até o { last-phase } começar.
error-pawn-on-last-rank = O peão não pode ser construído na última fileira, nem ir para lá antes de o { last-phase } começar.
error-promotion-needed = O peão que chega à última fileira deve ser promovido: escolha uma peça.
error-not-a-promotion = Só é promovido o peão que chega à última fileira.
error-bad-promotion = { FORM($piece, "opening") } não está entre as opções de promoção do seu peão.
error-nothing-to-promote-to = Não há peça para promover este peão, então ele não pode entrar na última fileira.
error-king-in-check = { FORM($piece, "opening") } em { $square } daria xeque no seu rei.
error-king-open-to-retaliation = A pedra em { $square } poderia capturar seu rei em retaliação.
error-truce =
    { $linedUp ->
        [yes] Nenhum rei pode ser atacado antes de o { last-phase } começar, e { FORM($piece, "definite") } em { $square } atacaria o das { side.lower } após o alinhamento.
       *[no] Nenhum rei pode ser atacado antes de o { last-phase } começar, e { FORM($piece, "definite") } em { $square } atacaria o das { side.lower }.
    }
error-grace = Você ainda não pode dar xeque: o { last-phase } começa com uma breve carência para os dois reis.
error-combining-over = O tempo de construir acabou.
error-combining-in-check = Você não pode construir estando em xeque.
error-no-adjacency = Neste jogo se constrói empilhando: mova uma pedra ou peça para cima de outra.
error-no-stacking = Neste jogo não se empilha: constrói-se com uma cadeia de pedras que se tocam.
error-no-catalysts = Este jogo não tem catalisadores.
error-lone-catalysis = Um catalisador só serve para ligar, e uma pedra ou peça sozinha não precisa de ligação.
error-unit-count = Uma combinação usa de 1 a 12 pedras ou peças, forma de 1 a 12 e tem no máximo 12 catalisadores.
error-repeated-square = A casa { $square } foi usada duas vezes.
error-king-cannot-combine = Depois de construído, o rei não entra em combinações.
error-not-touching = Elas não formam uma cadeia contínua.
error-atoms-mismatch = Aqui há { $held }, mas isso exige exatamente { $needed }.
error-pile-too-large = Uma pilha comporta no máximo 12 pedras.
error-nothing-changes = Isso só daria o mesmo que você já tem.
error-piece-to-piece = Uma peça não pode simplesmente virar outra: combine-a com alguma coisa.
error-fission-forbidden =
    { $phase ->
        [drop] Durante a colocação, uma combinação só pode { $allowed }.
        [combine] Durante a construção, uma combinação só pode { $allowed }.
        [chess] Durante o { last-phase }, uma combinação só pode { $allowed }.
       *[none] Neste jogo, uma combinação só pode { $allowed }.
    }
error-king-first = Sua primeira peça deve ser o rei, que custa { $cost }.
error-second-king = Você só pode ter um rei.
error-not-in-this-game = Não se pode construir { FORM($piece, "definite") } neste jogo.
error-cap-reached =
    { $shared ->
        [yes] { FORM($piece, "opening") } tem limite neste jogo: você e o adversário, juntos, podem ter no máximo { $cap }.
       *[no] { FORM($piece, "opening") } tem limite neste jogo: você pode ter no máximo { $cap }.
    }
error-pawns-line-up = Neste jogo não se constroem peões: as pedras que sobram viram peões quando o { last-phase } começa.
error-camp-full = Suas peças precisam caber atrás dos peões, onde há lugar para { $squares }.
error-ladder = Para construir { FORM($piece, "definite") }, você já precisa ter uma peça de { $size } pedras ou mais, além do rei.
error-atoms-removed = As pedras soltas e as pilhas saíram da partida: agora só se podem formar peças.
error-bad-placement = Nada novo pode ficar em { $square }. O que você constrói fica onde estavam as pedras, e só ocupa casas vazias vizinhas se faltar espaço.
error-meeting-square-empty = O que você constrói deve ficar em { $square }, onde as duas se encontram.
error-no-room = Há poucas casas livres aqui para tantos resultados.
error-no-such-piece = Nenhuma peça é feita de { $atoms }.
error-missing-prerequisite = Para construir { FORM($piece, "definite") }, você precisa ter antes: { $needs }.
error-no-castling-right = Para rocar, você precisa de um rei e uma torre que não se moveram, a três ou mais colunas de distância.
error-castling-in-check = Você não pode rocar estando em xeque.
error-castling-through-check = Você não pode rocar passando por um xeque: seu rei seria atacado em { $square }.
error-move-only = { FORM($piece, "opening") } pode ir para { $to }, mas não capturar ali.
error-capture-only = { FORM($piece, "opening") } só vai para { $to } capturando.
error-no-screen = { FORM($piece, "opening") } não tem o que pular para chegar a { $to }.
error-not-in-hand = Você não tem { FORM($piece, "bare") } na mão.
error-dead-end = Sem promoção, { FORM($piece, "definite") } nunca poderia sair de { $square }.
error-two-pawns = Você já tem um peão nessa coluna, em { $square }.
error-pawn-drop-mate = Você não pode dar xeque-mate repondo um peão.
error-outside-zone = Uma peça só é promovida em um lance que começa ou termina na base do adversário.
error-no-promotion-yet = Não há promoção antes de as peças estarem construídas.
error-wrong-promotion =
    { $promoted ->
        [none] { FORM($piece, "opening") } não tem promoção.
       *[other] { FORM($piece, "opening") } só pode virar { FORM($promoted, "bare") }.
    }
combination-fusion = formar uma única peça
combination-spill = formar uma peça e deixar as pedras que sobram
combination-exchange = transformar duas pedras ou peças em outras duas
combination-regroup = transformar três ou mais pedras ou peças em três ou mais
combination-split = desmontar uma peça ou pilha
