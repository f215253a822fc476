designer-title = Editor de regras
designer-not-kept = Não foi possível guardar estas regras. { $reason } Copie o texto delas antes de continuar.
designer-forget = Esquecer { $name }
designer-forgotten = As regras guardadas como “{ $name }” foram apagadas.
designer-restore = Recuperar
designer-resumed = Estas são as regras que você deixou por terminar.
designer-discard = Descartar
designer-start-from = Partir de
designer-own-pieces = Suas próprias peças
designer-costs = Custos, limites e proibições
designer-prerequisites = Pré-requisitos
designer-as-text = Como texto
designer-rules-text = Texto das regras
designer-undo = Desfazer a última alteração
designer-name = Nome destas regras
designer-name-placeholder = Dê um nome
designer-replace = Substituir
designer-keep = Guardar
designer-playtest = Testar
designer-use = Usar estas regras
designer-flags = { $option }, tipo por tipo
designer-no-effect = (Sem efeito com as outras opções como estão.)
designer-field-wazirs = { $piece }: wazires
designer-field-ferzes = { $piece }: ferzes
designer-field-cap = { $piece }: máximo
designer-not-built = Não se constrói: vem das pedras que sobram.
designer-banned = { $piece }: peça proibida
designer-no-cap = livre
designer-costs-by = Custos de
designer-costs-by-placeholder = De quem é a tabela?
designer-column-piece = Peça
designer-wazirs = Wazires
designer-ferzes = Ferzes
designer-column-shared-cap = Máximo (dos dois)
designer-column-cap = Máximo
designer-column-ban = Proibir
designer-needs = { $piece } requer { $needs }
designer-drop-need = { $piece }: dispensar { FORM($need, "definite") }
designer-needy-piece = A peça que requer outra
designer-needed-piece = A peça que ela requer
designer-needs-note = Uma peça só pode ser construída enquanto as que ela requer estiverem no tabuleiro. Elas podem ser consumidas na construção.
designer-add-need = Adicionar
designer-change-piece = Alterar { $name }
designer-remove-piece = Remover { $name }
designer-invent = Invente uma peça e construa-a com pedras, como qualquer outra.
designer-new-piece = Nova peça
designer-full = { $reason } Remova uma para abrir espaço.
designer-code-taken = O código { $code } já é da sua peça { $name }.
designer-bad-name = O nome não pode ter vírgula nem sinal de igual.
designer-no-move = Ela ainda não tem movimento.
designer-built-in = Uma peça do jogo…
designer-copy-name =
    { FORM($piece, "gender") ->
        [feminine] Nova { FORM($piece, "bare") }
       *[other] Novo { FORM($piece, "bare") }
    }
designer-start-from-built-in = Partir de uma peça do jogo
designer-betza-prompt = Digite um movimento, clique nas casas da grade ou parta de uma peça acima.
designer-betza = Movimento, em notação de Betza
designer-betza-placeholder = por exemplo, WN
designer-no-suggestion = Um custo será sugerido quando a peça tiver um movimento.
designer-suggestion = Vale cerca de { $worth } no 19×19, com a torre valendo 5. Isso sugere { $cost }.
designer-use-cost = Usar esse custo
designer-piece-name = Nome
designer-optional = opcional
designer-piece-code = Código
designer-change-title = Alterar sua peça
designer-piece-resumed = Esta é a peça que você deixou por terminar.
designer-piece-discard = Descartar
designer-try = Experimentar
designer-particulars = Nome e custo
designer-piece-undo = Desfazer
designer-piece-redo = Refazer
designer-save-piece = Salvar a peça
designer-add-piece = Adicionar a peça
designer-gallery-nr = Cavaleiro da noite
designer-gallery-ca = Camelo
designer-gallery-ze = Zebra
designer-gallery-cn = Canhão
designer-gallery-gh = Gafanhoto
designer-gallery-gr = Grifo
designer-gallery-be = Berolina
designer-gallery-st = Mordomo
designer-brush-both = Move e captura
designer-brush-moves = Só move
designer-brush-captures = Só captura
designer-brush-once = Um salto
designer-brush-rides = Desliza ou repete
designer-mirror-all = Em volta
designer-mirror-sides = Dos dois lados
designer-mirror-none = Uma casa
designer-offset =
    { $way ->
        [forward] { $count } para a frente
        [back] { $count } para trás
        [right] { $count } para a direita
       *[left] { $count } para a esquerda
    }
designer-offsets = { $along }, { $across }
designer-leap-both =
    { $rides ->
        [yes] move e captura, repetidamente
       *[no] move e captura
    }
designer-leap-move-only =
    { $rides ->
        [yes] só move, repetidamente
       *[no] só move
    }
designer-leap-capture-only =
    { $rides ->
        [yes] só captura, repetidamente
       *[no] só captura
    }
designer-square = { $offset }: { $leaps }
designer-unshown = Fora da grade: { $betza }
designer-unshown-title = A grade não consegue mostrar { $betza }, que continua no movimento.
designer-remove-unshown = Tirar { $betza } do movimento
designer-draw = Desenhe o movimento
designer-grid = Casas que ela alcança, com a frente para cima
designer-brush-use = O que ela pode fazer ali
designer-brush-range = Quantas vezes ela salta
designer-mirror = Quais casas um clique marca
designer-blocker-enemy = Inimiga
designer-blocker-friend = Aliada
designer-reach =
    De { $square }: { $moves ->
        [0] { $moves } movimentos
        [one] { $moves } movimento
       *[other] { $moves } movimentos
    } e { $captures ->
        [0] { $captures } capturas
        [one] { $captures } captura
       *[other] { $captures } capturas
    }.
designer-blocker = O que um clique põe
designer-clear = Limpar o tabuleiro
designer-hatched = Nas casas hachuradas, ela só poderia capturar.
designer-try-note = Clique para pôr ou tirar um obstáculo. Arraste a peça, ou clique nela e depois em uma casa.
designer-your-piece = sua peça
designer-help-steps = uma casa em linha reta; uma casa na diagonal
designer-help-jumps = um salto de duas casas em linha reta; na diagonal
designer-help-long-jumps = um salto de três casas em linha reta; na diagonal
designer-help-leaps = os saltos do cavalo (1, 2), do camelo (1, 3) e da zebra (2, 3)
designer-help-chess-pieces = como o rei, a torre, o bispo e a dama
designer-help-parts = partes lado a lado: move-se como qualquer uma delas
designer-help-riders = a letra dobrada repete o salto em linha; um número limita as repetições
designer-help-directions = antes de uma letra: só para a frente, para trás, à esquerda, à direita, na vertical, para os lados
designer-help-knight-directions = os dois saltos estreitos para a frente, os dois largos, os quatro
designer-help-modes = só para uma casa vazia; só para capturar
designer-help-lame = manco: as casas do caminho devem estar vazias
designer-help-hoppers = desliza pulando uma peça ou pedra: até qualquer casa atrás dela; até a primeira
designer-help-two-legs = duas etapas, passando por uma casa vazia, no mesmo sentido ou para fora
designer-help-optional-leg = pode parar após a primeira etapa; com “a”, a segunda vai para qualquer lado
designer-help = Como escrever em Betza
