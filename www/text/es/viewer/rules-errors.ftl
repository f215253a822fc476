options-conflict = { $setting } no es compatible con { $others }
code-refused = «{ $code }» no puede ser el código de una pieza propia
betza-unreadable =
    { $key ->
        [none] No se puede leer este texto de Betza
       *[other] No se puede leer el texto de Betza de { $key }
    }
values-range = de { NUMBER($min, useGrouping: 0) } a { NUMBER($max, useGrouping: 0) }
values-flags = cualquier combinación de { $flags } unida con +
error-rules-too-long = El texto de las reglas tiene más de { $limit } caracteres.
error-unknown-preset = No hay ninguna modalidad llamada «{ $name }». Las opciones se escriben como clave=valor.
error-misplaced-preset = La modalidad «{ $name }» debe ir al principio, antes de cualquier opción.
error-unknown-option = No hay ninguna opción llamada «{ $key }».
error-bad-value-values = «{ $value }» no es un valor de { $key }, que admite { $values }.
error-bad-value-cost = «{ $value }» no es un valor de { $key }, que admite de 2 a 12 piedras, como 2W1F o 3F.
error-bad-value-cap = «{ $value }» no es un valor de { $key }, que admite de 0 a 99 o none.
error-bad-value-name = «{ $value }» no es un valor de { $key }, que admite hasta 30 caracteres, sin «,» ni «=».
error-bad-value-needs = «{ $value }» no es un valor de { $key }, que admite códigos de piezas distintas unidos con +, como R+B, o none.
error-bad-value-no-needs = «{ $value }» no es un valor de { $key }, que solo admite none, porque el rey se construye primero.
error-bad-value-other-needs = «{ $value }» no es un valor de { $key }, que admite otras piezas: ninguna puede requerirse a sí misma.
error-conflicting-options-home-too-deep = { options-conflict }: una base puede cubrir medio tablero como máximo.
error-conflicting-options-stacked-catalyst = { options-conflict }: al apilar no hay cadena que un catalizador pueda unir.
error-conflicting-options-stacked-regroup = { options-conflict }: para reagrupar hacen falta tres piedras o piezas, y al apilar solo hay dos.
error-conflicting-options-atoms-cannot-leave = { options-conflict }: con una sola fase no hay un momento en el que retirar las piedras.
error-conflicting-options-always-combining = { options-conflict }: con una sola fase siempre se puede construir.
error-conflicting-options-needs-phases = { options-conflict }: eso corresponde a las fases anteriores al { last-phase }.
error-conflicting-options-no-combine-phase = { options-conflict }: no hay fase de construcción en la que usarlos.
error-conflicting-options-endless-drops = { options-conflict }: la colocación no terminaría nunca.
error-conflicting-options-no-turn-for-king = { options-conflict }: nadie tendría un turno para construir su rey.
error-conflicting-options-two-sorts-of-drops = { options-conflict }: se colocarían piedras y se repondrían piezas a la vez.
error-conflicting-options-needs-chess-set = { options-conflict }: eso corresponde a las piezas de ajedrez.
error-conflicting-options-needs-nine-sliders = { options-conflict }: esa pieza solo existe con sliders=nine.
error-conflicting-options-need-of-other-set = { options-conflict }: la pieza requerida es del otro juego de piezas.
error-conflicting-options-need-is-nine-slider = { options-conflict }: la pieza requerida solo existe con sliders=nine.
error-conflicting-options-need-is-banned = { options-conflict }: la pieza requerida no se puede construir.
error-conflicting-options-circular-needs = { options-conflict }: ninguna de estas piezas podría construirse primero.
error-conflicting-options-line-up-needs-removed-atoms = { options-conflict }: la alineación convierte las piedras sueltas en peones, así que requiere atoms=removed.
error-conflicting-options-line-up-ends-combining = { options-conflict }: tras la alineación no queda nada con lo que construir.
error-conflicting-options-line-up-needs-two-ranks = { options-conflict }: la alineación requiere una fila para las piezas y otra para los peones.
error-conflicting-options-safe-home-needs-territory = { options-conflict }: la base segura afecta al territorio, así que requiere territory=filled.
error-conflicting-options-safe-home-needs-closed-home = { options-conflict }: una base solo es segura si el rival no puede colocar en ella, con enemy-home=closed.
error-bad-piece-code-taken = { code-refused }: ya lo tiene { FORM($piece, "definite") }.
error-bad-piece-code-shogi = { code-refused }: está reservado para una pieza de shogi.
error-bad-piece-code-malformed = { code-refused }: un código consta de una o dos letras, o de una letra y una cifra.
error-bad-betza-empty = { betza-unreadable }: está vacío y necesita un movimiento como N o mRcpR.
error-bad-betza-too-long = { betza-unreadable }: «{ $sign }», en la posición { $place }, supera el límite de { $limit } caracteres.
error-bad-betza-not-betza = { betza-unreadable }: «{ $sign }», en la posición { $place }, no es notación de Betza que goChess conozca.
error-bad-betza-unknown-leap = { betza-unreadable }: «{ $sign }», en la posición { $place }, no es un salto que goChess conozca. Usa W F D N A H C Z G, o K R B Q.
error-bad-betza-unknown-modifier = { betza-unreadable }: «{ $sign }», en la posición { $place }, no es un modificador que goChess conozca.
error-bad-betza-lone-modifier = { betza-unreadable }: «{ $sign }», en la posición { $place }, es un modificador, y no le sigue ningún salto en mayúscula.
error-bad-betza-second-modifier = { betza-unreadable }: «{ $sign }», en la posición { $place }, no es compatible con el «{ $earlier }» anterior.
error-bad-betza-cannot-be-lame = { betza-unreadable }: «{ $sign }», en la posición { $place }, solo vuelve cojos los saltos D, A, H, G y N.
error-bad-betza-cannot-hop = { betza-unreadable }: «{ $sign }», en la posición { $place }, solo hace saltar sobre otra pieza a un W o F repetido, como R, B o Q.
error-bad-betza-lone-half = { betza-unreadable }: «{ $sign }», en la posición { $place }, necesita delante f, b, l o r.
error-bad-betza-no-direction = { betza-unreadable }: «{ $sign }», en la posición { $place }, no forma con «{ $earlier }» ninguna dirección de este salto.
error-bad-betza-lone-range = { betza-unreadable }: «{ $sign }», en la posición { $place }, es un alcance, que va tras una sola letra, como en N2.
error-bad-betza-bad-range = { betza-unreadable }: «{ $sign }», en la posición { $place }, inicia el alcance { $range }, que debe ser 0 o de 2 a 18.
error-bad-betza-outside-brackets = { betza-unreadable }: «{ $sign }», en la posición { $place }, va entre corchetes, como en [W?aD].
error-bad-betza-before-brackets = { betza-unreadable }: «{ $sign }», en la posición { $place }, no puede ir antes de un corchete; solo pueden m y c.
error-bad-betza-unclosed = { betza-unreadable }: «{ $sign }», en la posición { $place }, no se cierra. Escribe los dos tramos como en [W-F].
error-bad-betza-not-first-leg = { betza-unreadable }: «{ $sign }», en la posición { $place }, ocupa el lugar del primer tramo, que debe ser W, F, D, A o K.
error-bad-betza-not-joint = { betza-unreadable }: «{ $sign }», en la posición { $place }, ocupa el lugar de «-» o «?».
error-bad-betza-not-second-leg = { betza-unreadable }: «{ $sign }», en la posición { $place }, ocupa el lugar del segundo tramo, que debe ser W, F, D, A, K, R o B.
error-bad-betza-not-bracket = { betza-unreadable }: «{ $sign }», en la posición { $place }, ocupa el lugar de «]».
error-missing-cost = Una pieza propia necesita un precio, como { $key }=2W2F.
error-too-many-pieces = Una partida admite { $limit } piezas propias como máximo.
