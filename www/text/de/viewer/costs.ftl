costs-standard = Die Kosten sind unsere Rekonstruktion: Joe Joyce’ eigene Tabelle liegt uns nicht vor. Alle lassen sich in den Regeln ändern.
costs-by = Die Kosten stammen von { $author }.
costs-all-own = Diese Regeln legen eigene Kosten fest.
costs-many-own = Diese Regeln legen für { $count } Figuren eigene Kosten fest. Die übrigen sind Standardwerte dieses Programms, nicht Joe Joyce’ Tabelle.
costs-some-own = Diese Regeln legen eigene Kosten fest für: { $pieces }. Die übrigen sind Standardwerte dieses Programms, nicht Joe Joyce’ Tabelle.
