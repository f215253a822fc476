options-conflict = { $setting } est incompatible avec { $others }
code-refused = « { $code } » ne peut pas être le code d’une pièce personnalisée
betza-unreadable =
    { $key ->
        [none] Ce texte Betza est illisible
       *[other] Le texte Betza de { $key } est illisible
    }

values-range = un nombre de { NUMBER($min, useGrouping: 0) } à { NUMBER($max, useGrouping: 0) }
values-flags = un choix parmi { $flags }, reliés par +

error-rules-too-long = Le texte des règles dépasse { $limit } caractères.
error-unknown-preset = Aucun préréglage ne s’appelle « { $name } ». Une option s’écrit clé=valeur.
error-misplaced-preset = Le préréglage « { $name } » doit venir en premier, avant toute option.
error-unknown-option = Aucune option ne s’appelle « { $key } ».
error-bad-value-values = « { $value } » ne convient pas pour { $key }, qui accepte { $values }.
error-bad-value-cost = « { $value } » ne convient pas pour { $key }, qui accepte 2 à 12 pierres, comme 2W1F ou 3F.
error-bad-value-cap = « { $value } » ne convient pas pour { $key }, qui accepte un nombre de 0 à 99, ou none.
error-bad-value-name = « { $value } » ne convient pas pour { $key }, qui accepte jusqu’à 30 caractères, sans « , » ni « = ».
error-bad-value-needs = « { $value } » ne convient pas pour { $key }, qui accepte des codes de pièces différentes reliés par +, comme R+B, ou none.
error-bad-value-no-needs = « { $value } » ne convient pas pour { $key }, qui n’accepte que none, puisque le roi se construit en premier.
error-bad-value-other-needs = « { $value } » ne convient pas pour { $key }, qui accepte d’autres pièces : aucune ne peut être son propre prérequis.
error-conflicting-options-home-too-deep = { options-conflict } : un camp couvre au plus la moitié du plateau.
error-conflicting-options-stacked-catalyst = { options-conflict } : un empilement n’a pas de chaîne qu’un catalyseur puisse relier.
error-conflicting-options-stacked-regroup = { options-conflict } : un regroupement demande trois pierres ou pièces, et un empilement n’en a que deux.
error-conflicting-options-atoms-cannot-leave = { options-conflict } : avec une seule phase, les pierres n’ont aucun moment pour sortir.
error-conflicting-options-always-combining = { options-conflict } : avec une seule phase, on peut toujours construire.
error-conflicting-options-needs-phases = { options-conflict } : cela relève des phases qui précèdent { last-phase.definite }.
error-conflicting-options-no-combine-phase = { options-conflict } : il n’y a pas de phase de construction où les jouer.
error-conflicting-options-endless-drops = { options-conflict } : la pose ne finirait jamais.
error-conflicting-options-no-turn-for-king = { options-conflict } : personne n’aurait de tour pour construire un roi.
error-conflicting-options-two-sorts-of-drops = { options-conflict } : on poserait des pierres et on parachuterait des pièces en même temps.
error-conflicting-options-needs-chess-set = { options-conflict } : cela relève des pièces d’échecs.
error-conflicting-options-needs-nine-sliders = { options-conflict } : cette pièce n’existe qu’avec sliders=nine.
error-conflicting-options-need-of-other-set = { options-conflict } : la pièce requise appartient à l’autre jeu de pièces.
error-conflicting-options-need-is-nine-slider = { options-conflict } : la pièce requise n’existe qu’avec sliders=nine.
error-conflicting-options-need-is-banned = { options-conflict } : la pièce requise ne peut pas être construite.
error-conflicting-options-circular-needs = { options-conflict } : aucune de ces pièces ne pourrait être construite en premier.
error-conflicting-options-line-up-needs-removed-atoms = { options-conflict } : l’alignement change les pierres libres en pions, il lui faut donc atoms=removed.
error-conflicting-options-line-up-ends-combining = { options-conflict } : après l’alignement, il ne reste rien pour construire.
error-conflicting-options-line-up-needs-two-ranks = { options-conflict } : l’alignement demande une rangée pour les pièces et une pour les pions.
error-conflicting-options-safe-home-needs-territory = { options-conflict } : un camp protégé concerne le territoire, il lui faut donc territory=filled.
error-conflicting-options-safe-home-needs-closed-home = { options-conflict } : un camp n’est protégé que si l’adversaire ne peut pas y poser, avec enemy-home=closed.
error-bad-piece-code-taken = { code-refused } : il désigne déjà { FORM($piece, "definite") }.
error-bad-piece-code-shogi = { code-refused } : il est réservé à une pièce de shogi.
error-bad-piece-code-malformed = { code-refused } : un code se compose d’une ou deux lettres, ou d’une lettre et d’un chiffre.
error-bad-betza-empty = { betza-unreadable } : il est vide, et doit donner un déplacement comme N ou mRcpR.
error-bad-betza-too-long = { betza-unreadable } : « { $sign } », en position { $place }, dépasse la limite de { $limit } caractères.
error-bad-betza-not-betza = { betza-unreadable } : « { $sign } », en position { $place }, n’est pas une notation de Betza connue de goChess.
error-bad-betza-unknown-leap = { betza-unreadable } : « { $sign } », en position { $place }, n’est pas un bond connu de goChess. Utilisez W F D N A H C Z G, ou K R B Q.
error-bad-betza-unknown-modifier = { betza-unreadable } : « { $sign } », en position { $place }, n’est pas un modificateur connu de goChess.
error-bad-betza-lone-modifier = { betza-unreadable } : « { $sign } », en position { $place }, est un modificateur que ne suit aucun bond en majuscule.
error-bad-betza-second-modifier = { betza-unreadable } : « { $sign } », en position { $place }, est incompatible avec le « { $earlier } » qui précède.
error-bad-betza-cannot-be-lame = { betza-unreadable } : « { $sign } », en position { $place }, ne rend boiteux que D, A, H, G et N.
error-bad-betza-cannot-hop = { betza-unreadable } : « { $sign } », en position { $place }, ne permet de franchir qu’à un W ou un F répété, comme R, B ou Q.
error-bad-betza-lone-half = { betza-unreadable } : « { $sign } », en position { $place }, doit être précédé de f, b, l ou r.
error-bad-betza-no-direction = { betza-unreadable } : « { $sign } », en position { $place }, ne forme avec « { $earlier } » aucune direction de ce bond.
error-bad-betza-lone-range = { betza-unreadable } : « { $sign } », en position { $place }, est une portée, qui suit une lettre seule, comme dans N2.
error-bad-betza-bad-range = { betza-unreadable } : « { $sign } », en position { $place }, commence la portée { $range }, qui doit valoir 0, ou de 2 à 18.
error-bad-betza-outside-brackets = { betza-unreadable } : « { $sign } », en position { $place }, se met entre crochets, comme dans [W?aD].
error-bad-betza-before-brackets = { betza-unreadable } : « { $sign } », en position { $place }, ne peut pas précéder des crochets. Seuls m et c le peuvent.
error-bad-betza-unclosed = { betza-unreadable } : « { $sign } », en position { $place }, n’est jamais fermé. Écrivez deux temps comme dans [W-F].
error-bad-betza-not-first-leg = { betza-unreadable } : « { $sign } », en position { $place }, occupe la place du premier temps (W, F, D, A ou K).
error-bad-betza-not-joint = { betza-unreadable } : « { $sign } », en position { $place }, occupe la place de « - » ou de « ? ».
error-bad-betza-not-second-leg = { betza-unreadable } : « { $sign } », en position { $place }, occupe la place du second temps (W, F, D, A, K, R ou B).
error-bad-betza-not-bracket = { betza-unreadable } : « { $sign } », en position { $place }, occupe la place de « ] ».
error-missing-cost = Une pièce personnalisée doit avoir un coût, comme { $key }=2W2F.
error-too-many-pieces = Une partie peut avoir { $limit } pièces personnalisées au plus.
