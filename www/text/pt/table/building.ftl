cue-select = Selecionar
cue-select-instead = Trocar a seleção
cue-let-go = Soltar
cue-chain = Juntar à cadeia
cue-stack = Empilhar aqui
cue-move = Mover para cá
cue-capture = Capturar
cue-castle = Rocar
cue-place = { $piece } aqui
cue-drop =
    { $taken ->
        [0] Colocar um { FORM($piece, "bare") }
        [one] Colocar um { FORM($piece, "bare") }, capturando { $taken } pedra
       *[other] Colocar um { FORM($piece, "bare") }, capturando { $taken } pedras
    }
next-pair = Próximo par: { $squares }
building-title = Construção
palette-title = Peças para construir
palette-tile =
    { $count ->
        [0] { $piece }: { $stones }.
       *[other] { $piece }: { $stones }. Você tem { $count }.
    }
palette-build = Construir
palette-wait = Você poderá construí-la na sua vez.
palette-taken = Ficou com as { side.lower }: o limite é compartilhado.
palette-too-few = Faltam pedras: você precisa de mais { $stones }.
palette-apart = Você tem as pedras, mas as que se tocam não a formam agora.
palette-no-stack = Você tem as pedras, mas não dá para empilhá-las em um só turno.
palette-origin = A peça ficaria em { $square }, feita de { $squares }.
palette-uses-up = Ela consome { $pieces }.
palette-leaves = Depois, você poderia construir: { $pieces }.
palette-leaves-all = Ainda daria para construir as outras peças.
palette-leaves-nothing = Depois, você não poderia construir mais nada.
palette-rules-out = Depois, você não poderia mais construir: { $pieces }.
budget-left = Pedras restantes
    .label = O que resta a você: { $stones }.
budget-after = Sobrariam
    .label = O que sobraria: { $stones }.
line-up-caption = Alinhamento no início do { last-phase }
armies-open = Exércitos prontos
armies-leave = Escolher peça por peça
armies-thinking = Planejando exércitos…
armies-waiting = Os exércitos serão sugeridos na sua vez.
armies-failed = O computador não consegue planejar um exército. { $reason }
armies-retry = Tentar de novo
armies-count =
    { $count ->
        [0] O computador não construiria mais nada.
        [one] Há { $count } exército para usar ou alterar.
       *[other] Há { $count } exércitos para usar ou alterar.
    }
armies-group =
    { $count ->
        [one] { $piece }
       *[other] { $piece } ×{ $count }
    }
armies-take = Usar
    .label = Usar este exército: { $pieces }
armies-change = Alterar o exército { $number }
draft-open = Planejar um exército
draft-title = Seu exército planejado
draft-remove = Tirar { FORM($piece, "definite") }
draft-build = Construir este exército
draft-turns =
    { $turns ->
        [0] { $turns } turnos de folga
        [one] { $turns } turno de folga
       *[other] { $turns } turnos de folga
    }
plan-still-to-build = Falta construir:
plan-army-waits = Seu exército está completo e espera pelo outro.
plan-army-complete = Seu exército está completo. Passe quando quiser.
plan-stopped-army = A construção parou. { $reason }
plan-stopped-formation = A formação parou. { $reason }
plan-piece-taken = Seu adversário ficou com { FORM($pieces, "definite") }.
plan-piece-left-out = { FORM($piece, "opening") } fica de fora. { $reason }
plan-action-left-out = { $action } fica de fora. { $reason }
plan-other-mark = Agora a pedra receberia a outra marca.
plan-captured = Seu adversário fez uma captura.
plan-atari = Sua pedra em { $square } está em atari.
plan-stones-down = Todas as pedras dela foram colocadas.
plan-complete = Ela está completa.
workshop-title = Oficina
workshop-unit = { $piece } em { $square }
workshop-selected =
    { $count ->
        [0] { $count } selecionadas
        [one] { $count } selecionada
       *[other] { $count } selecionadas
    }
workshop-clear = Limpar
workshop-pile = para continuar empilhando
    .title = Uma pilha nunca se move, mas pode receber mais pedras.
workshop-catalysts = Ligação por { $squares }. Um catalisador fica como está.
workshop-several = Vários resultados
workshop-or-several = Ou vários resultados
workshop-open-bench = Abrir a bancada
workshop-stack-first = …ou empilhar antes em { $square }
workshop-add = Juntar { $square }
workshop-one-more =
    { $atom ->
        [W] Com mais um wazir
       *[F] Com mais um ferz
    }
workshop-none-at-hand =
    { $atom ->
        [W] Nenhum wazir por perto
       *[F] Nenhum ferz por perto
    }
workbench-title = Bancada
workbench-pool = No estoque: { $stones }
workbench-take = Tirar do estoque
workbench-put-back = Devolver
workbench-empty = O estoque está vazio.
workbench-place = O estoque está vazio. Ponha cada resultado no tabuleiro.
workbench-stuck = { $reason } Devolva um resultado para tentar de novo.
workbench-unfinished = Termine na bancada, ou saia dela com { button-back }.
