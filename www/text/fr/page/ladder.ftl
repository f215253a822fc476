ladder-title = Ascension
ladder-opponents = Adversaires
ladder-facts = Niveau { $level } · { $style } · { $rating }
ladder-play = Affronter { $name }
ladder-meet = Découvrir { $name }
ladder-beaten = Victoire
ladder-next = À battre
ladder-new-pieces =
    { $count ->
        [one] Une nouvelle pièce, pour les deux joueurs
       *[other] De nouvelles pièces, pour les deux joueurs
    }
ladder-rated = Toute victoire vous fait monter. La partie est aussi classée, sauf si vous utilisez un indice, « Annuler » ou une armée prête, ou si l’ordinateur joue pour vous.
ladder-own-rating = Votre classement est d’environ { $rating }.
ladder-rules-title =
    { $preset } avec les pièces { $name ->
        [Ardoise] d’Ardoise
       *[other] de { $name }
    }

ladder-rung-1 = Galet a roulé depuis la plage ce matin, et jouer suffit à son bonheur. Il laisse traîner ses pièces.
    .game = On joue en Initiation, avec les pièces d’un jeu d’échecs.
ladder-rung-2 = Craie cherche querelle à chaque pierre que vous posez. Elle prend tout ce qui traîne, mais regarde rarement vos menaces.
    .game = On joue en Initiation, avec deux pièces de plus.
ladder-rung-3 = Ardoise reste sous son toit, et construit un peu de tout. Elle surveille votre prochain coup, la plupart du temps.
    .game = On joue en Initiation, avec les pièces de Craie et trois autres.
ladder-rung-4 = Silex fait des étincelles avec les pièces qui bondissent, et dédaigne celles qui glissent. Il adore les fourchettes, et s’y laisse prendre aussi.
    .game = On joue en Initiation, avec les pièces d’Ardoise et deux autres.
ladder-rung-5 = Marbre porte une couronne, et n’en tolère pas d’autre. Il marche sur votre roi et gaffe rarement : il vous faudra un plan.
    .game = On joue en Initiation, avec les pièces de Silex et deux autres.
ladder-rung-6 = Granit construit peu de pièces, aussi lourdes que lui. Laissez une des vôtres sans défense, et elle disparaît.
    .game = On joue en Draft : 9×9, un exemplaire de chaque pièce pour vous deux, et de nouveaux coûts.
ladder-rung-7 = Jade ne glisse jamais quand elle peut bondir, et calcule plusieurs coups avant de s’élancer.
    .game = On joue en Draft, avec deux pièces de plus.
ladder-rung-8 = Diamant n’a ni manies ni pitié. Rien n’est plus dur dans toute l’ascension.
    .game = On joue en Draft, avec les pièces de Jade et deux autres.

rating-provisional = { $rating }?
rating-rated = Cette partie est classée. Votre classement est d’environ { $rating }.
rating-rises = Votre classement monte de { $points }, à { $rating }.
rating-falls = Votre classement baisse de { $points }, à { $rating }.
rating-stays = Votre classement reste à { $rating }.
rating-played-on = Seule la première fin de cette partie compte pour votre classement.
rating-not-chess = Un classement à goChess ne se compare pas à un classement aux échecs.
rating-unrated = Non classée
rating-unrated-hint = Non classée : vous avez eu un indice.
rating-unrated-takeback = Non classée : vous avez annulé une action.
rating-unrated-delegation = Non classée : l’ordinateur a joué pour vous.
rating-unrated-armies = Non classée : vous avez ouvert « Armées prêtes ».
rating-unrated-analysis = Non classée : la partie a été analysée avant sa fin.
rating-unrated-seats = Non classée : les joueurs ont changé.
rating-unrated-elsewhere = Non classée : la partie a commencé ou continué ailleurs, ou date d’avant les classements.
rating-unrated-handicap = Non classée : c’est une partie à handicap.
rating-unrated-position = Non classée : la partie n’a pas commencé sur un plateau vide.
rating-unrated-rules = Non classée : seules comptent l’ascension, et Initiation ou Draft contre le style Classique.

progress-title = Progression
progress-unsaved = Vos résultats ne valent que pour cette visite. { $reason }
progress-kept = Votre progression est gardée dans ce navigateur et dans ses sauvegardes, même si vous supprimez les parties.
progress-game-rating = Classement en parties
progress-rated-games =
    { $count ->
        [0] Vous n’avez pas encore terminé de partie classée.
        [one] Après { $count } partie classée.
       *[other] Après { $count } parties classées.
    }
progress-puzzle-rating = Classement en problèmes
progress-puzzles-solved =
    { $tried ->
        [0] Vous n’avez pas encore essayé de problème.
       *[other] Résolus au premier essai : { $solved } sur { $tried }.
    }
progress-to-puzzles = Résoudre des problèmes
progress-provisional = Le point d’interrogation disparaît quand le classement se stabilise.
progress-graph = Le classement est passé de { $first } à { $last }. Il a culminé à { $best }.
progress-results = Contre l’ordinateur
progress-tally =
    { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }, { $drawn ->
        [one] { $drawn } nulle
       *[other] { $drawn } nulles
    }, { $lost ->
        [one] { $lost } perdue
       *[other] { $lost } perdues
    }
progress-game-won = Victoire contre { $name }
progress-game-drawn = Nulle contre { $name }
progress-game-lost = Défaite contre { $name }
progress-phases = Phase par phase
progress-phase-drop = Pose
    .measure = Qui a fini avec le plus de pierres
progress-phase-combine = Construction
    .measure = Qui a construit l’armée la plus forte
progress-phase-chess = Échecs
    .measure = Qui a pris le plus de matériel
progress-pieces = Vos meilleures pièces
    .about = Votre score dans les parties où vous aviez chacune d’elles.
progress-piece =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $captures ->
        [one] { $captures } prise
       *[other] { $captures } prises
    }
