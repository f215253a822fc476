error-game-over = La partida ha terminado.
error-not-bare-king = Quedarse sin tiempo solo es tablas frente a un rey solo.
error-game-too-long = Una partida admite { $limit } acciones como máximo, contando las variantes.
error-too-many-variations = Desde una misma posición se pueden probar { $limit } acciones como máximo. Elimina antes una variante.
error-off-board = este tablero no tiene esa casilla
error-empty-square = No hay nada en { $square }.
error-not-yours = Lo que hay en { $square } no es tuyo: juegan { side.definite }.
error-occupied = La casilla { $square } está ocupada.
error-drops-over = La colocación ha terminado.
error-pair-unfinished = Termina antes tu par: coloca la segunda piedra o renuncia a ella.
error-home-stone-owed = Una piedra de cada par debe ir en tu base.
error-enemy-home = No puedes colocar piedras en la base de tu rival.
error-suicide = Una piedra en { $square } quedaría capturada al instante: su grupo no tendría libertades.
error-ko = Eso recapturaría el ko de inmediato. Juega este turno en otro lugar.
error-superko = Eso repetiría una disposición anterior de blancas y negras, y el superko lo prohíbe.
error-no-passing = No puedes pasar una vez empezado el { last-phase }.
error-still-dropping = Todavía no se mueve ni se construye: aún se están colocando piedras.
error-pile-cannot-move = Una pila nunca se mueve.
error-king-must-wait = El rey no se mueve hasta que empieza el { last-phase }.
error-piece-must-wait = Una pieza terminada no se mueve hasta que empieza el { last-phase }.
error-march-zone = Hasta que empiece el { last-phase }, una pieza terminada solo puede ir a tu mitad del tablero.
error-out-of-reach = { FORM($piece, "opening") } de { $from } no llega a { $to }.
error-blocked = El camino de { $from } a { $to } está bloqueado.
error-no-capture-yet = No se captura al mover hasta que empieza el { last-phase }.
error-passive-atom = En esta partida las piedras sueltas no capturan.
error-no-retaliation = Una piedra solo captura a una pieza que acaba de capturar otra piedra.
error-kingless-capture = No puedes capturar al mover hasta que construyas tu rey.
error-pawn-needs-victim = El peón solo va en diagonal para capturar.
error-pawn-zone = Un peón debe construirse en tu mitad del tablero y quedarse en ella hasta el { last-phase }.
error-pawn-on-last-rank = Un peón no puede construirse en la última fila ni llegar a ella antes del { last-phase }.
error-promotion-needed = El peón que llega a la última fila debe coronar: elige una pieza.
error-not-a-promotion = Solo corona el peón que llega a su última fila.
error-bad-promotion = { FORM($piece, "opening") } no está entre las piezas en las que puede convertirse tu peón.
error-nothing-to-promote-to = Este peón no tiene ninguna pieza en la que convertirse, así que no puede entrar en la última fila.
error-king-in-check = { FORM($piece, "opening") } de { $square } daría jaque a tu rey.
error-king-open-to-retaliation = La piedra de { $square } podría capturar tu rey en represalia.
error-truce =
    { $linedUp ->
        [yes] No se puede atacar a ningún rey antes del { last-phase }, y { FORM($piece, "definite") } de { $square } atacaría al de { side.definite } al alinearse los ejércitos.
       *[no] No se puede atacar a ningún rey antes del { last-phase }, y { FORM($piece, "definite") } de { $square } atacaría al de { side.definite }.
    }
error-grace = Aún no puedes dar jaque: el { last-phase } empieza con un breve tiempo de gracia para ambos reyes.
error-combining-over = Ya no se puede construir.
error-combining-in-check = No puedes construir estando en jaque.
error-no-adjacency = En esta partida se construye apilando: mueve una piedra o pieza sobre otra.
error-no-stacking = En esta partida no se apila: se construye con una cadena de piedras que se tocan.
error-no-catalysts = En esta partida no hay catalizadores.
error-lone-catalysis = Un catalizador solo sirve para unir, y una sola piedra o pieza no necesita unión.
error-unit-count = Una combinación usa de 1 a 12 piedras o piezas, produce de 1 a 12 y admite 12 catalizadores como máximo.
error-repeated-square = La casilla { $square } se usa dos veces.
error-king-cannot-combine = Una vez construido, el rey no participa en combinaciones.
error-not-touching = No forman una sola cadena: no todas se tocan.
error-atoms-mismatch = Aquí hay { $held }, pero eso cuesta exactamente { $needed }.
error-pile-too-large = En una pila caben 12 piedras como máximo.
error-nothing-changes = Eso te daría lo mismo que ya tienes.
error-piece-to-piece = Una pieza no puede convertirse en otra sin más: combínala con algo.
error-fission-forbidden =
    { $phase ->
        [drop] Durante la colocación, una combinación solo puede { $allowed }.
        [combine] Durante la construcción, una combinación solo puede { $allowed }.
        [chess] Durante el { last-phase }, una combinación solo puede { $allowed }.
       *[none] En esta partida, una combinación solo puede { $allowed }.
    }
error-king-first = Tu primera pieza debe ser el rey, que cuesta { $cost }.
error-second-king = Solo puedes tener un rey.
error-not-in-this-game = En esta partida no se puede construir { FORM($piece, "definite") }.
error-cap-reached =
    { $shared ->
        [yes] { FORM($piece, "opening") } tiene cupo en esta partida: { $cap } como máximo entre tu rival y tú.
       *[no] { FORM($piece, "opening") } tiene cupo en esta partida: puedes tener { $cap } como máximo.
    }
error-pawns-line-up = En esta partida los peones no se construyen: tus piedras sobrantes se vuelven peones al empezar el { last-phase }.
error-camp-full = Tus piezas deben caber detrás de tus peones, donde hay espacio para { $squares }.
error-ladder = Para construir { FORM($piece, "definite") } necesitas tener ya una pieza de { $size } piedras o más, aparte del rey.
error-atoms-removed = Las piedras sueltas y las pilas ya salieron de la partida: ahora solo se pueden crear piezas.
error-bad-placement = No puede ir nada nuevo en { $square }. Lo que construyes queda donde estaban sus piedras, y solo ocupa casillas vacías contiguas si le falta espacio.
error-meeting-square-empty = Lo que construyes debe ir en { $square }, donde se juntan las dos.
error-no-room = Aquí no hay casillas libres para tantos resultados.
error-no-such-piece = Ninguna pieza se compone de { $atoms }.
error-missing-prerequisite = Para construir { FORM($piece, "definite") } necesitas tener antes { FORM($needs, "definite") }.
error-no-castling-right = Para enrocar necesitas un rey y una torre que no se hayan movido, a tres o más columnas de distancia.
error-castling-in-check = No puedes enrocar estando en jaque.
error-castling-through-check = No puedes enrocar: tu rey pasaría por { $square }, que está atacada.
error-move-only = { FORM($piece, "opening") } puede ir a { $to }, pero no capturar allí.
error-capture-only = { FORM($piece, "opening") } solo va a { $to } para capturar.
error-no-screen = { FORM($piece, "opening") } no tiene nada sobre lo que saltar para llegar a { $to }.
error-not-in-hand = No tienes { FORM($piece, "bare") } en la reserva.
error-dead-end = Sin promocionar, { FORM($piece, "definite") } nunca podría moverse de { $square }.
error-two-pawns = Ya tienes un peón en esa columna, en { $square }.
error-pawn-drop-mate = No puedes dar mate reponiendo un peón.
error-outside-zone = Una pieza solo promociona con una jugada que empiece o termine en la base rival.
error-no-promotion-yet = No hay promociones hasta que termine la construcción.
error-wrong-promotion =
    { $promoted ->
        [none] { FORM($piece, "opening") } no promociona.
       *[other] { FORM($piece, "opening") } solo promociona a { FORM($promoted, "bare") }.
    }
combination-fusion = crear una única pieza
combination-spill = crear una pieza y dejar las piedras que sobren
combination-exchange = convertir dos piedras o piezas en otras dos
combination-regroup = convertir tres o más piedras o piezas en otras tres o más
combination-split = dividir una pieza o pila
