help-until =
    { $limit ->
        [stones]
            hasta haber colocado { $stones ->
                [one] { $stones } piedra
               *[other] { $stones } piedras
            } en total
        [turns]
            durante { $dropTurns ->
                [one] { $dropTurns } turno
               *[other] { $dropTurns } turnos
            } por bando
        [both] hasta haber colocado { $stones } piedras en total o jugado { $dropTurns } turnos por bando
       *[none] hasta que ambos bandos pasen
    }
help-home-rows =
    { $home ->
        [one] primera fila
       *[other] { $home } primeras filas
    }
help-drop-single =
    { $enemyHome ->
        [closed]
            Coloca una piedra por turno, fuera de la base de tu rival ({ $home ->
                [one] su
               *[other] sus
            } { help-home-rows }), { help-until }; como en el go, capturas lo que rodeas.
       *[open] Coloca una piedra por turno, { help-until }; como en el go, capturas lo que rodeas.
    }
help-drop-paired =
    { $enemyHome ->
        [closed]
            Coloca dos piedras por turno, al menos una en tu base ({ $home ->
                [one] tu
               *[other] tus
            } { help-home-rows }) y ninguna en la de tu rival, { help-until }; como en el go, capturas lo que rodeas.
       *[open]
            Coloca dos piedras por turno, al menos una en tu base ({ $home ->
                [one] tu
               *[other] tus
            } { help-home-rows }), { help-until }; como en el go, capturas lo que rodeas.
    }
help-extra-stones =
    Como hándicap, las negras empiezan con { $count ->
        [one] { $count } piedra
       *[other] { $count } piedras
    } extra.
help-territory = Después recibes una piedra en cada punto vacío que esté más cerca de tus piedras.
help-territory-safe = Después recibes una piedra en cada punto vacío de tu base y, entre las dos bases, en los que estén más cerca de tus piedras.
help-marks =
    { $mark ->
        [any] Una piedra al lado de cualquier otra es un wazir (+), y una aislada, un ferz (×).
       *[friends] Una piedra al lado de otra tuya es un wazir (+), y cualquier otra, un ferz (×).
    }
help-king-cost = Necesitas { $cost } para el rey; si no, pierdes.
help-build-early =
    { $count ->
        [0] Desde el principio puedes mover o construir en vez de colocar.
        [one] Tras { $count } piedra, puedes mover o construir en vez de colocar.
       *[other] Tras { $count } piedras, puedes mover o construir en vez de colocar.
    }
help-fuse =
    { $combine ->
        [stacking] apila unas piedras sobre otras para crear piezas
        [both] apila piedras, o fusiona las que se tocan, para crear piezas
       *[adjacency]
            { $touch ->
                [orthogonal] crea piezas fusionando piedras que se tocan por un lado
               *[any] crea piezas fusionando piedras que se tocan, aunque sea en diagonal
            }
    }
help-build =
    { $count ->
        [0] Empezando por el rey, { help-fuse }.
        [one] Durante { $count } turno por bando, { help-fuse }; el rey va primero.
       *[other] Durante { $count } turnos por bando, { help-fuse }; el rey va primero.
    }
help-extra-turns =
    Como hándicap, las negras tienen antes { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    } extra.
help-costs = Cada pieza tiene su precio en wazires y ferzes.
help-caps =
    { $count ->
        [0] Algunas piezas tienen un cupo.
        [one] Puedes tener una pieza de cada tipo.
       *[other] Puedes tener { $count } piezas de cada tipo.
    }
help-caps-shared =
    { $count ->
        [0] Algunas piezas tienen un cupo, en el que también cuentan las de tu rival.
        [one] Hay una sola pieza de cada tipo para los dos: la que construya tu rival ya no puedes construirla tú.
       *[other] Hay { $count } piezas de cada tipo entre tu rival y tú.
    }
help-at-most = máx. { $count }
help-ladder = Ve de menos a más: cada pieza requiere otra del tamaño anterior en el tablero.
help-needs = Algunas piezas requieren tener antes otras en el tablero.
help-fission = Una misma construcción puede dar varios resultados.
help-catalyst = Tus otras piedras pueden unir una cadena sin consumirse.
help-march =
    { $march ->
        [none] En vez de eso puedes mover una piedra, pero las piezas se quedan donde las construyes.
        [half] En vez de eso puedes mover una piedra, o una pieza dentro de tu mitad, pero no el rey.
       *[anywhere] En vez de eso puedes mover una piedra o una pieza, pero no el rey.
    }
help-truce = Aún no se captura al mover, y no se puede atacar a ningún rey.
help-line-up = Tus piezas se repliegan a tu borde, y tus piedras sobrantes se vuelven peones delante de ellas.
help-leftovers =
    { $atoms ->
        [removed] Las piedras sobrantes salen del tablero al empezar el { last-phase }.
        [capture] En el { last-phase }, las piedras sobrantes se mueven y capturan como cualquier pieza.
        [retaliate] En el { last-phase }, las piedras sobrantes se mueven y bloquean, y solo capturan a una pieza que acaba de capturar una piedra.
       *[passive] En el { last-phase }, las piedras sobrantes se mueven y bloquean, pero no capturan.
    }
help-chess =
    { $castling ->
        [yes] Juega al ajedrez hasta dar mate.
       *[no] Juega al ajedrez hasta dar mate, sin enroque.
    }
help-chess-own-promotions =
    { $castling ->
        [yes] Juega al ajedrez hasta dar mate; un peón solo corona en una pieza con la que empezó tu ejército.
       *[no] Juega al ajedrez hasta dar mate, sin enroque; un peón solo corona en una pieza con la que empezó tu ejército.
    }
help-shogi = Juega al shogi hasta dar mate: puedes reponer como tuyas las piezas que captures, y las piezas pueden promocionar en la base rival.
help-grace =
    { $count ->
        [one] Ningún bando puede dar jaque en su primer turno.
       *[other] Ningún bando puede dar jaque en sus primeros { $count } turnos.
    }
help-build-on =
    { $count ->
        [0] Puedes seguir construyendo en vez de mover.
        [one] Durante { $count } turno más, puedes construir en vez de mover.
       *[other] Durante { $count } turnos más, puedes construir en vez de mover.
    }
help-together = En cualquier turno puedes colocar, construir o mover, y gana quien da mate.
help-together-king = Mientras no tengas rey, tus piezas no atacan; si no lo tienes al terminar la colocación, pierdes.
help-goal-claim = Gana más terreno que tu rival.
help-goal-points = Cada punto que domines será una piedra para construir tu ejército.
help-goal-gather = Coloca las piedras de tu ejército y rodea las de tu rival para capturarlas.
help-goal-pawns = Las piedras sobrantes se volverán peones, uno por columna.
help-goal-squares = El { last-phase } empezará con las piezas donde estén.
