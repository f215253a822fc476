error-action-syntax-ambiguous-letter = { action-unreadable } : en français, { $letter } désigne « { $piece } », mais c’est aussi un code. Cela peut donc signifier { $one } ou { $other }.
error-record-syntax-ambiguous-letters = « { $text } » est légal avec les lettres anglaises comme avec les françaises, mais ce sont deux coups différents. Écrivez-le avec ses deux cases.
error-record-syntax-foreign-letters = « { $text } » semble utiliser les lettres de pièces d’une autre langue. Une partie doit employer d’un bout à l’autre les lettres anglaises K, Q, R, B et N, ou les figurines ; en pleine page, R, D, T, F et C conviennent aussi.
letters-example = Cf3
