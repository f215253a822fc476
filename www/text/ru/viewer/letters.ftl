error-action-syntax-ambiguous-letter = { action-unreadable }: по-русски { $letter } — это «{ $piece }», но есть и такой код, так что это может значить { $one } или { $other }.
error-record-syntax-ambiguous-letters = Ход «{ $text }» возможен и в английской, и в русской нотации, но это два разных хода. Запишите его с обоими полями.
error-record-syntax-foreign-letters = Похоже, в «{ $text }» фигуры обозначены на другом языке. Во всей партии должны быть английские K, Q, R, B и N или значки фигур; на полной странице годятся также Кр, Ф, Л, С и К.
letters-example = Кf3
