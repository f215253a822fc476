error-action-syntax-ambiguous-letter = { action-unreadable }: en español { $letter } es «{ $piece }», pero también es un código, así que puede significar { $one } o { $other }.
error-record-syntax-ambiguous-letters = «{ $text }» es legal con las iniciales inglesas y con las españolas, pero como dos jugadas distintas. Escríbela con sus dos casillas.
error-record-syntax-foreign-letters = «{ $text }» parece usar las iniciales de las piezas en otro idioma. Una partida debe usar de principio a fin las inglesas K, Q, R, B y N, o las figuras; en la página completa también sirven R, D, T, A y C.
letters-example = Cf3
