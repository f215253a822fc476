fault-at-line = Linha { $number }: { $error }
fault-at-action = Ação { $number }: { $error }
fault-at-move = Lance { $number }: { $error }
fault-at-after-move = Após o lance { $number }: { $error }
fault-at-go-move = Lance { $number } ({ side.lower }): { $error }
fault-at-set-up = Posição inicial: { $error }
fault-at-trial = No ensaio { $trial }: { $error }
fault-at-game = Na partida { $game } do ensaio { $trial }: { $error }
action-unreadable = Não foi possível ler “{ $text }”
action-part =
    { $expected ->
        [square] uma casa como c3
        [code] o código de uma peça
        [color] “white” ou “black”
        [parenthesis] “)”
        [outputs] “=” e o que é construído
        [output-square] “@” e uma casa
       *[end] o fim
    }
error-action-syntax-too-long = { action-unreadable }: tem mais de { $limit } caracteres.
error-action-syntax-missing = { action-unreadable }: falta { action-part }.
error-action-syntax-unexpected = { action-unreadable }: esperava-se { action-part }, mas veio “{ $found }”.
error-action-syntax-no-such-square = { action-unreadable }: não existe a casa { $square }, pois as casas vão de a1 a s19.
error-action-syntax-no-such-code = { action-unreadable }: nenhuma peça tem o código { $code }.
error-action-syntax-lone-square = { action-unreadable }: uma colocação se escreve @{ $square }, e um lance precisa de duas casas.
error-action-syntax-no-castling = { action-unreadable }: estas regras não têm castling=yes.
error-action-syntax-no-room-to-castle = { action-unreadable }: nenhum rei tem espaço para rocar desse lado.
error-action-syntax-no-mover = { action-unreadable }: as { side.lower } não têm { FORM($piece, "bare") } que alcance { $to }.
error-action-syntax-ambiguous = { action-unreadable }: pode ser { $one } ou { $other }.
error-action-syntax-off-board = { action-unreadable }: essa casa não existe neste tabuleiro.
error-illegal-action-illegal = A ação { $action } é ilegal. { $why }
error-illegal-action-illegal-in-link = A ação { $number } deste link, { $action }, é ilegal. { $why }
error-illegal-action-after-draw =
    { $outcome ->
        [repetition] { $action } vem depois do empate por repetição.
        [quiet] { $action } vem depois do empate: tempo demais sem captura nem lance de peão.
       *[material] { $action } vem depois do empate: não resta nada que possa dar xeque.
    }
error-unknown-format-empty = Não há nada para abrir: o texto está vazio.
error-unknown-format-not-text = Este não é um arquivo de texto, então não é link, registro, arquivo SGF nem posição.
error-unknown-format-shogi = Esta é uma partida de shogi em { $format }. Salve-a como SFEN ou USI para abri-la aqui.
error-unknown-format-other-text = “{ $text }” não é o começo de um link, de um registro, de um arquivo SGF nem de uma posição.
error-input-too-long-bytes = Isto é grande demais para ser uma partida: o limite é de { $limit } bytes.
error-input-too-long-file-bytes = Este arquivo é grande demais: o limite é de { $limit } bytes. Divida-o.
error-input-too-long-games = Este arquivo tem mais de { $limit } partidas. Divida-o.
error-input-too-long-words = Isto é longo demais para uma partida: o limite é de { $limit } palavras.
error-input-too-long-link-characters = Este link tem mais de { $limit } caracteres.
error-input-too-long-plus-signs = Este link tem mais de { $limit } sinais de mais.
error-input-too-long-sgf-steps = Este arquivo SGF tem mais de { $limit } lances e pedras iniciais.
error-input-too-long-sgf-values = A partida deste arquivo SGF tem mais de { $limit } valores.
error-no-such-game =
    { $games ->
        [one] Este arquivo tem só uma partida.
       *[other] Este arquivo tem só { $games } partidas.
    }
error-link-syntax-no-game = Este link não contém uma partida. Depois do “#” deveria vir “v1”, “rules=” ou “position=”.
error-link-syntax-unknown-key = Neste link, “{ $text }” não é rules=, position= nem actions=.
error-link-syntax-repeated-key = Neste link, “{ $text }” repete uma chave.
error-link-damaged = Este link está corrompido: foi cortado ou alterado no caminho. Peça-o de novo.
error-link-version = Este link vem de uma versão mais nova do goChess. Atualize o goChess para abri-lo.
error-record-syntax-empty = Este registro está vazio: não tem tags nem ações.
error-record-syntax-unclosed-comment = Um comentário começa com “{ "{" }”, mas nenhum “{ "}" }” o encerra.
error-record-syntax-unclosed-variation = Uma variante começa com “(”, mas nenhum “)” a encerra.
error-record-syntax-unopened-variation = Um “)” encerra uma variante que nenhum “(” abriu.
error-record-syntax-empty-variation = Uma variante precisa ter uma ação ou um comentário.
error-record-syntax-misplaced-variation = Uma variante deve vir depois da ação que ela substitui.
error-record-syntax-variation-after-result = Há uma variante depois do resultado.
error-record-syntax-stray-dashes = “--” só aparece antes de uma variante. Para passar, escreve-se pass.
error-record-syntax-null-move = A linha principal tem um lance nulo, o que nenhuma partida de xadrez pode ter.
error-record-syntax-lost-line = A numeração pula de { $from } para { $to }, então parece faltar uma linha.
error-record-syntax-action-after-result =
    { $action ->
        [none] Há um lance depois do resultado.
       *[other] { $action } vem depois do resultado.
    }
error-record-syntax-bad-tag = “{ $text }” não é uma tag como [White "Nome"].
error-record-syntax-repeated-tag = A tag { $name } tem dois valores.
error-record-syntax-late-tag = A tag { $name } vem tarde demais. Um registro contém uma partida, e as tags vêm primeiro.
error-record-truncated = O registro está cortado: não termina em um resultado. Se foi você que o encurtou, ponha * no final.
error-record-version = Este registro está na versão { $version } do formato. Atualize o goChess para abri-lo.
error-unknown-variant = Esta é uma partida de { $variant }, que o goChess não joga.
error-variation-too-deep = As variantes podem ter no máximo { $limit } níveis.
error-sgf-syntax-no-game = Este não é um arquivo SGF: não tem partida que comece com “(;”.
error-sgf-syntax-cut-short = Este arquivo SGF está cortado: nenhum “)” encerra a partida.
error-sgf-syntax-early-end = Este arquivo SGF tem um “)” no meio dos lances.
error-sgf-syntax-two-sizes = Este arquivo SGF indica dois tamanhos de tabuleiro.
error-sgf-syntax-unclosed-value = Neste arquivo SGF falta o “]” que encerra { $name }[{ $text }.
error-sgf-syntax-not-a-property = Este arquivo SGF tem “{ $text }” no lugar de uma propriedade.
error-sgf-not-go = Este arquivo SGF não é de Go: ele diz GM[{ $game }].
error-sgf-size-not-square = O tabuleiro deste arquivo SGF, SZ[{ $size }], não é quadrado.
error-sgf-size-out-of-range = O tabuleiro deste arquivo SGF, SZ[{ $size }], não tem tamanho de 5 a 19.
error-sgf-point = { "[" }{ $point }] não é um ponto de um tabuleiro { $size }×{ $size }.
error-sgf-no-such-move = A colocação não pode terminar após o lance { $number }: a partida tem { $moves }.
error-sgf-no-such-game = Este arquivo SGF não tem tantas partidas.
error-stops-early = { $why } A partida está disponível até o lance { $playable } de { $moves }.
error-handicap-not-placed = O arquivo menciona um handicap de { $stones } pedras, mas não diz onde elas ficam. Nenhuma foi colocada.
error-too-many-to-list = Só as primeiras { $limit } partidas do arquivo estão listadas.
error-tag-name = O nome de uma tag é uma letra seguida de letras, dígitos, “_” ou “-”: no máximo { $limit }.
error-reserved-tag = A tag { $name } decorre da própria partida e não pode ser definida.
error-bad-result = Um resultado é 1-0, 0-1, 1/2-1/2 ou *.
error-wrong-result = O resultado indicado é { $claimed }, mas a partida terminou em { $actual }.
error-notes-too-long = Uma partida pode ter { $tags } tags, e { $bytes } bytes de tags e comentários.
error-not-a-variation = Essas ações não levam a uma variante desta partida.
error-different-start = Estas partidas têm regras diferentes ou começaram de posições diferentes.
engine-not-served = O site respondeu { $status } ao pedido do motor.
