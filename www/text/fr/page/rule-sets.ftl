rules-untitled = Règles personnalisées
rules-standard = Les règles standard.
rules-with-pieces = Avec { $pieces }.
rules-untitled-numbered = Règles personnalisées { $number }
rules-options-and-bans = { $options }. { $bans }
rules-menu = Règles
