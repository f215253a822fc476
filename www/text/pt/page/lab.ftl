lab-title = Laboratório
lab-form = O que testar
lab-about = O computador joga contra si mesmo com quaisquer regras, e o laboratório relata o que acontece.
lab-rules = Regras
lab-edit-rules = Editar…
lab-compare = Comparar
lab-compare-nothing = Nada
lab-compare-rules = Outras regras
lab-compare-option = Valores de uma opção
lab-compare-phases = Quanto vale cada fase
lab-compare-kinds = Exércitos de um só tipo
lab-second-rules = Comparar com
lab-values = Valores
lab-option-and-values = Opção e valores
lab-games = Partidas
lab-games-heading = Partidas
lab-players = Força, semente e desafiante
lab-nodes = Nós
lab-level = Nível
lab-seed = Semente
lab-about-nodes = Os nós são as posições examinadas a cada ação: com mais, o jogo é mais forte e mais lento. A mesma semente gera as mesmas partidas.
lab-challenger-level = Nível do desafiante
lab-same-level = igual
lab-challenger-builds = O desafiante constrói
lab-about-challenger = O desafiante alterna brancas e pretas contra o jogador habitual. O que ele constrói é indicado por códigos, como FN+Q, not-FN+Q ou none.
lab-start = Começar
lab-stop = Parar
lab-play-more = Jogar mais
lab-open = Abrir relatórios…
lab-differs = O relatório foi feito com outras configurações, então não dá para somar a ele partidas com estas.
lab-use-settings = Usar as do relatório
lab-working = Processando
lab-games-played = Partidas jogadas
lab-progress =
    { $total ->
        [one] { $done } de { $total } partida
       *[other] { $done } de { $total } partidas
    }
lab-progress-seconds =
    { $seconds ->
        [0] { lab-progress }, faltam cerca de { $seconds } segundos
        [one] { lab-progress }, falta cerca de { $seconds } segundo
       *[other] { lab-progress }, faltam cerca de { $seconds } segundos
    }
lab-progress-minutes =
    { $minutes ->
        [one] { lab-progress }, falta cerca de { $minutes } minuto
       *[other] { lab-progress }, faltam cerca de { $minutes } minutos
    }
lab-status-playing = Jogando.
lab-status-working = Processando.
lab-status-report =
    O relatório tem { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }.
lab-bad-number = “{ $field }” deve ser um número inteiro de { $min } a { $max }.
lab-stopped = O teste parou. { $cause }
lab-bad-file = { $file }: { $cause }
lab-stored-report = O relatório guardado
lab-report-changed = Outra aba ampliou ou excluiu esse relatório. Escolha de novo.
lab-not-stored = Este navegador não guardou um relatório, que será perdido ao recarregar a página. Salve-o em JSON.
lab-archive = Outros relatórios ({ $count })
lab-archive-unnamed = Um relatório anterior
lab-archive-option = { $rules }, por { $over }
lab-archive-phases = { $rules }, por fases
lab-archive-kinds = { $rules }, por tipos
lab-archive-save = Salvar o relatório { $title }
lab-archive-delete = Excluir o relatório { $title }
lab-archive-deleted = O relatório “{ $title }” foi excluído.
lab-archive-undelete = Recuperar
lab-game-count =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
lab-game-count-each =
    { $count ->
        [0] { $count } partidas cada
        [one] { $count } partida cada
       *[other] { $count } partidas cada
    }
lab-save-json = Salvar JSON
lab-save-csv = Salvar CSV
lab-results =
    As brancas venceram { $white }, as pretas venceram { $black }, e houve { $draws ->
        [0] { $draws } empates
        [one] { $draws } empate
       *[other] { $draws } empates
    }
lab-conditions =
    { $count ->
        [one] Nível { $level } com { $nodes } nós, semente { $seeds }.
       *[other] Nível { $level } com { $nodes } nós, sementes { $seeds }.
    }
lab-seed-range = { $first } a { $last }
lab-outside-challenger = O desafiante é { $name }.
lab-challenger = Um desafiante de nível { $level } constrói { $builds }.
lab-challenger-in-phase =
    { $phase ->
        [drop] Um desafiante de nível { $level } na colocação constrói { $builds }.
        [combine] Um desafiante de nível { $level } na construção constrói { $builds }.
       *[chess] Um desafiante de nível { $level } no { last-phase } constrói { $builds }.
    }
lab-start-position = Todas as partidas começam de { $position }.
lab-about-intervals = As barras de erro e as faixas são intervalos de confiança de 95%. Levam em conta o acaso, mas não o jeito diferente de as pessoas jogarem.
lab-trial-kind = Só { FORM($piece, "bare") }
lab-trial-phase =
    { $phase ->
        [drop] Nível { $level } na colocação
        [combine] Nível { $level } na construção
       *[chess] Nível { $level } no { last-phase }
    }
lab-sweep-phases = Quanto menos o desafiante pontua, mais essa fase vale.
lab-sweep-kinds = O melhor exército de um só tipo vem primeiro. Entre tantos, algum lidera em parte por sorte.
lab-section-results = Resultados
lab-figure-white-wins = Vitórias das brancas
lab-figure-black-wins = Vitórias das pretas
lab-figure-draws = Empates
lab-figure-white-points = Pontos das brancas
lab-figure-challenger-points = Pontos do desafiante
lab-figure-early-mates = Mates precoces
    .note = Um empate vale meio ponto. O mate é precoce em até cinco turnos de { last-phase } ou, com tudo junto, antes da última pedra.
lab-figure-mates-in-ten = Mates em até dez turnos
lab-figure-mates-in-fifteen = Mates em até quinze turnos após a carência
lab-figure-more-atoms-wins = Vence o lado com mais pedras
    .note = As pedras são contadas no fim da colocação. Partidas com números iguais ficam de fora.
lab-section-endings = Como as partidas terminam
lab-figure-checkmate = Xeque-mate
lab-figure-no-king = Sem rei a tempo
lab-figure-repetition = Repetição
lab-figure-quiet = Sem progresso
lab-figure-material = Sem material para o mate
lab-figure-stalemate = Afogamento
lab-figure-unfinished = Inacabadas
lab-section-lengths = Duração em turnos
lab-figure-drop-turns = Colocação
lab-figure-combine-turns = Construção
lab-figure-last-build-turn = Última peça construída
lab-figure-turns-before-chess = Total antes do { last-phase }
lab-figure-chess-turns = { last-phase-title }
lab-section-drops = Colocação
lab-figure-stones-dropped = Pedras colocadas por lado
lab-figure-stones-lost = Pedras perdidas por lado
lab-figure-go-captures = Partidas com captura
lab-figure-wipe-outs = Massacres
    .note = Em um massacre, pelo menos metade das pedras de um lado é capturada na colocação.
lab-section-armies = Exércitos
lab-figure-pieces = Peças por exército
lab-figure-kinds = Tipos por exército
lab-figure-kinds-in-game = Tipos nos dois exércitos
lab-figure-shared-kinds = Tipos comuns aos dois
lab-figure-commonest-kind = Parcela do tipo mais frequente
lab-figure-atoms-left-over = Pedras que sobram
lab-figure-pawns = Peões por lado
lab-section-opening = Como o { last-phase } começa
lab-figure-opens-with-capture = Com uma captura
lab-figure-opening-captures = Capturas em dez lances
    .note = São os dez primeiros lances do { last-phase }, cinco de cada lado.
lab-no-value = nenhum
lab-lengths = Partidas por turnos de { last-phase }
lab-lengths-plot = Duração do { last-phase }: { $bars }
lab-no-lengths = nenhuma partida
lab-lengths-bar =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    } de { $turns } turnos
lab-pieces = Peças construídas
lab-about-pieces = Quantas um exército tem, em média.
lab-only-kings = Só foram construídos reis.
lab-trial = Ensaio
lab-set-of-rules = Conjunto de regras
lab-filters = Partidas a listar
lab-filter-all = Todas
lab-filter-white = Brancas vencem
lab-filter-black = Pretas vencem
lab-filter-draws = Empates
lab-filter-early-mates = Mates precoces
lab-filter-captures = Capturas no Go
lab-filter-wipe-outs = Massacres
lab-earlier-games = Partidas anteriores
lab-later-games = Partidas seguintes
lab-page = { $first }–{ $last } de { $count }
lab-no-games = Nenhuma partida assim
lab-game = Partida { $index }
lab-game-of-seed = Partida { $index } da semente { $seed }
lab-game-unfinished = Inacabada.
lab-game-length =
    O { last-phase } durou { $turns ->
        [0] { $turns } turnos
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
lab-army = { side }: { $pieces }
lab-challenger-army = { side } (desafiante): { $pieces }
lab-army-pieces = { $count }×{ "\u00A0" }{ $piece }
lab-no-pieces = nenhuma peça
lab-back-to-report = Voltar ao relatório
lab-try-moves = Testar lances
