error-game-over = La partie est terminée.
error-not-bare-king = Dépasser son temps ne donne la nulle que face à un roi dépouillé.
error-game-too-long = Une partie compte { $limit } actions au plus, variantes comprises.
error-too-many-variations = On peut essayer { $limit } actions au plus dans une même position. Supprimez d’abord une variante.
error-off-board = cette case n’existe pas sur ce plateau
error-empty-square = Il n’y a rien en { $square }.
error-not-yours = Ce qui se trouve en { $square } n’est pas à vous : le trait est aux { side }.
error-occupied = La case { $square } est occupée.
error-drops-over = La pose est terminée.
error-pair-unfinished = Finissez d’abord votre paire : posez la seconde pierre, ou renoncez-y.
error-home-stone-owed = Une pierre de chaque paire doit aller dans votre camp.
error-enemy-home = Vous ne pouvez pas poser dans le camp adverse.
error-suicide = Une pierre en { $square } serait aussitôt capturée : son groupe n’aurait aucune liberté.
error-ko = Vous ne pouvez pas reprendre le ko tout de suite. Jouez ailleurs ce tour-ci.
error-superko = Cela répéterait une disposition antérieure des deux couleurs, ce qu’interdit le superko.
error-no-passing = Pendant { last-phase.definite }, on ne peut plus passer son tour.
error-still-dropping = Rien ne bouge ni ne se construit encore : la pose est en cours.
error-pile-cannot-move = Une pile ne bouge jamais.
error-king-must-wait = Le roi reste immobile jusqu’au début { last-phase.of }.
error-piece-must-wait = Une pièce construite reste immobile jusqu’au début { last-phase.of }.
error-march-zone = Jusqu’au début { last-phase.of }, une pièce construite ne peut aller que dans votre moitié du plateau.
error-out-of-reach = { FORM($piece, "initial") } en { $from } ne peut pas aller en { $to }.
error-blocked = Le chemin de { $from } à { $to } est bloqué.
error-no-capture-yet = Aucun déplacement ne capture avant le début { last-phase.of }.
error-passive-atom = Les pierres libres ne capturent pas dans cette partie.
error-no-retaliation = Une pierre ne capture qu’une pièce qui vient de prendre une autre pierre.
error-kingless-capture = Vos déplacements ne capturent rien tant que vous n’avez pas construit votre roi.
error-pawn-needs-victim = Un pion ne va en diagonale que pour prendre.
error-pawn-zone = Un pion se construit dans votre moitié du plateau, et y reste jusqu’au début { last-phase.of }.
error-pawn-on-last-rank = Un pion ne peut ni être construit sur la dernière rangée, ni y aller avant le début { last-phase.of }.
error-promotion-needed = Un pion qui atteint la dernière rangée doit être promu : choisissez une pièce.
error-not-a-promotion = Seul un pion qui atteint sa dernière rangée est promu.
error-bad-promotion = Votre pion ne peut pas être promu en { FORM($piece, "bare") }.
error-nothing-to-promote-to = Ce pion ne peut être promu en aucune pièce : il ne peut donc pas aller sur la dernière rangée.
error-king-in-check = Votre roi serait mis en échec par { FORM($piece, "definite") } en { $square }.
error-king-open-to-retaliation = La pierre en { $square } pourrait riposter en prenant votre roi.
error-truce =
    { $linedUp ->
        [yes] Aucun roi ne peut être attaqué avant le début { last-phase.of }, or { FORM($piece, "definite") } en { $square } attaquerait celui des { side } après l’alignement.
       *[no] Aucun roi ne peut être attaqué avant le début { last-phase.of }, or { FORM($piece, "definite") } en { $square } attaquerait celui des { side }.
    }
error-grace = Vous ne pouvez pas encore faire échec : les deux rois ont un court répit au début { last-phase.of }.
error-combining-over = La construction est terminée.
error-combining-in-check = Vous ne pouvez pas construire en étant en échec.
error-no-adjacency = Dans cette partie, on construit en empilant : amenez une pierre ou une pièce sur une autre.
error-no-stacking = On n’empile pas dans cette partie : on construit avec une chaîne de pierres qui se touchent.
error-no-catalysts = Il n’y a pas de catalyseurs dans cette partie.
error-lone-catalysis = Un catalyseur ne sert qu’à relier, et une pierre ou une pièce seule n’en a pas besoin.
error-unit-count = Une combinaison utilise 1 à 12 pierres ou pièces, en produit 1 à 12, et compte 12 catalyseurs au plus.
error-repeated-square = La case { $square } est utilisée deux fois.
error-king-cannot-combine = Une fois construit, le roi n’entre dans aucune combinaison.
error-not-touching = Ces éléments ne forment pas une chaîne continue.
error-atoms-mismatch = Il y a là { $held }, mais il faut exactement { $needed }.
error-pile-too-large = Une pile contient 12 pierres au plus.
error-nothing-changes = Cela vous redonnerait la même chose.
error-piece-to-piece = Une pièce ne se change pas toute seule en une autre : combinez-la avec quelque chose.
error-fission-forbidden =
    { $phase ->
        [drop] Pendant la pose, une combinaison peut seulement { $allowed }.
        [combine] Pendant la construction, une combinaison peut seulement { $allowed }.
        [chess] Pendant { last-phase.definite }, une combinaison peut seulement { $allowed }.
       *[none] Dans cette partie, une combinaison peut seulement { $allowed }.
    }
error-king-first = Votre première pièce doit être le roi, qui coûte { $cost }.
error-second-king = Vous ne pouvez avoir qu’un roi.
error-not-in-this-game = On ne peut pas construire { FORM($piece, "definite") } dans cette partie.
error-cap-reached =
    { $shared ->
        [yes] { FORM($piece, "initial") } a un quota dans cette partie : { $cap } au plus pour vous et votre adversaire.
       *[no] { FORM($piece, "initial") } a un quota dans cette partie : vous pouvez en avoir { $cap } au plus.
    }
error-pawns-line-up = On ne construit pas de pions dans cette partie : vos pierres restantes deviennent des pions au début { last-phase.of }.
error-camp-full =
    Vos pièces doivent tenir derrière vos pions, où il y a { $squares ->
        [one] { $squares } place
       *[other] { $squares } places
    }.
error-ladder = Pour construire { FORM($piece, "definite") }, il vous faut déjà une pièce d’au moins { $size } pierres, autre que le roi.
error-atoms-removed = Les pierres libres et les piles ont quitté la partie : on ne peut plus créer que des pièces.
error-bad-placement = Rien de nouveau ne peut aller en { $square }. Ce que vous construisez prend la place de ses pierres, et ne déborde sur les cases vides voisines que s’il le faut.
error-meeting-square-empty = Ce que vous construisez doit aller en { $square }, là où les deux se rejoignent.
error-no-room = Il n’y a pas assez de cases vides ici pour tant de résultats.
error-no-such-piece = Aucune pièce ne se construit avec { $atoms }.
error-missing-prerequisite = Pour construire { FORM($piece, "definite") }, il vous faut d’abord : { $needs }.
error-no-castling-right = Pour roquer, il faut un roi et une tour qui n’ont pas bougé, distants d’au moins trois colonnes.
error-castling-in-check = Vous ne pouvez pas roquer en étant en échec.
error-castling-through-check = Vous ne pouvez pas roquer à travers un échec : votre roi serait attaqué en { $square }.
error-move-only = { FORM($piece, "initial") } peut aller en { $to }, mais pas y capturer.
error-capture-only = { FORM($piece, "initial") } ne va en { $to } que pour capturer.
error-no-screen = { FORM($piece, "initial") } n’a rien à franchir pour aller en { $to }.
error-not-in-hand =
    Vous n’avez { FORM($piece, "gender") ->
        [feminine] aucune
       *[other] aucun
    } { FORM($piece, "bare") } en main.
error-dead-end = Sans promotion, { FORM($piece, "definite") } ne pourrait jamais quitter { $square }.
error-two-pawns = Vous avez déjà un pion sur cette colonne, en { $square }.
error-pawn-drop-mate = Il est interdit de mater en parachutant un pion.
error-outside-zone = Une pièce n’est promue que par un coup qui commence ou finit dans le camp adverse.
error-no-promotion-yet = Pas de promotion avant la fin de la construction.
error-wrong-promotion =
    { $promoted ->
        [none] { FORM($piece, "initial") } n’a pas de promotion.
       *[other] { FORM($piece, "initial") } n’a qu’une promotion : { FORM($promoted, "definite") }.
    }

combination-fusion = créer une seule pièce
combination-spill = créer une pièce en laissant les pierres en trop
combination-exchange = changer deux pierres ou pièces en deux autres
combination-regroup = changer au moins trois pierres ou pièces en au moins trois autres
combination-split = scinder une pièce ou une pile
