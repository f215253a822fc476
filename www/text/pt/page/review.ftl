review-title = Revisão
review-progress = Posições revisadas
review-close = Fechar a revisão
review-previous = Erro anterior
review-next = Próximo erro
review-go-on = Continuar
review-summary = Resumo
review-failed = O computador não consegue revisar. { $cause }
review-mistake = Erro { $number } de { $count }
review-mistakes =
    { $count ->
        [0] { $count } erros
        [one] { $count } erro
       *[other] { $count } erros
    }
review-moment = Momento da partida
review-after =
    Após { $count ->
        [0] { $count } ações
        [one] { $count } ação
       *[other] { $count } ações
    }
review-after-evaluated = { review-after }: { $evaluation }
review-accuracy = Precisão
review-percent = { $percent }%
review-cost = −{ $percent }%
review-deciding = O que decidiu a partida
review-gravest = Os piores erros até agora
review-no-moments = O computador não achou nenhum erro que saiba explicar.
review-played = { $action } As chances das { side.lower } caíram de { $before }% para { $after }%.
review-better = Melhor: { $action } ({ $percent }%)
review-worse-line = O que poderia vir
review-better-line = A linha melhor
review-try-again = Tentar de novo
review-show-answer = Ver a resposta
review-retry-task = Ache algo melhor para as { side.lower }.
review-retry-judging = Vejamos…
review-retry-best = Sim, é o melhor. { $action } ({ $percent }%)
review-retry-good = Sim, também é bom. { $action } ({ $percent }%)
review-retry-same = Foi isso que se jogou. Tente outra coisa.
review-retry-bad = Isso não: deixa as { side.lower } com { $percent }%. Tente outra coisa.
review-kept = Esta posição foi guardada em Problemas.
review-won = { side } vencem
review-wins-in = { side } vencem em { $turns }
review-level = Equilíbrio
review-ahead = { side } { $percent }%
review-stones =
    { $count ->
        [0] { $count } pedras
        [one] uma pedra
       *[other] { $count } pedras
    }
review-pieces =
    { $count ->
        [one] { FORM($piece, "definite") }
       *[other] { $count } × { FORM($piece, "bare") }
    }
review-stone-on-square = a pedra em { $square }
review-group = { $pieces } em { $squares }
review-large-group = { $pieces } ({ $square } e outras)
review-loses-at-once = Isso perde a partida na hora. { $reason }
review-draws-at-once = Isso empata a partida na hora. { $reason }
review-no-king = Na linha que se segue, as { side.lower } não conseguem um rei a tempo.
review-allows-mate = Isso permite mate em { $turns }.
review-allows-win =
    Isso permite uma vitória forçada em { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
review-misses-mate = Isso deixa escapar um mate em { $turns }.
review-misses-win =
    Isso deixa escapar uma vitória forçada em { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
review-short-of-king = Com isso, as { side.lower } ainda precisam de { $missing } para o rei.
review-will-hang =
    Do jeito que está, { FORM($piece, "definite") } em { $square } vai ficar { FORM($piece, "gender") ->
        [feminine] pendurada
       *[other] pendurado
    } quando o { last-phase } começar.
review-spoils-build = Isso consome o que havia em { $squares }, que poderia ajudar a formar { $pieces }.
review-idle-drop = Isso abre mão de uma pedra, e cada pedra reforça o exército.
review-misses-capture = Isso perde a chance de capturar { $group }.
review-misses-gain = Isso deixa escapar uma linha que ganha { $won }.
review-misses-trade = Isso deixa escapar uma linha que entrega { $lost } e ganha { $won }.
review-misses-promotion = Isso deixa escapar uma linha que promove em { $square }.
review-loses = Após { $reply }, as { side.lower } acabam perdendo { $lost }.
review-loses-trade = Após { $reply }, as { side.lower } acabam perdendo { $lost } e só ganham { $won }.
review-group-in-danger = Isso deixa { $group } em risco de captura.
review-stones-lost = As { side.lower } agora podem esperar { $ours } pedras contra { $theirs }, em vez de { $oursBetter } contra { $theirsBetter }.
review-worse-army =
    O melhor exército das { side.lower } agora tem { $others }, em vez de ter { $pieces }: cerca de { $pawns ->
        [one] um peão
       *[other] { $pawns } peões
    } a menos.
review-smaller-army =
    O melhor exército das { side.lower } agora fica sem { $pieces } e vale cerca de { $pawns ->
        [one] um peão
       *[other] { $pawns } peões
    } a menos.
review-builds-nothing = Isso não constrói nada, quando dava para construir { $pieces }.
review-taken-in-atari = Isso deixa { $group } em atari, e as { side.lower } capturam em { $square }.
review-hangs =
    { FORM($piece, "opening") } fica { FORM($piece, "gender") ->
        [feminine] pendurada
       *[other] pendurado
    } em { $square }: as { side.lower } capturam com { FORM($attacker, "definite") } de { $from }.
review-hangs-after-line-up =
    Após o alinhamento, { FORM($piece, "definite") } fica { FORM($piece, "gender") ->
        [feminine] pendurada
       *[other] pendurado
    } em { $square }: as { side.lower } capturam com { FORM($attacker, "definite") } de { $from }.
review-left-hanging =
    Isso deixa { FORM($piece, "definite") } { FORM($piece, "gender") ->
        [feminine] pendurada
       *[other] pendurado
    } em { $square }: as { side.lower } capturam com { FORM($attacker, "definite") } de { $from }.
review-given-away = Isso entrega { FORM($piece, "definite") } para ganhar { $won }: as { side.lower } capturam com { FORM($attacker, "definite") } de { $from }.
review-fork = Isso permite um garfo: { FORM($attacker, "definite") } das { side.lower } vai para { $square } e ataca { $pieces }.
review-fork-by-drop = Isso permite um garfo: as { side.lower } repõem { FORM($attacker, "definite") } em { $square } e atacam { $pieces }.
review-allows-promotion = Isso deixa as { side.lower } promoverem em { $square }.
review-group-escapes = Isso deixa as { side.lower } salvarem { $group }.
review-gives-ground = Isso cede às { side.lower } o terreno em { $squares }.
review-pass-gives-ground = Isso abre mão de uma pedra e cede às { side.lower } o terreno em { $squares }.
review-loses-race = Isso deixa as { side.lower } pegarem primeiro { FORM($piece, "definite") } que restava.
review-enemy-army = O melhor exército das { side.lower } agora tem { $pieces }, em vez de ter { $others }.
