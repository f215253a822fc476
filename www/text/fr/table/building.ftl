cue-select = Sélectionner
cue-select-instead = Changer de sélection
cue-let-go = Lâcher
cue-chain = Ajouter à la chaîne
cue-stack = Empiler ici
cue-move = Aller ici
cue-capture = Prendre
cue-castle = Roquer
cue-place = { $piece } ici
cue-drop =
    { $taken ->
        [0] Poser un { FORM($piece, "bare") }
        [one] Poser un { FORM($piece, "bare") } et capturer { $taken } pierre
       *[other] Poser un { FORM($piece, "bare") } et capturer { $taken } pierres
    }
next-pair = Paire suivante : { $squares }

building-title = Construction
palette-title = Pièces à construire
palette-tile =
    { $count ->
        [0] { $piece } : { $stones }.
       *[other] { $piece } : { $stones }. Vous en avez { $count }.
    }
palette-build = Construire
palette-wait = Vous pourrez construire cette pièce quand ce sera à vous.
palette-taken = Déjà aux { side } : son quota est commun.
palette-too-few = Pas assez de pierres : il vous manque { $stones }.
palette-apart = Vous avez les pierres, mais celles qu’il faut ne se touchent pas.
palette-no-stack = Vous avez les pierres, mais aucun empilement n’y suffit en un tour.
palette-origin = Cette pièce serait construite en { $square }, avec { $squares }.
palette-uses-up = Cela consomme { $pieces }.
palette-leaves = Vous pourriez ensuite construire : { $pieces }.
palette-leaves-all = Vous pourriez encore construire les autres pièces.
palette-leaves-nothing = Vous ne pourriez plus rien construire ensuite.
palette-rules-out = Vous ne pourriez plus construire : { $pieces }.
budget-left = Il reste
    .label = Il vous reste : { $stones }.
budget-after = Il resterait
    .label = Il vous resterait : { $stones }.
line-up-caption = Alignement prévu au début { last-phase.of }

armies-open = Armées prêtes
armies-leave = Choisir pièce par pièce
armies-thinking = Préparation des armées…
armies-waiting = Des armées vous seront proposées à votre tour.
armies-failed = L’ordinateur ne peut pas préparer d’armée. { $reason }
armies-retry = Réessayer
armies-count =
    { $count ->
        [0] L’ordinateur ne construirait plus rien.
        [one] Il y a { $count } armée à prendre ou à modifier.
       *[other] Il y a { $count } armées à prendre ou à modifier.
    }
armies-group =
    { $count ->
        [one] { $piece }
       *[other] { $piece } ×{ $count }
    }
armies-take = Prendre
    .label = Prendre cette armée : { $pieces }
armies-change = Modifier l’armée { $number }
draft-open = Composer une armée
draft-title = Votre projet d’armée
draft-remove = Retirer { FORM($piece, "definite") }
draft-build = Construire cette armée
draft-turns =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } de marge

plan-still-to-build = Reste à construire :
plan-army-waits = Votre armée est au complet, et attend l’autre.
plan-army-complete = Votre armée est au complet. Passez quand vous voulez.
plan-stopped-army = La construction s’arrête. { $reason }
plan-stopped-formation = La formation s’est arrêtée. { $reason }
plan-piece-taken = Votre adversaire a construit avant vous : { $pieces }.
plan-piece-left-out =
    { FORM($piece, "initial") } est { FORM($piece, "gender") ->
        [feminine] écartée
       *[other] écarté
    }. { $reason }
plan-action-left-out = L’action { $action } est écartée. { $reason }
plan-other-mark = La pierre recevrait maintenant l’autre marque.
plan-captured = Votre adversaire a fait une capture.
plan-atari = Votre pierre en { $square } est en atari.
plan-stones-down = Toutes ses pierres sont posées.
plan-complete = Elle est terminée.

workshop-title = Atelier
workshop-unit = { $piece } en { $square }
workshop-selected = Sélection : { $count }
workshop-clear = Effacer
workshop-pile = à compléter
    .title = Une pile ne bouge jamais, mais on peut encore empiler dessus.
workshop-catalysts = Liaison par { $squares }. Un catalyseur reste tel quel.
workshop-several = Plusieurs résultats
workshop-or-several = Ou plusieurs résultats
workshop-open-bench = Ouvrir l’établi
workshop-stack-first = …ou empiler d’abord en { $square }
workshop-add = Ajouter { $square }
workshop-one-more =
    { $atom ->
        [W] Avec un wazir de plus
       *[F] Avec un ferz de plus
    }
workshop-none-at-hand =
    { $atom ->
        [W] Aucun wazir à portée
       *[F] Aucun ferz à portée
    }
workbench-title = Établi
workbench-pool = En stock : { $stones }
workbench-take = Prendre dans le stock
workbench-put-back = Remettre
workbench-empty = Le stock est vide.
workbench-place = Le stock est vide. Placez chaque résultat sur le plateau.
workbench-stuck = { $reason } Remettez un résultat pour réessayer.
workbench-unfinished = Terminez à l’établi, ou quittez-le avec « Retour ».
