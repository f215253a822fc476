rules-untitled = Eigene Regeln
rules-standard = Die Standardregeln.
rules-with-pieces = Eigene Figuren: { $pieces }.
rules-untitled-numbered = Eigene Regeln { $number }
rules-options-and-bans = { $options }. { $bans }
rules-menu = Regeln
