## Sets of rules, as lists name and describe them.

rules-untitled = Custom rules
rules-standard = The standard rules.
rules-with-pieces = With { $pieces }.
rules-untitled-numbered = Custom rules { $number }
# $options is notation, and $bans is a whole sentence.
rules-options-and-bans = { $options }. { $bans }
rules-menu = Rules
