option-size = Tamaño del tablero
option-size-number = El tablero es de { $count } por { $count }.
option-home = Filas de la base
option-home-number =
    { $count ->
        [1] Tu base es la fila de tu borde.
       *[other] Tu base son las { $count } filas más cercanas a tu borde.
    }
option-drops = Colocación
option-drops-single = Se coloca una piedra por turno.
    .name = de una en una
option-drops-paired = Se colocan dos piedras por turno, al menos una en tu base.
    .name = por pares
option-enemy-home = Base rival
option-enemy-home-open = Puedes colocar piedras en la base de tu rival.
    .name = abierta
option-enemy-home-closed = No puedes colocar piedras en la base de tu rival.
    .name = cerrada
option-mark = Marcas
option-mark-friends = Una piedra colocada al lado de una piedra o pieza tuya es un wazir (+); cualquier otra, un ferz (×).
    .name = propias
option-mark-any = Una piedra colocada al lado de una piedra o pieza de cualquier bando es un wazir (+); cualquier otra, un ferz (×).
    .name = todas
option-ko = Ko
option-ko-simple = Un ko no se puede recapturar en el turno siguiente.
    .name = simple
option-ko-superko = Además del ko simple, ninguna piedra puede repetir una disposición anterior de blancas y negras.
    .name = superko
option-stones = Piedras
option-stones-number =
    La colocación termina tras { $count ->
        [one] { $count } piedra
       *[other] { $count } piedras
    }, sumando ambos bandos.
option-stones-none = No hay límite de piedras.
    .name = sin límite
option-drop-turns = Turnos de colocación
option-drop-turns-number =
    La colocación termina cuando cada bando ha jugado { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }.
option-drop-turns-none = No hay límite de turnos de colocación.
    .name = sin límite
option-combine = Construcción
option-combine-adjacency = Las piedras y piezas se combinan cuando se tocan formando una cadena.
    .name = contacto
option-combine-stacking = Las piedras y piezas se combinan cuando una se mueve sobre otra.
    .name = apilado
option-combine-both = Las piedras y piezas se combinan en cadena o cuando una se mueve sobre otra.
    .name = ambos
option-touch = Contacto
option-touch-any = Las piedras y piezas se tocan por los lados y en diagonal.
    .name = cualquiera
option-touch-orthogonal = Las piedras y piezas solo se tocan por los lados.
    .name = ortogonal
option-combine-turns = Turnos de construcción
option-combine-turns-number =
    { $count ->
        [0] El { last-phase } empieza en cuanto termina la colocación.
        [one] Cada bando tiene { $count } turno para construir su ejército.
       *[other] Cada bando tiene { $count } turnos para construir su ejército.
    }
option-combine-turns-auto = Cada bando tiene tres turnos para construir por cada dos que tuvieron las negras para colocar.
    .name = auto
option-fission = Fisión
option-fission-none = Una combinación siempre da un solo resultado.
    .name = no
option-fission-free = Las piedras y piezas pueden transformarse en otras cualesquiera con los mismos wazires y ferzes.
    .name = libre
option-fission-exchange = Dos piedras o piezas pueden convertirse en otras dos.
    .name = canje
option-fission-regroup = Tres o más piedras o piezas pueden convertirse en otras tres o más.
    .name = reagrupar
option-fission-spill = Una pieza nueva puede dejar las piedras que le sobren.
    .name = sobras
option-fission-split = Una pieza o pila puede dividirse en varias.
    .name = dividir
option-catalyst = Catalizadores
option-catalyst-yes = Tus otras piedras y piezas pueden unir una cadena sin consumirse.
    .name = sí
option-catalyst-no = Se consume todo lo que forma la cadena.
    .name = no
option-build-order = Orden de construcción
option-build-order-free = Después del rey, las piezas se construyen en cualquier orden.
    .name = libre
option-build-order-ladder = Para construir una pieza necesitas otra del tamaño anterior, o mayor, aparte del rey.
    .name = progresivo
option-sliders = Largo alcance
option-sliders-full = No hay alfiles ni torres de nueve casillas.
    .name = completo
option-sliders-nine = Hay alfiles y torres de nueve casillas, y cada deslizamiento ilimitado cuesta una piedra más.
    .name = nueve
option-atoms = Piedras sueltas
option-atoms-passive = En el { last-phase }, las piedras sueltas se mueven y bloquean, pero nunca capturan ni dan jaque.
    .name = pasivas
option-atoms-retaliate = En el { last-phase }, una piedra suelta solo captura a una pieza que acaba de capturar otra piedra.
    .name = represalia
option-atoms-capture = En el { last-phase }, las piedras sueltas capturan y dan jaque como cualquier pieza.
    .name = capturan
option-atoms-removed =
    { $lineUp ->
        [yes] Las piedras sueltas y las pilas que no caben entre los peones se retiran al empezar el { last-phase }.
       *[no] Las piedras sueltas y las pilas se retiran del tablero al empezar el { last-phase }.
    }
    .name = se retiran
option-pawn-steps = Pasos del peón
option-pawn-steps-number =
    { $count ->
        [1] El peón siempre avanza una sola casilla.
       *[other] Un peón en su base puede avanzar hasta { $count } casillas.
    }
option-pawn-zone = Zona de peones
option-pawn-zone-half = Los peones se construyen en tu mitad del tablero y se quedan en ella hasta el { last-phase }.
    .name = mitad
option-pawn-zone-anywhere = Los peones se pueden construir en cualquier lugar, salvo en la última fila.
    .name = libre
option-promotion = Coronación
option-promotion-army = Un peón corona en un tipo de pieza que haya tenido tu ejército.
    .name = ejército
option-promotion-any = Un peón corona en cualquier tipo de pieza que se pueda construir.
    .name = cualquiera
option-grace = Gracia
option-grace-number =
    { $count ->
        [0] Se puede dar jaque desde la primera jugada del { last-phase }.
        [one] Durante { $count } turno al inicio del { last-phase }, ningún bando puede dar jaque.
       *[other] Durante { $count } turnos al inicio del { last-phase }, ningún bando puede dar jaque.
    }
option-schedule = Fases
option-schedule-phases = Primero se colocan las piedras, luego se construyen las piezas y después se juega al { last-phase }.
    .name = por fases
option-schedule-together = Hay una sola fase: en cualquier turno se puede colocar, construir o mover.
    .name = a la vez
option-combine-from = Construcción temprana
option-combine-from-number =
    { $count ->
        [0] Desde el principio se puede mover o construir en vez de colocar.
        [one] Tras { $count } piedra se puede mover o construir en vez de colocar.
       *[other] Tras { $count } piedras se puede mover o construir en vez de colocar.
    }
option-combine-from-none = No se mueve ni se construye nada hasta que termina la colocación.
    .name = no
option-combine-until = Construcción tardía
option-combine-until-number =
    { $count ->
        [0] La construcción termina al empezar el { last-phase }.
        [one] Se puede seguir construyendo durante { $count } turno de { last-phase }.
       *[other] Se puede seguir construyendo durante { $count } turnos de { last-phase }.
    }
option-combine-until-always = Se puede seguir construyendo durante todo el { last-phase }.
    .name = siempre
option-chess-fission = Fisión en el { last-phase }
option-chess-fission-yes = Las reglas de fisión también rigen en el { last-phase }.
    .name = sí
option-chess-fission-no = En el { last-phase }, una combinación siempre da un solo resultado.
    .name = no
option-quiet-turns = Límite sin progreso
option-quiet-turns-number =
    Tras { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    } por bando sin capturar, mover un peón, colocar ni reponer, la partida es tablas.
quiet-turns-end-drops = Ese mismo número de turnos sin colocar piedras pone fin a la colocación.
option-castling = Enroque
option-castling-yes = El rey puede enrocar con una torre de su fila, a tres o más columnas, si ninguno de los dos se ha movido.
    .name = sí
option-castling-no = No hay enroque.
    .name = no
option-territory = Territorio
option-territory-none = Los puntos vacíos no cuentan.
    .name = no
option-territory-filled = Al terminar la colocación, cada punto vacío recibe una piedra del bando más cercano.
    .name = se rellena
option-cap = Cupo
option-cap-number =
    { $shared ->
        [yes]
            { $ownCaps ->
                [yes] El cupo de cada pieza es de { $count } entre tu rival y tú, salvo que tenga uno propio.
               *[no] El cupo de cada pieza es de { $count } entre tu rival y tú.
            }
       *[no]
            { $ownCaps ->
                [yes] Puedes tener como máximo { $count } de cada pieza, salvo que tenga un cupo propio.
               *[no] Puedes tener como máximo { $count } de cada pieza.
            }
    }
option-cap-none =
    { $ownCaps ->
        [yes] Solo están limitadas las piezas que tienen un cupo propio.
       *[no] Puedes tener cuantas piezas quieras de cada tipo.
    }
    .name = sin cupo
option-march = Marcha
option-march-anywhere = Antes del { last-phase }, una pieza terminada puede ir a cualquier lugar.
    .name = libre
option-march-half = Antes del { last-phase }, una pieza terminada solo puede ir a tu mitad del tablero.
    .name = mitad
option-march-none = Una pieza terminada no se mueve hasta que empieza el { last-phase }.
    .name = no
option-extra-stones = Piedras de hándicap
option-extra-stones-number =
    { $count ->
        [0] Ningún bando tiene piedras extra.
        [one] Como hándicap, las negras empiezan con { $count } piedra extra.
       *[other] Como hándicap, las negras empiezan con { $count } piedras extra.
    }
option-extra-turns = Turnos de hándicap
option-extra-turns-number =
    { $count ->
        [0] Ambos bandos tienen los mismos turnos para construir.
        [one] Como hándicap, las negras construyen primero, con { $count } turno extra.
       *[other] Como hándicap, las negras construyen primero, con { $count } turnos extra.
    }
option-set = Piezas
option-set-chess = Las piedras se convierten en piezas de ajedrez.
    .name = ajedrez
option-set-shogi = Las piedras se convierten en piezas de shogi. Las capturadas se pueden reponer, y casi todas promocionan en la base rival.
    .name = shogi
option-draws = Tablas
option-draws-automatic = La partida termina si una posición se repite varias veces o si quedan los dos reyes solos.
    .name = automáticas
option-draws-claimed = Se sigue jugando tras una repetición o con los reyes solos, hasta que los jugadores lo decidan.
    .name = reclamadas
option-line-up = Alineación
option-line-up-yes = Al empezar el { last-phase }, tus piezas se repliegan a tu borde, y tus piedras sobrantes se vuelven peones delante de ellas.
    .name = sí
option-line-up-no = El ajedrez empieza con las piezas donde estén.
    .name = no
option-shared-caps = Cupos compartidos
option-shared-caps-yes = Los cupos suman las piezas de ambos bandos: lo que construya tu rival ya no puedes construirlo tú.
    .name = sí
option-shared-caps-no = Los cupos cuentan las piezas de cada bando por separado.
    .name = no
option-safe-home = Bases seguras
option-safe-home-yes = Tu base es tuya: al terminar la colocación recibes todos sus puntos vacíos.
    .name = sí
option-safe-home-no = Los puntos vacíos de una base son para el bando más cercano, como los demás.
    .name = no
options-section-game = La partida
options-section-drop = Colocación de piedras
options-section-combine = Construcción
options-section-chess = { last-phase-title }
