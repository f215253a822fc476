report-unreadable = Ce n’est pas un rapport de test en JSON, ou il est endommagé

error-bad-level = Un niveau est un nombre entier de 1 à 8.
error-bad-nodes = Le nombre de nœuds doit être un entier de 1 à 4 294 967 295.
error-bad-sweep-unreadable = Un balayage est « phases », « kinds », ou une option avec 2 à 12 valeurs, comme grace=1,2,3.
error-bad-sweep-with-vs = Choisissez soit « vs », soit un balayage.
error-bad-sweep-with-challenger = Ce balayage a ses propres challengers. Seul leur niveau est réglable.
error-bad-sweep-no-kinds = Ces règles n’ont aucune pièce à construire à part le roi.
error-unknown-piece = « { $code } » n’est pas un code de pièce. Les constructions s’écrivent FN+Q, not-FN+Q, none ou any.
error-unbuildable-piece = Le challenger ne peut pas se limiter à { $code } : ces règles ne le permettent pas.
error-limited-ladder = Les constructions du challenger ne peuvent pas être limitées avec build-order=ladder.
error-finished-start = La partie est déjà terminée dans la position de départ.
error-foreign-game = La partie { $index } de la graine { NUMBER($seed, useGrouping: 0) } n’est pas une partie complète selon ces règles.
error-repeated-game = La partie { $index } de la graine { NUMBER($seed, useGrouping: 0) } serait comptée deux fois. Donnez à chaque série sa propre graine.
error-different-trials-rules = Impossible de fusionner ces rapports : leurs règles diffèrent.
error-different-trials-start = Impossible de fusionner ces rapports : leur position de départ diffère.
error-different-trials-strength = Impossible de fusionner ces rapports : leur force de jeu diffère.
error-different-trials-challenger = Impossible de fusionner ces rapports : leur challenger diffère.
error-different-trials-release = Impossible de fusionner ces rapports : leur version de goChess diffère.
error-too-many-games = Un rapport contient au plus { $limit } parties par jeu de règles.
error-bad-report-unreadable = { report-unreadable }.
error-bad-report-other-format = { report-unreadable } : il n’y a pas de "format": "gochess-playtest".
error-bad-report-bad-field = { report-unreadable } : il n’a pas de champ « { $field } » lisible.
error-bad-report-trial-count =
    { report-unreadable } : il contient { $trials ->
        [one] { $trials } essai
       *[other] { $trials } essais
    }, au lieu de 1 à { $limit }.
error-later-report = Ce rapport a été écrit par une version plus récente de goChess.
