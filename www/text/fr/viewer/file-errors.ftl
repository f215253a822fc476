fault-at-line = Ligne { $number } : { $error }
fault-at-action = Action { $number } : { $error }
fault-at-move = Coup { $number } : { $error }
fault-at-after-move = Après le coup { $number } : { $error }
fault-at-go-move = Coup { $number } ({ side }) : { $error }
fault-at-set-up = Mise en place : { $error }
fault-at-trial = Dans l’essai { $trial } : { $error }
fault-at-game = Dans la partie { $game } de l’essai { $trial } : { $error }

action-unreadable = Impossible de lire « { $text } »
action-part =
    { $expected ->
        [square] une case comme c3
        [code] un code de pièce
        [color] « white » ou « black »
        [parenthesis] « ) »
        [outputs] « = » et ce qui est construit
        [output-square] « @ » et une case
       *[end] la fin
    }

error-action-syntax-too-long = { action-unreadable } : le texte dépasse { $limit } caractères.
error-action-syntax-missing = { action-unreadable } : il manque { action-part }.
error-action-syntax-unexpected = { action-unreadable } : on attendait { action-part }, et non « { $found } ».
error-action-syntax-no-such-square = { action-unreadable } : la case { $square } n’existe pas, les cases vont de a1 à s19.
error-action-syntax-no-such-code = { action-unreadable } : aucune pièce n’a le code { $code }.
error-action-syntax-lone-square = { action-unreadable } : une pose s’écrit @{ $square }, et un déplacement demande deux cases.
error-action-syntax-no-castling = { action-unreadable } : ces règles n’indiquent pas castling=yes.
error-action-syntax-no-room-to-castle = { action-unreadable } : aucun roi n’a la place de roquer de ce côté.
error-action-syntax-no-mover =
    { action-unreadable } : les { side } n’ont { FORM($piece, "gender") ->
        [feminine] aucune
       *[other] aucun
    } { FORM($piece, "bare") } qui puisse aller en { $to }.
error-action-syntax-ambiguous = { action-unreadable } : cela peut signifier { $one } ou { $other }.
error-action-syntax-off-board = { action-unreadable } : cette case n’existe pas sur ce plateau.
error-illegal-action-illegal = L’action { $action } est illégale. { $why }
error-illegal-action-illegal-in-link = L’action { $number } de ce lien, { $action }, est illégale. { $why }
error-illegal-action-after-draw =
    { $outcome ->
        [repetition] { $action } vient après la nulle par répétition.
        [quiet] { $action } vient après la nulle : trop longtemps sans prise ni coup de pion.
       *[material] { $action } vient après la nulle : plus rien ne peut faire échec.
    }
error-unknown-format-empty = Rien à ouvrir : le texte est vide.
error-unknown-format-not-text = Ce n’est pas un fichier texte, donc ni un lien, ni une feuille de partie, ni un fichier SGF, ni une position.
error-unknown-format-shogi = C’est une partie de shogi au format { $format }. Enregistrez-la en SFEN ou en USI pour l’ouvrir ici.
error-unknown-format-other-text = « { $text } » n’est le début ni d’un lien, ni d’une feuille de partie, ni d’un fichier SGF, ni d’une position.
error-input-too-long-bytes = C’est trop volumineux pour une partie : la limite est de { $limit } octets.
error-input-too-long-file-bytes = Ce fichier est trop volumineux : la limite est de { $limit } octets. Scindez-le.
error-input-too-long-games = Ce fichier contient plus de { $limit } parties. Scindez-le.
error-input-too-long-words = C’est trop long pour une partie : la limite est de { $limit } mots.
error-input-too-long-link-characters = Ce lien dépasse { $limit } caractères.
error-input-too-long-plus-signs = Ce lien contient plus de { $limit } signes « + ».
error-input-too-long-sgf-steps = Ce fichier SGF contient plus de { $limit } coups et pierres de mise en place.
error-input-too-long-sgf-values = La partie de ce fichier SGF contient plus de { $limit } valeurs.
error-no-such-game =
    { $games ->
        [0] Ce fichier ne contient aucune partie.
        [one] Ce fichier ne contient qu’une partie.
       *[other] Ce fichier ne contient que { $games } parties.
    }
error-link-syntax-no-game = Ce lien ne contient aucune partie. Son « # » doit être suivi de « v1 », « rules= » ou « position= ».
error-link-syntax-unknown-key = Dans ce lien, « { $text } » n’est ni rules=, ni position=, ni actions=.
error-link-syntax-repeated-key = Dans ce lien, « { $text } » répète une clé.
error-link-damaged = Ce lien est endommagé : il a été tronqué ou modifié en route. Redemandez-le.
error-link-version = Ce lien vient d’une version plus récente de goChess. Mettez goChess à jour pour l’ouvrir.
error-record-syntax-empty = Cette feuille de partie est vide : elle n’a ni balise ni action.
error-record-syntax-unclosed-comment = Un commentaire commence par « { "{" } », mais aucun « { "}" } » ne le ferme.
error-record-syntax-unclosed-variation = Une variante commence par « ( », mais aucun « ) » ne la ferme.
error-record-syntax-unopened-variation = Un « ) » ferme une variante qu’aucun « ( » n’a ouverte.
error-record-syntax-empty-variation = Une variante doit contenir une action ou un commentaire.
error-record-syntax-misplaced-variation = Une variante doit suivre l’action qu’elle remplace.
error-record-syntax-variation-after-result = Une variante vient après le résultat.
error-record-syntax-stray-dashes = « -- » ne se place que devant une variante. Pour passer, on écrit pass.
error-record-syntax-null-move = La ligne principale contient un coup nul, ce qui est impossible dans une partie d’échecs.
error-record-syntax-lost-line = Les numéros sautent de { $from } à { $to } : il semble manquer une ligne.
error-record-syntax-action-after-result =
    { $action ->
        [none] Un coup vient après le résultat.
       *[other] { $action } vient après le résultat.
    }
error-record-syntax-bad-tag = « { $text } » n’est pas une balise de la forme [White "Nom"].
error-record-syntax-repeated-tag = La balise { $name } a deux valeurs.
error-record-syntax-late-tag = La balise { $name } arrive trop tard. Une feuille de partie ne contient qu’une partie, et commence par ses balises.
error-record-truncated = La feuille de partie est tronquée : elle ne finit pas par un résultat. Si vous l’avez raccourcie vous-même, ajoutez * à la fin.
error-record-version = Cette feuille de partie utilise la version { $version } du format. Mettez goChess à jour pour l’ouvrir.
error-unknown-variant = C’est une partie du jeu « { $variant } », auquel goChess ne joue pas.
error-variation-too-deep = Les variantes peuvent s’imbriquer sur { $limit } niveaux au plus.
error-sgf-syntax-no-game = Ce n’est pas un fichier SGF : aucune partie n’y commence par « (; ».
error-sgf-syntax-cut-short = Ce fichier SGF est tronqué : aucun « ) » ne termine sa partie.
error-sgf-syntax-early-end = Ce fichier SGF contient un « ) » au milieu de ses coups.
error-sgf-syntax-two-sizes = Ce fichier SGF indique deux tailles de plateau.
error-sgf-syntax-unclosed-value = Dans ce fichier SGF, aucun « ] » ne ferme { $name }[{ $text }.
error-sgf-syntax-not-a-property = Ce fichier SGF contient « { $text } » à la place d’une propriété.
error-sgf-not-go = Ce fichier SGF n’est pas une partie de go : il indique GM[{ $game }].
error-sgf-size-not-square = Le plateau de ce fichier SGF, SZ[{ $size }], n’est pas carré.
error-sgf-size-out-of-range = La taille du plateau de ce fichier SGF, SZ[{ $size }], n’est pas comprise entre 5 et 19.
error-sgf-point = { "[" }{ $point }] n’est pas un point d’un plateau { $size }×{ $size }.
error-sgf-no-such-move = La pose ne peut pas finir après le coup { $number } : la partie en compte { $moves }.
error-sgf-no-such-game = Ce fichier SGF ne contient pas autant de parties.

error-stops-early = { $why } La partie est proposée jusqu’au coup { $playable } sur { $moves }.
error-handicap-not-placed = Le fichier indique un handicap de { $stones } pierres, mais pas leur emplacement. Aucune n’a été posée.
error-too-many-to-list = Seules les { $limit } premières parties du fichier sont listées.

error-tag-name = Un nom de balise est une lettre suivie de lettres, de chiffres, de « _ » ou de « - » : { $limit } au plus.
error-reserved-tag = La balise { $name } découle de la partie elle-même et ne peut pas être définie.
error-bad-result = Un résultat s’écrit 1-0, 0-1, 1/2-1/2 ou *.
error-wrong-result = Le résultat indiqué est { $claimed }, mais la partie s’est terminée sur { $actual }.
error-notes-too-long = Une partie peut avoir { $tags } balises, et { $bytes } octets de balises et de commentaires.
error-not-a-variation = Ces actions ne mènent pas à une variante de cette partie.
error-different-start = Ces parties n’ont pas les mêmes règles, ou pas la même position de départ.

engine-not-served = Le site a répondu { $status } à la demande du moteur.
