field-misfits = O campo “{ $field }” não condiz com esta posição
error-position-too-long = O texto da posição tem mais de { $limit } caracteres.
error-position-syntax-empty = A posição está vazia.
error-position-syntax-later-version = Esta posição está na versão { $version } do formato. Atualize o goChess para abri-la.
error-position-syntax-rank-count = Um tabuleiro tem de 5 a 19 fileiras, separadas por “/”. Este tem { $ranks }.
error-position-syntax-rank-too-wide = A fileira { $rank } é larga demais para qualquer tabuleiro.
error-position-syntax-bad-unit = A fileira { $rank } tem “{ $text }”, que não é pedra nem peça.
error-position-syntax-shogi-piece = A peça em { $square } pertence a set=shogi.
error-position-syntax-foreign-piece = A peça em { $square } pertence a outras regras.
error-position-syntax-no-side = Depois do tabuleiro deve vir o lado que joga, w ou b.
error-position-syntax-no-phase = Depois do lado que joga deve vir a fase: drop, combine, chess ou together.
error-position-syntax-bad-side = O lado que joga deve ser w ou b, e não “{ $text }”.
error-position-syntax-bad-phase = A fase deve ser drop, combine, chess ou together, e não “{ $text }”.
error-position-syntax-bad-field = O campo “{ $text }” da posição é desconhecido ou tem um valor inválido.
error-position-syntax-fen-en-passant = “{ $text }” não é uma casa de en passant de um FEN.
error-position-syntax-fen-clock = “{ $text }” não é um contador de meios-lances de um FEN.
error-position-syntax-fen-move-number = “{ $text }” não é um número de lance de um FEN.
error-position-syntax-fen-extra-field = Um FEN tem seis campos, então “{ $text }” está sobrando.
error-position-syntax-sfen-piece = Não existe a peça “{ $text }” em um SFEN.
error-position-syntax-sfen-side = Em um SFEN, o lado que joga é b ou w, e não “{ $text }”.
error-position-syntax-sfen-hands = As mãos do SFEN terminam em um número sem peça.
error-position-syntax-sfen-move-number = “{ $text }” não é um número de lance de um SFEN.
error-position-syntax-sfen-extra-field = Um SFEN tem quatro campos, então “{ $text }” está sobrando.
error-rank-width =
    A fileira { $rank } tem { $squares ->
        [0] { $squares } casas
        [one] { $squares } casa
       *[other] { $squares } casas
    }, mas um tabuleiro de { $ranks } fileiras precisa de { $ranks } em cada uma.
error-wrong-size = O tabuleiro tem { $found } fileiras, mas as regras dizem size={ $expected }.
error-bad-square = A casa { $square } está fora do tabuleiro ou foi preenchida duas vezes.
error-bad-pile = A pilha em { $square } deve ter de 2 a 12 pedras.
error-no-such-phase = Estas regras não têm a fase “{ $phase }”.
error-two-kings = As { side.lower } têm dois reis, em { $first } e { $second }.
error-missing-king = As { side.lower } não têm rei, e não se joga { last-phase } sem ele.
error-unpromoted-pawn = O peão em { $square } está na última fileira.
error-opposite-check = As { side.lower } estão em xeque pela peça em { $square }, mas a vez não é delas.
error-broken-truce = A trégua foi quebrada: o rei das { side.lower } é atacado a partir de { $square } antes de o { last-phase } começar.
error-impossible-field-no-hands = { field-misfits }: estas regras não têm set=shogi.
error-impossible-field-early-hands = { field-misfits }: nada é capturado antes da última fase.
error-impossible-field-never-in-hand = { field-misfits }: a mão só tem peças não promovidas, e nunca o rei.
error-impossible-field-too-many-in-hand = { field-misfits }: as mãos podem ter no máximo 999 peças.
error-impossible-field-first-stone-left-check = { field-misfits }: a primeira pedra deixou o próprio rei em xeque.
error-impossible-field-no-castling = { field-misfits }: estas regras não têm castling=yes.
error-impossible-field-before-chess = { field-misfits }: ele pertence à fase de xadrez.
error-impossible-field-misplaced-rook = { field-misfits }: uma torre que pode rocar fica na fileira do rei, a três ou mais colunas dele.
error-impossible-field-no-pair = { field-misfits }: nenhum par de pedras está sendo colocado.
error-impossible-field-no-stone-yet = { field-misfits }: nenhuma pedra foi colocada neste turno.
error-impossible-field-two-new-kos = { field-misfits }: uma pedra cria no máximo um ko.
error-impossible-field-drops-over = { field-misfits }: a colocação terminou.
error-impossible-field-no-pass = { field-misfits }: ninguém pode ter acabado de passar.
error-impossible-field-just-dropped = { field-misfits }: uma pedra acabou de ser colocada.
error-impossible-field-no-repetition = { field-misfits }: só um turno de xadrez pode terminar em repetição.
error-impossible-field-no-capture = { field-misfits }: nenhuma peça inimiga ali pode ter acabado de capturar uma pedra.
error-impossible-field-no-advance = { field-misfits }: nenhum peão inimigo pode ter acabado de avançar até ali.
error-dead-piece = A peça em { $square } nunca poderia se mover, então deve ser promovida ou ficar em outro lugar.
error-doubled-pawns = Os peões em { $first } e { $second } estão na mesma coluna.
error-early-promotion = A peça em { $square } está promovida, mas as peças ainda estão sendo construídas.
error-early-pawn = Há um peão em { $square }, mas neste jogo os peões só aparecem quando o { last-phase } começa.
error-camp-overfull = As { side.lower } têm { $pieces } peças para alinhar, mas atrás dos peões há lugar para { $squares }.
