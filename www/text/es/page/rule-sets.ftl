rules-untitled = Reglas propias
rules-standard = Las reglas estándar.
rules-with-pieces = Con { $pieces }.
rules-untitled-numbered = Reglas propias { $number }
rules-options-and-bans = { $options }. { $bans }
rules-menu = Reglas
