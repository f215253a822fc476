rules-untitled = Свои правила
rules-standard = Стандартные правила.
rules-with-pieces = С фигурами: { $pieces }.
rules-untitled-numbered = Свои правила { $number }
rules-options-and-bans = { $options }. { $bans }
rules-menu = Правила
