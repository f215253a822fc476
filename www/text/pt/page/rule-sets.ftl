rules-untitled = Regras personalizadas
rules-standard = As regras padrão.
rules-with-pieces = Com { $pieces }.
rules-untitled-numbered = Regras personalizadas { $number }
rules-options-and-bans = { $options }. { $bans }
rules-menu = Regras
