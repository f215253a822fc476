lab-title = Laboratoire
lab-form = Que tester
lab-about = L’ordinateur joue contre lui-même avec les règles de votre choix, et le laboratoire rend compte de ce qui se passe.
lab-rules = Règles
lab-edit-rules = Modifier…
lab-compare = Comparer
lab-compare-nothing = Rien
lab-compare-rules = D’autres règles
lab-compare-option = Les valeurs d’une option
lab-compare-phases = Le poids de chaque phase
lab-compare-kinds = Les armées d’un seul type
lab-second-rules = Comparer avec
lab-values = Valeurs
lab-option-and-values = Option et valeurs
lab-games = Parties
lab-games-heading = Parties
lab-players = Force, graine et challenger
lab-nodes = Nœuds
lab-level = Niveau
lab-seed = Graine
lab-about-nodes = Les nœuds sont les positions examinées pour chaque action : plus il y en a, plus le jeu est fort et lent. La même graine donne les mêmes parties.
lab-challenger-level = Niveau du challenger
lab-same-level = identique
lab-challenger-builds = Le challenger construit
lab-about-challenger = Un challenger prend tour à tour les Blancs et les Noirs contre le joueur habituel. Ses constructions sont des codes comme FN+Q, not-FN+Q ou none.
lab-start = Lancer
lab-stop = Arrêter
lab-play-more = Jouer plus
lab-open = Ouvrir des rapports…
lab-differs = Ce rapport a été joué avec d’autres réglages : on ne peut pas y ajouter de parties jouées avec ceux-ci.
lab-use-settings = Utiliser les réglages du rapport

lab-working = Calcul en cours
lab-games-played = Parties jouées
lab-progress =
    { $done ->
        [one] { $done } partie
       *[other] { $done } parties
    } sur { $total }
lab-progress-seconds =
    { lab-progress }, encore { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    } environ
lab-progress-minutes =
    { lab-progress }, encore { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } environ
lab-status-playing = Parties en cours.
lab-status-working = Calcul en cours.
lab-status-report =
    Le rapport compte { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }.

lab-bad-number = « { $field } » doit être un nombre entier de { $min } à { $max }.
lab-stopped = Le test s’est arrêté. { $cause }
lab-bad-file = { $file } : { $cause }
lab-stored-report = Le rapport enregistré
lab-report-changed = Un autre onglet a complété ou supprimé ce rapport. Choisissez à nouveau.
lab-not-stored = Ce navigateur n’a pas pu stocker un rapport, qui sera perdu si vous rechargez la page. Enregistrez-le en JSON.

lab-archive = Autres rapports ({ $count })
lab-archive-unnamed = Un rapport antérieur
lab-archive-option = { $rules }, selon { $over }
lab-archive-phases = { $rules }, par phase
lab-archive-kinds = { $rules }, par type
lab-archive-save = Enregistrer le rapport { $title }
lab-archive-delete = Supprimer le rapport { $title }
lab-archive-deleted = Le rapport « { $title } » est supprimé.
lab-archive-undelete = Le rétablir

lab-game-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
lab-game-count-each =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } par essai
lab-save-json = Enregistrer en JSON
lab-save-csv = Enregistrer en CSV
lab-results =
    { $white ->
        [one] { $white } victoire
       *[other] { $white } victoires
    } des Blancs, { $black } des Noirs et { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }
lab-conditions =
    Niveau { $level } à { $nodes } nœuds, { $count ->
        [one] graine
       *[other] graines
    } { $seeds }.
lab-seed-range = { $first } à { $last }
lab-outside-challenger = Le challenger est { $name }.
lab-challenger = Un challenger de niveau { $level } construit { $builds }.
lab-challenger-in-phase =
    Un challenger de niveau { $level } pendant { $phase ->
        [drop] la pose
        [combine] la construction
       *[chess] { last-phase.definite }
    } construit { $builds }.
lab-start-position = Toutes les parties commencent à la position { $position }.
lab-about-intervals = Les barres d’erreur et les plages sont des intervalles de confiance à 95 %. Elles tiennent compte du hasard, mais pas du fait que les humains jouent autrement.

lab-trial-kind = { $piece } uniquement
lab-trial-phase =
    Niveau { $level } { $phase ->
        [drop] à la pose
        [combine] à la construction
       *[chess] { last-phase.at }
    }
lab-sweep-phases = Moins le challenger marque de points, plus la phase pèse.
lab-sweep-kinds = La meilleure armée d’un seul type vient en tête. Sur un tel nombre, la première le doit en partie à la chance.

lab-section-results = Résultats
lab-figure-white-wins = Victoires des Blancs
lab-figure-black-wins = Victoires des Noirs
lab-figure-draws = Nulles
lab-figure-white-points = Points des Blancs
lab-figure-challenger-points = Points du challenger
lab-figure-early-mates = Mats précoces
    .note = Une nulle vaut un demi-point. Un mat est précoce dans les cinq premiers tours { last-phase.of } ou, quand tout se joue à la fois, avant la dernière pose.
lab-figure-mates-in-ten = Mats en dix tours au plus
lab-figure-mates-in-fifteen = Mats dans les quinze tours après le répit
lab-figure-more-atoms-wins = Victoires du joueur ayant le plus de pierres
    .note = Les pierres sont comptées à la fin de la pose. Les parties à égalité de pierres sont écartées.

lab-section-endings = Fins de partie
lab-figure-checkmate = Échec et mat
lab-figure-no-king = Pas de roi à temps
lab-figure-repetition = Répétition
lab-figure-quiet = Trop longtemps sans prise
lab-figure-material = Pas de quoi mater
lab-figure-stalemate = Pat
lab-figure-unfinished = Inachevées

lab-section-lengths = Durée en tours
lab-figure-drop-turns = Pose
lab-figure-combine-turns = Construction
lab-figure-last-build-turn = Dernière pièce construite
lab-figure-turns-before-chess = Total avant { last-phase.definite }
lab-figure-chess-turns = { last-phase-title }

lab-section-drops = Pose
lab-figure-stones-dropped = Pierres posées par joueur
lab-figure-stones-lost = Pierres perdues par joueur
lab-figure-go-captures = Parties avec capture
lab-figure-wipe-outs = Hécatombes
    .note = Dans une hécatombe, au moins la moitié des pierres d’un joueur sont capturées à la pose.

lab-section-armies = Armées
lab-figure-pieces = Pièces par armée
lab-figure-kinds = Types par armée
lab-figure-kinds-in-game = Types dans les deux armées réunies
lab-figure-shared-kinds = Types communs aux deux armées
lab-figure-commonest-kind = Part du type le plus fréquent
lab-figure-atoms-left-over = Pierres restantes
lab-figure-pawns = Pions par joueur

lab-section-opening = Début { last-phase.of }
lab-figure-opens-with-capture = Par une prise
lab-figure-opening-captures = Prises en dix coups
    .note = Ce sont les dix premiers coups { last-phase.of }, cinq par joueur.

lab-no-value = néant
lab-lengths = Parties selon leur nombre de tours { last-phase.at }
lab-lengths-plot = Durée { last-phase.of } : { $bars }
lab-no-lengths = aucune partie
lab-lengths-bar =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } de { $turns } tours
lab-pieces = Pièces construites
lab-about-pieces = Leur nombre moyen par armée.
lab-only-kings = Seuls des rois ont été construits.

lab-trial = Essai
lab-set-of-rules = Jeu de règles
lab-filters = Parties à lister
lab-filter-all = Toutes les parties
lab-filter-white = Victoires des Blancs
lab-filter-black = Victoires des Noirs
lab-filter-draws = Nulles
lab-filter-early-mates = Mats précoces
lab-filter-captures = Captures au go
lab-filter-wipe-outs = Hécatombes
lab-earlier-games = Parties précédentes
lab-later-games = Parties suivantes
lab-page = { $first }–{ $last } sur { $count }
lab-no-games = Aucune partie de ce genre
lab-game = Partie { $index }
lab-game-of-seed = Partie { $index } de la graine { $seed }
lab-game-unfinished = Inachevée.
lab-game-length =
    Durée { last-phase.of } : { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
lab-army = { side } : { $pieces }
lab-challenger-army = { side } (challenger) : { $pieces }
lab-army-pieces = { $count }×{ "\u00A0" }{ $piece }
lab-no-pieces = aucune pièce
lab-back-to-report = Retour au rapport
lab-try-moves = Essayer des coups
