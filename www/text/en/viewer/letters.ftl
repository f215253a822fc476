## The letters of the chess pieces, which differ between languages.

error-action-syntax-ambiguous-letter = { action-unreadable }: { $letter } is this language’s { $piece }, and also a code, so it may mean { $one } or { $other }.
error-record-syntax-ambiguous-letters = “{ $text }” is legal with English piece letters and with this language’s, as two different moves. Write it with both of its squares.
error-record-syntax-foreign-letters = “{ $text }” seems to have the piece letters of another language, such as German. A game is read with the English K, Q, R, B and N or with figurines, or on the full page with the letters of the language chosen there.
# A knight's move to f3, with the letter that this language gives the knight.
letters-example = Nf3
