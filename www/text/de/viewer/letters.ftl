error-action-syntax-ambiguous-letter = { action-unreadable }: { $letter } steht auf Deutsch für „{ $piece }“, ist aber auch ein Kürzel. Es kann also { $one } oder { $other } bedeuten.
error-record-syntax-ambiguous-letters = „{ $text }“ ist mit den englischen und mit den deutschen Figurenbuchstaben erlaubt, aber als zwei verschiedene Züge. Schreibe den Zug mit beiden Feldern.
error-record-syntax-foreign-letters = „{ $text }“ verwendet anscheinend die Figurenbuchstaben einer anderen Sprache. Eine Partie muss durchgehend die englischen K, Q, R, B und N oder Figurensymbole verwenden; auf der ganzen Seite gehen auch K, D, T, L und S.
letters-example = Sf3
