review-title = Bilan
review-progress = Positions examinées
review-close = Fermer le bilan
review-previous = Erreur précédente
review-next = Erreur suivante
review-go-on = Continuer
review-summary = Résumé
review-failed = L’ordinateur ne peut pas faire le bilan. { $cause }
review-mistake = Erreur { $number } sur { $count }
review-mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
review-moment = Moment de la partie
review-after =
    Après { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
review-after-evaluated = { review-after } : { $evaluation }
review-accuracy = Précision
review-percent = { $percent } %
review-cost = −{ $percent } %
review-deciding = Ce qui a décidé de la partie
review-gravest = Les plus graves erreurs jusqu’ici
review-no-moments = L’ordinateur n’a trouvé aucune erreur qu’il sache expliquer.

review-played = { $action } Les chances des { side } tombent de { $before } % à { $after } %.
review-better = Mieux : { $action } ({ $percent } %)
review-worse-line = Ce qui pourrait suivre
review-better-line = La meilleure ligne
review-try-again = Réessayer
review-show-answer = Voir la réponse
review-retry-task = Trouvez mieux pour les { side }.
review-retry-judging = Voyons…
review-retry-best = Oui, c’est le meilleur choix. { $action } ({ $percent } %)
review-retry-good = Oui, c’est bon aussi. { $action } ({ $percent } %)
review-retry-same = C’est ce qui a été joué. Essayez autre chose.
review-retry-bad = Non : cela laisse { $percent } % aux { side }. Essayez autre chose.
review-kept = Cette position figure désormais parmi vos problèmes.

review-won = Les { side } gagnent
review-wins-in = Les { side } gagnent en { $turns }
review-level = Égalité
review-ahead = { side } { $percent } %

review-stones =
    { $count ->
        [one] une pierre
       *[other] { $count } pierres
    }
review-pieces =
    { $count ->
        [one] { FORM($piece, "definite") }
       *[other] { $count } × { FORM($piece, "bare") }
    }
review-stone-on-square = la pierre en { $square }
review-group = { $pieces } en { $squares }
review-large-group = { $pieces } ({ $square } et d’autres)

review-loses-at-once = Ce coup perd la partie sur-le-champ. { $reason }
review-draws-at-once = Ce coup entraîne aussitôt la nulle. { $reason }
review-no-king = Dans la ligne qui suit, les { side } n’ont pas de roi à temps.
review-allows-mate = Ce coup permet un mat en { $turns }.
review-allows-win =
    Ce coup permet un gain forcé en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
review-misses-mate = Ce coup rate un mat en { $turns }.
review-misses-win =
    Ce coup rate un gain forcé en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
review-short-of-king = Il manque alors { $missing } aux { side } pour un roi.
review-will-hang = En l’état, { FORM($piece, "definite") } en { $square } sera en prise au début { last-phase.of }.
review-spoils-build = Ce coup consomme { $squares }, dont on aurait pu se servir pour { $pieces }.
review-idle-drop = C’est une pose de perdue, alors que chaque pierre renforce l’armée.
review-misses-capture = Ce coup rate l’occasion de capturer { $group }.
review-misses-gain = Ce coup rate une ligne qui gagne { $won }.
review-misses-trade = Ce coup rate une ligne qui gagne { $won } contre { $lost }.
review-misses-promotion = Ce coup rate une ligne qui mène à une promotion en { $square }.
review-loses = Après { $reply }, les { side } finissent par perdre { $lost }.
review-loses-trade = Après { $reply }, les { side } finissent par perdre { $lost }, et obtiennent seulement { $won }.
review-group-in-danger = Ce coup expose { $group } à la capture.
review-stones-lost = Les { side } peuvent maintenant espérer { $ours } pierres contre { $theirs }, au lieu de { $oursBetter } contre { $theirsBetter }.
review-worse-army =
    La meilleure armée des { side } compte maintenant { $others }, et non plus { $pieces } : environ { $pawns ->
        [one] { $pawns } pion
       *[other] { $pawns } pions
    } de moins.
review-smaller-army =
    La meilleure armée des { side } perd { $pieces }, et vaut environ { $pawns ->
        [one] { $pawns } pion
       *[other] { $pawns } pions
    } de moins.
review-builds-nothing = Ce coup ne construit rien, alors qu’on pouvait construire { $pieces }.

review-taken-in-atari = Ce coup laisse { $group } en atari, et les { side } capturent en { $square }.
review-hangs = { FORM($piece, "initial") } est en prise en { $square } : { FORM($attacker, "definite") } des { side }, en { $from }, s’en empare.
review-hangs-after-line-up = Après l’alignement, { FORM($piece, "definite") } est en prise en { $square } : { FORM($attacker, "definite") } des { side }, en { $from }, s’en empare.
review-left-hanging = Ce coup laisse { FORM($piece, "definite") } en prise en { $square } : { FORM($attacker, "definite") } des { side }, en { $from }, s’en empare.
review-given-away = Ce coup donne { FORM($piece, "definite") } contre { $won } : { FORM($attacker, "definite") } des { side }, en { $from }, s’en empare.
review-fork = Ce coup permet une fourchette : { FORM($attacker, "definite") } des { side } va en { $square }, et attaque { $pieces }.
review-fork-by-drop = Ce coup permet une fourchette : les { side } parachutent { FORM($attacker, "definite") } en { $square }, et attaquent { $pieces }.
review-allows-promotion = Ce coup permet aux { side } une promotion en { $square }.
review-group-escapes = Ce coup permet aux { side } de sauver { $group }.
review-gives-ground = Ce coup cède aux { side } le terrain en { $squares }.
review-pass-gives-ground = C’est une pose de perdue, qui cède aux { side } le terrain en { $squares }.
review-loses-race =
    Ce coup laisse les { side } prendre d’abord { FORM($piece, "gender") ->
        [feminine] la dernière
       *[other] le dernier
    } { FORM($piece, "bare") }.
review-enemy-army = La meilleure armée des { side } compte maintenant { $pieces }, et non plus { $others }.
