ladder-title = Escalada
ladder-opponents = Adversários
ladder-facts = Nível { $level } · { $style } · { $rating }
ladder-play = Enfrentar { $name }
ladder-meet = Conhecer { $name }
ladder-beaten = Vencido
ladder-next = A seguir
ladder-new-pieces =
    { $count ->
        [one] Uma peça nova, para os dois lados
       *[other] Peças novas, para os dois lados
    }
ladder-rated = Qualquer vitória faz você subir na Escalada. A partida também vale rating, a menos que você use uma dica, Desfazer ou um exército pronto, ou deixe o computador jogar por você.
ladder-own-rating = Seu rating é de cerca de { $rating }.
ladder-rules-title = { $preset } com as peças de { $name }
ladder-rung-1 = Seixo veio rolando da praia hoje cedo e já fica feliz só de jogar. Larga as peças por aí.
    .game = A modalidade é Iniciante, com as peças do xadrez comum.
ladder-rung-2 = Giz puxa briga com cada pedra que você coloca. Captura tudo o que você deixa, mas quase não olha para as suas ameaças.
    .game = A modalidade é Iniciante, com mais duas peças.
ladder-rung-3 = Ardósia não sai de baixo do próprio telhado e constrói um pouco de tudo. Confere o seu próximo lance, quase sempre.
    .game = A modalidade é Iniciante, com as peças de Giz e mais três.
ladder-rung-4 = Sílex solta faíscas com peças que saltam e despreza as que deslizam. Adora garfos, mas também cai neles.
    .game = A modalidade é Iniciante, com as peças de Ardósia e mais duas.
ladder-rung-5 = Mármore usa coroa e não tolera outra. Marcha contra o seu rei e raramente erra feio, então você vai precisar de um plano.
    .game = A modalidade é Iniciante, com as peças de Sílex e mais duas.
ladder-rung-6 = Granito constrói poucas peças, pesadas como ele. Deixe uma das suas sem defesa, e já era.
    .game = A modalidade é Draft: 9×9, com uma só peça de cada tipo para os dois, e novos custos.
ladder-rung-7 = Jade nunca desliza quando pode dar o bote, e antes calcula vários lances.
    .game = A modalidade é Draft, com mais duas peças.
ladder-rung-8 = Diamante não tem manias nem piedade. Não há nada mais duro na Escalada.
    .game = A modalidade é Draft, com as peças de Jade e mais duas.
rating-provisional = { $rating }?
rating-rated = Esta partida vale rating. O seu é de cerca de { $rating }.
rating-rises = Seu rating sobe { $points } e vai para { $rating }.
rating-falls = Seu rating cai { $points } e vai para { $rating }.
rating-stays = Seu rating continua em { $rating }.
rating-played-on = Só o primeiro desfecho desta partida conta para o seu rating.
rating-not-chess = O rating do goChess não é comparável ao do xadrez.
rating-unrated = Sem rating
rating-unrated-hint = Não vale rating: você usou uma dica.
rating-unrated-takeback = Não vale rating: você desfez uma ação.
rating-unrated-delegation = Não vale rating: o computador jogou por você.
rating-unrated-armies = Não vale rating: você abriu Exércitos prontos.
rating-unrated-analysis = Não vale rating: a partida foi analisada antes do fim.
rating-unrated-seats = Não vale rating: os jogadores foram trocados.
rating-unrated-elsewhere = Não vale rating: parte da partida foi jogada em outro lugar, ou antes de haver rating.
rating-unrated-handicap = Não vale rating: esta partida tem handicap.
rating-unrated-position = Não vale rating: esta partida não começou com o tabuleiro vazio.
rating-unrated-rules = Não vale rating: só contam a Escalada, e Iniciante ou Draft contra o estilo Clássico.
progress-title = Progresso
progress-unsaved = Seus resultados valem só para esta visita. { $reason }
progress-kept = Seu progresso fica guardado neste navegador e nos backups, mesmo que você exclua as partidas.
progress-game-rating = Rating em partidas
progress-rated-games =
    { $count ->
        [0] Você ainda não terminou uma partida valendo rating.
        [one] Após { $count } partida valendo rating.
       *[other] Após { $count } partidas valendo rating.
    }
progress-puzzle-rating = Rating em problemas
progress-puzzles-solved =
    { $tried ->
        [0] Você ainda não tentou nenhum problema.
       *[other] Resolvidos de primeira: { $solved } de { $tried }.
    }
progress-to-puzzles = Resolver problemas
progress-provisional = A interrogação some quando o rating se estabilizar.
progress-graph = O rating foi de { $first } a { $last }. O mais alto foi { $best }.
progress-results = Contra o computador
progress-tally =
    { $won ->
        [0] { $won } vitórias
        [one] { $won } vitória
       *[other] { $won } vitórias
    }, { $drawn ->
        [0] { $drawn } empates
        [one] { $drawn } empate
       *[other] { $drawn } empates
    }, { $lost ->
        [0] { $lost } derrotas
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }
progress-game-won = Vitória contra { $name }
progress-game-drawn = Empate com { $name }
progress-game-lost = Derrota para { $name }
progress-phases = Fase por fase
progress-phase-drop = Colocação
    .measure = Quem terminou com mais pedras
progress-phase-combine = Construção
    .measure = Quem construiu o exército mais forte
progress-phase-chess = Xadrez
    .measure = Quem capturou mais material
progress-pieces = Suas melhores peças
    .about = Seu aproveitamento nas partidas em que teve cada uma.
progress-piece =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $captures ->
        [0] { $captures } capturas
        [one] { $captures } captura
       *[other] { $captures } capturas
    }
