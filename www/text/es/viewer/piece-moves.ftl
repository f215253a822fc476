piece-moves = Esta pieza { $ways }.
piece-moves-royal = Se construye antes que ninguna otra y no puede quedar en jaque.
piece-moves-either = { $ways }, o { $way }
way-twice-turning = da uno o dos pasos o saltos en cualquier dirección y puede girar entre ellos
way-twice-turning-orthogonally = da uno o dos pasos o saltos en ortogonal y puede girar entre ellos
way-twice-turning-diagonally = da uno o dos pasos o saltos en diagonal y puede girar entre ellos
way-one-of-each-turning-orthogonally = da un paso, un salto o ambos en ortogonal y puede girar entre ellos
way-one-of-each-turning-diagonally = da un paso, un salto o ambos en diagonal y puede girar entre ellos
way-twice-straight = da uno o dos pasos o saltos en cualquier dirección, sin girar
way-twice-straight-orthogonally = da uno o dos pasos o saltos en ortogonal, sin girar
way-twice-straight-diagonally = da uno o dos pasos o saltos en diagonal, sin girar
way-one-of-each-straight-orthogonally = da un paso, un salto o ambos en ortogonal, sin girar
way-one-of-each-straight-diagonally = da un paso, un salto o ambos en diagonal, sin girar
way-step-or-jump = da un paso o salta dos casillas en cualquier dirección
way-step-or-jump-orthogonally = da un paso o salta dos casillas en ortogonal
way-step-or-jump-diagonally = da un paso o salta dos casillas en diagonal
way-pawn = da un paso al frente y captura con un paso en diagonal hacia delante
way-berolina-pawn = da un paso en diagonal hacia delante y captura en la casilla de enfrente
way-cannon = se desliza cualquier distancia en ortogonal y solo captura saltando sobre una única pieza o piedra
way-step = da un paso { $directions }
way-slide =
    { $range ->
        [0] se desliza cualquier distancia { $directions }
       *[other] se desliza hasta { $range } casillas { $directions }
    }
way-hop =
    { $range ->
        [0] recorre cualquier distancia { $directions } saltando sobre una única pieza o piedra
       *[other] recorre hasta { $range } casillas { $directions } saltando sobre una única pieza o piedra
    }
way-short-hop =
    { $range ->
        [0] recorre cualquier distancia { $directions } y cae justo detrás de la primera pieza o piedra
       *[other] recorre hasta { $range } casillas { $directions } y cae justo detrás de la primera pieza o piedra
    }
way-jump =
    { $squares ->
        [2] salta dos casillas { $directions }
       *[3] salta tres casillas { $directions }
    }
way-leap =
    salta { $long ->
        [2] dos
       *[3] tres
    } casillas en una dirección y { $short ->
        [1] una
       *[2] dos
    } hacia un lado
way-some-leaps = salta { $leaps }
oblique-leap =
    { $forward ->
        [3] tres casillas hacia delante
        [2] dos casillas hacia delante
        [1] una casilla hacia delante
        [-1] una casilla hacia atrás
        [-2] dos casillas hacia atrás
       *[-3] tres casillas hacia atrás
    } y { $aside ->
        [1] una
        [2] dos
       *[3] tres
    } { $side ->
        [left] a la izquierda
        [right] a la derecha
       *[sideways] hacia un lado
    }
way-two-legs =
    { $first ->
        [step] da un paso
       *[jump] salta dos casillas
    } { $firstDirection } hasta una casilla vacía { $second ->
        [slide] y luego se desliza
        [step] y luego da un paso
        [jump] y luego salta dos casillas
       *[alike] y luego hace lo mismo
    } { $course ->
        [any] { $secondDirection } en cualquier sentido
        [straight] en el mismo sentido
       *[outward] { $secondDirection } hacia fuera
    }
limit-lame-jump = { $way } si no hay nada en medio
limit-lame-leap = { $way } si está vacía la casilla ortogonal por la que sale
limit-repeats =
    { $range ->
        [0] { $way }, una y otra vez en línea por casillas vacías
       *[other] { $way }, hasta { $range } veces en línea por casillas vacías
    }
limit-moves-only = { $way }, pero nunca para capturar
limit-captures-only = { $way }, pero solo para capturar
direction-any = en cualquier dirección
direction-orthogonal = en ortogonal
direction-diagonal = en diagonal
direction-forward = hacia delante
direction-back = hacia atrás
direction-sideways = hacia los lados
direction-left = a la izquierda
direction-right = a la derecha
direction-diagonally-forward = en diagonal hacia delante
direction-diagonally-back = en diagonal hacia atrás
direction-forward-left = en diagonal hacia delante a la izquierda
direction-forward-right = en diagonal hacia delante a la derecha
direction-back-left = en diagonal hacia atrás a la izquierda
direction-back-right = en diagonal hacia atrás a la derecha
