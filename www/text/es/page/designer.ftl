designer-title = Diseñador de reglas
designer-not-kept = No se pudieron guardar estas reglas. { $reason } Copia su texto antes de seguir.
designer-forget = Eliminar { $name }
designer-forgotten = Se eliminaron las reglas guardadas como «{ $name }».
designer-restore = Recuperarlas
designer-resumed = Estas son las reglas que dejaste a medias.
designer-discard = Descartarlas
designer-start-from = Partir de
designer-own-pieces = Tus piezas propias
designer-costs = Precios, cupos y prohibiciones
designer-prerequisites = Requisitos
designer-as-text = Como texto
designer-rules-text = Texto de las reglas
designer-undo = Deshacer el último cambio
designer-name = Nombre de estas reglas
designer-name-placeholder = Ponles nombre
designer-replace = Reemplazar
designer-keep = Guardar
designer-playtest = Probar
designer-use = Usar estas reglas
designer-flags = { $option }, tipo por tipo
designer-no-effect = (Sin efecto con las demás opciones actuales).
designer-field-wazirs = { $piece }: wazires
designer-field-ferzes = { $piece }: ferzes
designer-field-cap = { $piece }: máximo
designer-not-built = No se construye: sale de las piedras sobrantes.
designer-banned = { $piece }: prohibir
designer-no-cap = libre
designer-costs-by = Precios de
designer-costs-by-placeholder = ¿De quién es la tabla?
designer-column-piece = Pieza
designer-wazirs = Wazires
designer-ferzes = Ferzes
designer-column-shared-cap = Máx. (compartido)
designer-column-cap = Máx.
designer-column-ban = Prohibir
designer-needs = { $piece } requiere { $needs }
designer-drop-need = { $piece }: dejar de requerir { FORM($need, "definite") }
designer-needy-piece = La pieza que requiere otra
designer-needed-piece = La pieza requerida
designer-needs-note = Una pieza solo se puede construir si las que requiere están en el tablero. Pueden consumirse al construirla.
designer-add-need = Añadir
designer-change-piece = Modificar { $name }
designer-remove-piece = Quitar { $name }
designer-invent = Inventa una pieza y constrúyela con piedras, como cualquier otra.
designer-new-piece = Nueva pieza
designer-full = { $reason } Quita una para hacer espacio.
designer-code-taken = El código { $code } ya lo usa tu pieza «{ $name }».
designer-bad-name = Un nombre no puede llevar comas ni signos de igual.
designer-no-move = Aún no tiene movimiento.
designer-built-in = Una pieza del juego…
designer-copy-name = { $piece } bis
designer-start-from-built-in = Partir de una pieza del juego
designer-betza-prompt = Escribe un movimiento, marca casillas en la cuadrícula o parte de una pieza de arriba.
designer-betza = Movimiento, en notación de Betza
designer-betza-placeholder = por ejemplo, WN
designer-no-suggestion = Se sugerirá un precio cuando la pieza tenga movimiento.
designer-suggestion = Vale cerca de { $worth } en 19×19, con la torre en 5. Precio sugerido: { $cost }.
designer-use-cost = Usar ese precio
designer-piece-name = Nombre
designer-optional = opcional
designer-piece-code = Código
designer-change-title = Modifica tu pieza
designer-piece-resumed = Esta es la pieza que dejaste a medias.
designer-piece-discard = Descartarla
designer-try = Pruébala
designer-particulars = Nombre y precio
designer-piece-undo = Deshacer
designer-piece-redo = Rehacer
designer-save-piece = Guardar la pieza
designer-add-piece = Añadir la pieza
designer-gallery-nr = Jinete nocturno
designer-gallery-ca = Camello
designer-gallery-ze = Cebra
designer-gallery-cn = Cañón
designer-gallery-gh = Saltamontes
designer-gallery-gr = Grifo
designer-gallery-be = Berolina
designer-gallery-st = Senescal
designer-brush-both = Mover y capturar
designer-brush-moves = Solo mover
designer-brush-captures = Solo capturar
designer-brush-once = Un salto
designer-brush-rides = Deslizar o repetir
designer-mirror-all = Alrededor
designer-mirror-sides = Ambos lados
designer-mirror-none = Una casilla
designer-offset =
    { $way ->
        [forward] { $count } hacia delante
        [back] { $count } hacia atrás
        [right] { $count } a la derecha
       *[left] { $count } a la izquierda
    }
designer-offsets = { $along }, { $across }
designer-leap-both =
    { $rides ->
        [yes] mueve y captura, una y otra vez
       *[no] mueve y captura
    }
designer-leap-move-only =
    { $rides ->
        [yes] solo mueve, una y otra vez
       *[no] solo mueve
    }
designer-leap-capture-only =
    { $rides ->
        [yes] solo captura, una y otra vez
       *[no] solo captura
    }
designer-square = { $offset }: { $leaps }
designer-unshown = No se muestra: { $betza }
designer-unshown-title = La cuadrícula no puede mostrar { $betza }, pero lo conserva en el movimiento.
designer-remove-unshown = Quitar { $betza } del movimiento
designer-draw = Dibuja su movimiento
designer-grid = Casillas a las que llega; hacia arriba es hacia delante
designer-brush-use = Qué puede hacer allí
designer-brush-range = Cuántas veces salta
designer-mirror = Qué casillas marca un clic
designer-blocker-enemy = Enemiga
designer-blocker-friend = Aliada
designer-reach =
    Desde { $square }: { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    } y { $captures ->
        [one] { $captures } captura
       *[other] { $captures } capturas
    }.
designer-blocker = Qué pieza pone un clic
designer-clear = Vaciar el tablero
designer-hatched = En las casillas rayadas solo podría capturar.
designer-try-note = Haz clic para poner o quitar un obstáculo. Arrastra la pieza, o haz clic en ella y luego en una casilla.
designer-your-piece = tu pieza
designer-help-steps = una casilla en ortogonal; una casilla en diagonal
designer-help-jumps = un salto de dos casillas en ortogonal; en diagonal
designer-help-long-jumps = un salto de tres casillas en ortogonal; en diagonal
designer-help-leaps = los saltos del caballo (1, 2), el camello (1, 3) y la cebra (2, 3)
designer-help-chess-pieces = como el rey, la torre, el alfil y la dama
designer-help-parts = varias partes seguidas: se mueve como cualquiera de ellas
designer-help-riders = una letra doble repite el salto en línea; un número, como máximo esas veces
designer-help-directions = antes de una letra: solo hacia delante, atrás, a la izquierda, a la derecha, en vertical, a los lados
designer-help-knight-directions = los dos saltos estrechos hacia delante, los dos anchos, los cuatro
designer-help-modes = solo a una casilla vacía; solo para capturar
designer-help-lame = cojo: las casillas del camino deben estar vacías
designer-help-hoppers = un deslizamiento que salta sobre una pieza o piedra: a cualquier casilla de detrás; a la primera
designer-help-two-legs = dos tramos, pasando por una casilla vacía, en el mismo sentido o hacia fuera
designer-help-optional-leg = puede detenerse tras el primer tramo; con «a», el segundo va en cualquier sentido
designer-help = Cómo escribir en Betza
