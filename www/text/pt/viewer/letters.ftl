error-action-syntax-ambiguous-letter = { action-unreadable }: em português, { $letter } é “{ $piece }”, mas também é um código, então pode significar { $one } ou { $other }.
error-record-syntax-ambiguous-letters = “{ $text }” é legal com as letras inglesas e com as portuguesas, mas como dois lances diferentes. Escreva-o com as duas casas.
error-record-syntax-foreign-letters = “{ $text }” parece usar as letras das peças de outro idioma. Uma partida deve usar do início ao fim as inglesas K, Q, R, B e N, ou as figuras; na página completa também valem R, D, T, B e C.
letters-example = Cf3
