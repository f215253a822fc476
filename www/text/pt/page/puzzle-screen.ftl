puzzle-title = Problemas
puzzle-loading = Carregando os problemas…
puzzle-not-loaded = Não foi possível carregar os problemas. Verifique sua conexão.
puzzle-load-again = Tentar de novo
puzzle-missing = Este endereço não leva a nenhum dos problemas. Os que vêm das partidas de alguém só abrem no navegador dessa pessoa.
puzzle-start = Resolver problemas
puzzle-intro = Problemas de todas as fases, escolhidos para o seu nível.
puzzle-tally = Você resolveu { $solved } de { $tried } na primeira tentativa.
puzzle-rating-note = Este não é um rating de xadrez.
puzzle-rating = Seu rating
puzzle-rating-settled = { $rating }
puzzle-rating-provisional = { $rating }?
puzzle-change-up = +{ $points }
puzzle-change-down = −{ $points }
puzzle-daily = Problema do dia
    .about = O mesmo para todos
puzzle-streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
puzzle-again = Segunda chance
    .none = Os problemas que você erra voltam aqui.
    .due =
        { $count ->
            [one] { $count } problema que você errou está de volta.
           *[other] { $count } problemas que você errou estão de volta.
        }
    .later =
        { $days ->
            [1] Nenhum hoje. O próximo volta amanhã.
           *[other] Nenhum hoje. O próximo volta em { $days } dias.
        }
puzzle-personal = Das suas partidas
    .about = Revise uma partida e tente corrigir um dos seus erros. Ele fica guardado aqui como problema.
puzzle-learned = Este você já aprendeu.
puzzle-delete = Excluir o problema de { $date }
puzzle-deleted = O problema foi excluído.
puzzle-undelete = Desfazer
puzzle-tried = { $tried }/{ $count }
puzzle-section-drops = Colocação
puzzle-section-building = Construção
puzzle-section-mates = Mates
puzzle-section-tactics = Tática
puzzle-section-by-piece = Por peça
puzzle-section-by-shogi-piece = Por peça de shogi
puzzle-theme-drops = Colocação
    .about = Qualquer problema com pedras.
puzzle-theme-capture = Captura
    .about = Feche a última saída de um grupo.
puzzle-theme-ladder = Escada
    .about = Cada pedra deixa o grupo com uma só saída.
puzzle-theme-double-atari = Ameaça dupla
    .about = Uma pedra ameaça dois grupos.
puzzle-theme-save = Resgate
    .about = Salve um grupo em perigo.
puzzle-theme-cut = Corte
    .about = Uma pedra mantém dois grupos separados.
puzzle-theme-largest-point = Maior ponto
    .about = Ache o ponto que vale mais.
puzzle-theme-building = Construção
    .about = Qualquer problema sobre formar peças.
puzzle-theme-army = Monte este exército
    .about = Reparta as pedras para que cada peça tenha as suas.
puzzle-theme-deny = Chegue primeiro
    .about = Fique com a peça de que o adversário precisa.
puzzle-theme-mate = Mate
    .about = Em qualquer número de lances.
puzzle-theme-mate-in-1 = Mate em 1
    .about = Liquide a partida já.
puzzle-theme-mate-in-2 = Mate em 2
    .about = Um lance, e toda defesa perde.
puzzle-theme-mate-in-3 = Mate em 3
    .about = Veja três lances à frente.
puzzle-theme-chess = Xadrez
    .about = Qualquer problema com os exércitos no tabuleiro.
puzzle-theme-shogi = Shogi
    .about = Qualquer problema com as peças do goShogi.
puzzle-theme-material = Ganho de material
    .about = Saia da disputa com mais.
puzzle-theme-fork = Garfo
    .about = Uma peça ataca duas de uma vez.
puzzle-theme-skewer = Espeto
    .about = Uma peça tem de sair da frente, e a de trás cai.
puzzle-theme-discovered-attack = Ataque descoberto
    .about = Uma peça se move e abre caminho para outra.
puzzle-theme-sacrifice = Sacrifício
    .about = Entrega-se uma peça por algo maior.
puzzle-theme-quiet-move = Lance tranquilo
    .about = A chave parece inofensiva, mas não tem resposta.
puzzle-theme-promotion = Promoção
    .about = Uma promoção decide.
puzzle-theme-from-hand = Da mão
    .about = Uma peça capturada volta ao jogo.
puzzle-theme-fairy-piece = Peça de fantasia
    .about = Quem resolve é uma peça que o xadrez não tem.
puzzle-goal-mate =
    .task = Mate em { $turns }
    .text = Jogam as { side.lower }.
puzzle-goal-material =
    .task = Ganhe material
    .text = Jogam as { side.lower }. Ache o único jeito de ganhar o máximo.
puzzle-goal-capture =
    .task =
        { $turns ->
            [one] Capture com uma pedra
           *[other] Capture com até { $turns } pedras
        }
    .text =
        { $marked ->
            [one] Jogam as { side.lower }. Capture a pedra circulada, em { $squares }.
           *[other] Jogam as { side.lower }. Capture qualquer uma das pedras circuladas: { $squares }.
        }
puzzle-goal-save =
    .task =
        { $marked ->
            [one] Salve sua pedra
           *[other] Salve suas pedras
        }
    .text =
        { $marked ->
            [one] Jogam as { side.lower }. A pedra circulada em { $squares } está em perigo.
           *[other] Jogam as { side.lower }. As pedras circuladas estão em perigo: { $squares }.
        }
puzzle-goal-point =
    .task = Ache o melhor ponto
    .text = Jogam as { side.lower }. Um ponto vale claramente mais que os outros.
puzzle-goal-army =
    .task = Monte este exército
    .text = Reparta as pedras soltas das { side.lower } entre estas peças, em qualquer ordem.
puzzle-goal-deny =
    .task = Chegue primeiro
    .text = Com as { side.lower }, construa a maior peça que o adversário poderia construir em seguida. Só um de vocês pode tê-la.
puzzle-goal-better =
    .task = Jogue melhor que na partida
    .text = Jogam as { side.lower }. Foi aqui que você errou.
puzzle-all = Todos os problemas
puzzle-status-rated = Vale rating
puzzle-status-unrated = Não vale rating
puzzle-status-repeat = Já tentado, não vale rating
puzzle-recent = Seus últimos resultados
    .open = Abrir este problema de novo
puzzle-solution = Solução
puzzle-skip = Pular
puzzle-right = Isso mesmo. Continue.
puzzle-ending-solved = Resolvido
puzzle-ending-hinted = Resolvido com dica
puzzle-ending-failed = Enfim resolvido
puzzle-ending-shown = A solução
puzzle-next = Próximo problema
puzzle-returns =
    { $days ->
        [0] Ele volta hoje.
        [1] Ele volta amanhã.
       *[other] Ele volta em { $days } dias.
    }
puzzle-about = Dificuldade { $rating }. { $themes }.
puzzle-address = Endereço deste problema
puzzle-copy = Copiar link
puzzle-spoken-ending = { $verdict }.
puzzle-spoken-rating = Seu rating em problemas é { $rating }, uma variação de { $change }.
puzzle-nudge-move = Olhe para { FORM($piece, "definite") } em { $square }.
puzzle-nudge-hand = Use { FORM($piece, "definite") } da sua mão.
puzzle-nudge-army = Comece com { FORM($piece, "definite") }.
puzzle-nudge-build = A peça é feita de { $stones } pedras.
puzzle-nudge-drop = Procure na coluna { $file }.
puzzle-nudge-pass = Ainda há algo que valha a pena fazer?
puzzle-wrong-gives-up = Não precisa parar aqui. Peça uma dica.
puzzle-wrong-ends = Isso encerra a partida sem vitória.
puzzle-wrong-no-check = Isso não é xeque.
puzzle-wrong-only-check = Xeque, mas não mate.
puzzle-wrong-no-mate = Isso não força o mate a tempo.
puzzle-wrong-slow = Isso também dá mate, mas demora mais.
puzzle-wrong-mated = Assim você leva mate.
puzzle-wrong-no-gain = Isso deixa a chance escapar.
puzzle-wrong-small-gain = Dá para ganhar mais que isso.
puzzle-wrong-point = Outro ponto vale claramente mais.
puzzle-wrong-no-capture = Isso não captura uma pedra circulada.
puzzle-wrong-capture = Isso não as pega a tempo.
puzzle-wrong-save = Isso não as salva.
puzzle-wrong-no-build = Isso não constrói nada.
puzzle-wrong-piece-army = { FORM($piece, "opening") } não faz parte deste exército. Recomece.
puzzle-wrong-piece-deny = { FORM($piece, "opening") } não é a maior peça que o adversário poderia construir.
puzzle-wrong-uses-piece = Isso consome uma peça pronta. Recomece, só com pedras soltas.
puzzle-wrong-stones = Agora não dá para construir { FORM($lost, "definite") }. Recomece, com outras pedras.
puzzle-wrong-as-in-game = Foi isso que você jogou na partida.
puzzle-wrong-better = A revisão achou algo claramente melhor.
puzzle-backup-attempts =
    { $count ->
        [0] { $count } tentativas em problemas
        [one] { $count } tentativa em problema
       *[other] { $count } tentativas em problemas
    }
puzzle-backup-personal =
    { $count ->
        [0] { $count } problemas
        [one] { $count } problema
       *[other] { $count } problemas
    } das suas partidas
