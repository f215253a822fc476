field-misfits = Le champ « { $field } » ne convient pas à cette position

error-position-too-long = Le texte de la position dépasse { $limit } caractères.
error-position-syntax-empty = La position est vide.
error-position-syntax-later-version = Cette position utilise la version { $version } du format. Mettez goChess à jour pour l’ouvrir.
error-position-syntax-rank-count = Un plateau a 5 à 19 rangées, séparées par « / ». Celui-ci en a { $ranks }.
error-position-syntax-rank-too-wide = La rangée { $rank } est bien trop large, quel que soit le plateau.
error-position-syntax-bad-unit = La rangée { $rank } contient « { $text } », qui n’est ni une pierre ni une pièce.
error-position-syntax-shogi-piece = La pièce en { $square } relève de set=shogi.
error-position-syntax-foreign-piece = La pièce en { $square } relève d’autres règles.
error-position-syntax-no-side = Le trait, w ou b, doit suivre le plateau.
error-position-syntax-no-phase = La phase doit suivre le trait : drop, combine, chess ou together.
error-position-syntax-bad-side = Le trait doit être w ou b, et non « { $text } ».
error-position-syntax-bad-phase = La phase doit être drop, combine, chess ou together, et non « { $text } ».
error-position-syntax-bad-field = Le champ « { $text } » de la position est inconnu, ou sa valeur est incorrecte.
error-position-syntax-fen-en-passant = « { $text } » n’est pas une case de prise en passant de FEN.
error-position-syntax-fen-clock = « { $text } » n’est pas un compteur de demi-coups de FEN.
error-position-syntax-fen-move-number = « { $text } » n’est pas un numéro de coup de FEN.
error-position-syntax-fen-extra-field = Une FEN a six champs : « { $text } » est de trop.
error-position-syntax-sfen-piece = La pièce « { $text } » n’existe pas en SFEN.
error-position-syntax-sfen-side = En SFEN, le trait est b ou w, et non « { $text } ».
error-position-syntax-sfen-hands = Les mains de cette SFEN finissent par un nombre sans pièce.
error-position-syntax-sfen-move-number = « { $text } » n’est pas un numéro de coup de SFEN.
error-position-syntax-sfen-extra-field = Une SFEN a quatre champs : « { $text } » est de trop.
error-rank-width =
    La rangée { $rank } a { $squares ->
        [one] { $squares } case
       *[other] { $squares } cases
    }, mais un plateau de { $ranks } rangées en demande { $ranks } dans chacune.
error-wrong-size = Le plateau a { $found } rangées, mais les règles indiquent size={ $expected }.
error-bad-square = La case { $square } est hors du plateau, ou occupée deux fois.
error-bad-pile = La pile en { $square } doit contenir 2 à 12 pierres.
error-no-such-phase = Ces règles n’ont pas de phase « { $phase } ».
error-two-kings = Les { side } ont deux rois, en { $first } et en { $second }.
error-missing-king = Les { side } n’ont pas de roi, et il en faut un pour jouer { last-phase.at }.
error-unpromoted-pawn = Le pion en { $square } est sur sa dernière rangée.
error-opposite-check = Les { side } sont mis en échec depuis { $square }, mais n’ont pas le trait.
error-broken-truce = La trêve est rompue : le roi des { side } est attaqué depuis { $square } avant le début { last-phase.of }.
error-impossible-field-no-hands = { field-misfits } : ces règles n’indiquent pas set=shogi.
error-impossible-field-early-hands = { field-misfits } : rien n’est capturé avant la dernière phase.
error-impossible-field-never-in-hand = { field-misfits } : une main ne contient que des pièces non promues, et jamais de roi.
error-impossible-field-too-many-in-hand = { field-misfits } : les mains contiennent 999 pièces au plus.
error-impossible-field-first-stone-left-check = { field-misfits } : la première pierre a laissé son roi en échec.
error-impossible-field-no-castling = { field-misfits } : ces règles n’indiquent pas castling=yes.
error-impossible-field-before-chess = { field-misfits } : il relève de la phase d’échecs.
error-impossible-field-misplaced-rook = { field-misfits } : une tour qui peut roquer se trouve sur la rangée de son roi, à trois colonnes au moins.
error-impossible-field-no-pair = { field-misfits } : aucune paire de pierres n’est en cours de pose.
error-impossible-field-no-stone-yet = { field-misfits } : aucune pierre n’a été posée à ce tour.
error-impossible-field-two-new-kos = { field-misfits } : une pierre crée un ko au plus.
error-impossible-field-drops-over = { field-misfits } : la pose est terminée.
error-impossible-field-no-pass = { field-misfits } : personne n’a pu passer à l’instant.
error-impossible-field-just-dropped = { field-misfits } : une pierre vient d’être posée.
error-impossible-field-no-repetition = { field-misfits } : seul un tour de la phase d’échecs peut finir par une répétition.
error-impossible-field-no-capture = { field-misfits } : aucune pièce adverse n’a pu y prendre une pierre à l’instant.
error-impossible-field-no-advance = { field-misfits } : aucun pion adverse n’a pu y avancer à l’instant.
error-dead-piece = La pièce en { $square } ne pourrait jamais bouger : elle doit être promue ou placée ailleurs.
error-doubled-pawns = Les pions en { $first } et en { $second } sont sur la même colonne.
error-early-promotion = La pièce en { $square } est promue, alors que la construction est en cours.
error-early-pawn = Il y a un pion en { $square }, mais dans cette partie les pions n’apparaissent qu’au début { last-phase.of }.
error-camp-overfull =
    Les { side } ont { $pieces } pièces à aligner, pour { $squares ->
        [one] { $squares } place
       *[other] { $squares } places
    } derrière leurs pions.
