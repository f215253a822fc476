puzzle-title = Problèmes
puzzle-loading = Chargement des problèmes…
puzzle-not-loaded = Impossible de charger les problèmes. Vérifiez votre connexion.
puzzle-load-again = Réessayer
puzzle-missing = Il n’y a pas de problème à résoudre à cette adresse. Ceux qui viennent des parties d’un joueur ne s’ouvrent que dans son navigateur.
puzzle-start = Résoudre des problèmes
puzzle-intro = Des problèmes de toutes les phases, choisis à votre mesure.
puzzle-tally = Vous en avez résolu { $solved } sur { $tried } au premier essai.
puzzle-rating-note = Ce n’est pas un classement d’échecs.
puzzle-rating = Classement
puzzle-rating-settled = { $rating }
puzzle-rating-provisional = { $rating }?
puzzle-change-up = +{ $points }
puzzle-change-down = −{ $points }
puzzle-daily = Problème du jour
    .about = Le même pour tout le monde
puzzle-streak =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } de suite
puzzle-again = Seconde chance
    .none = Les problèmes que vous ratez reviennent ici.
    .due =
        { $count ->
            [one] { $count } problème raté est de retour.
           *[other] { $count } problèmes ratés sont de retour.
        }
    .later =
        { $days ->
            [1] Aucun aujourd’hui. Le prochain revient demain.
           *[other] Aucun aujourd’hui. Le prochain revient dans { $days } jours.
        }
puzzle-personal = Tirés de vos parties
    .about = Faites le bilan d’une partie, et essayez de corriger une de vos erreurs. Elle est alors gardée ici comme problème.
puzzle-learned = Celui-ci est acquis.
puzzle-delete = Supprimer le problème du { $date }
puzzle-deleted = Le problème est supprimé.
puzzle-undelete = Annuler
puzzle-tried = { $tried }/{ $count }
puzzle-section-drops = La pose
puzzle-section-building = Construction
puzzle-section-mates = Mats
puzzle-section-tactics = Tactique
puzzle-section-by-piece = Par pièce
puzzle-section-by-shogi-piece = Par pièce de shogi

puzzle-theme-drops = Pose
    .about = Tous les problèmes de pierres.
puzzle-theme-capture = Capture
    .about = Fermez la dernière issue d’un groupe.
puzzle-theme-ladder = Shicho
    .about = Chaque pierre ne laisse qu’une issue au groupe.
puzzle-theme-double-atari = Double menace
    .about = Une pierre menace deux groupes.
puzzle-theme-save = Sauvetage
    .about = Secourez un groupe en danger.
puzzle-theme-cut = Coupe
    .about = Une pierre sépare deux groupes.
puzzle-theme-largest-point = Le plus gros point
    .about = Trouvez le point qui rapporte le plus.
puzzle-theme-building = Construction
    .about = Tous les problèmes où l’on crée des pièces.
puzzle-theme-army = Armée imposée
    .about = Répartissez les pierres pour que chaque pièce ait les siennes.
puzzle-theme-deny = Course à la pièce
    .about = Prenez la pièce dont l’adversaire a besoin.
puzzle-theme-mate = Mat
    .about = De toute longueur.
puzzle-theme-mate-in-1 = Mat en 1
    .about = Finissez-en tout de suite.
puzzle-theme-mate-in-2 = Mat en 2
    .about = Un coup, et toutes les défenses perdent.
puzzle-theme-mate-in-3 = Mat en 3
    .about = Voyez trois coups à l’avance.
puzzle-theme-chess = Échecs
    .about = Tous les problèmes avec les armées sur le plateau.
puzzle-theme-shogi = Shogi
    .about = Tous les problèmes avec les pièces de goShogi.
puzzle-theme-material = Gain de matériel
    .about = Prenez plus que vous ne donnez.
puzzle-theme-fork = Fourchette
    .about = Une pièce en attaque deux à la fois.
puzzle-theme-skewer = Enfilade
    .about = Une pièce doit s’écarter, et celle de derrière tombe.
puzzle-theme-discovered-attack = Attaque à la découverte
    .about = Une pièce bouge, et ouvre la voie à une autre.
puzzle-theme-sacrifice = Sacrifice
    .about = On donne une pièce pour obtenir mieux.
puzzle-theme-quiet-move = Coup tranquille
    .about = La clé semble anodine, mais elle est imparable.
puzzle-theme-promotion = Promotion
    .about = Une promotion fait la décision.
puzzle-theme-from-hand = Parachutage
    .about = Une pièce capturée revient en jeu.
puzzle-theme-fairy-piece = Pièce féerique
    .about = Une pièce inconnue aux échecs fait le travail.

puzzle-goal-mate =
    .task = Mat en { $turns }
    .text = Trait aux { side }.
puzzle-goal-material =
    .task = Gagnez du matériel
    .text = Trait aux { side }. Trouvez la seule façon de gagner le maximum.
puzzle-goal-capture =
    .task =
        { $turns ->
            [one] Capturez avec une seule pierre
           *[other] Capturez en { $turns } pierres au plus
        }
    .text =
        { $marked ->
            [one] Aux { side } de poser. Prenez la pierre cerclée, en { $squares }.
           *[other] Aux { side } de poser. Prenez l’une des pierres cerclées : { $squares }.
        }
puzzle-goal-save =
    .task =
        { $marked ->
            [one] Sauvez votre pierre
           *[other] Sauvez vos pierres
        }
    .text =
        { $marked ->
            [one] Aux { side } de poser. La pierre cerclée en { $squares } est en danger.
           *[other] Aux { side } de poser. Les pierres cerclées sont en danger : { $squares }.
        }
puzzle-goal-point =
    .task = Trouvez le meilleur point
    .text = Aux { side } de poser. Un point vaut nettement plus que tous les autres.
puzzle-goal-army =
    .task = Construisez cette armée
    .text = Répartissez les pierres libres des { side } entre ces pièces, dans l’ordre de votre choix.
puzzle-goal-deny =
    .task = Devancez l’adversaire
    .text = Avec les { side }, construisez la plus grosse pièce que votre adversaire pourrait construire ensuite. Il n’y en a qu’une pour vous deux.
puzzle-goal-better =
    .task = Faites mieux que dans la partie
    .text = Trait aux { side }. Vous avez fait une erreur ici.

puzzle-all = Tous les problèmes
puzzle-status-rated = Classé
puzzle-status-unrated = Non classé
puzzle-status-repeat = Déjà essayé, donc non classé
puzzle-recent = Vos derniers résultats
    .open = Rouvrir ce problème
puzzle-solution = Solution
puzzle-skip = Au suivant
puzzle-right = C’est juste. Continuez.
puzzle-ending-solved = Résolu
puzzle-ending-hinted = Résolu avec un indice
puzzle-ending-failed = Finalement résolu
puzzle-ending-shown = La solution
puzzle-next = Problème suivant
puzzle-returns =
    { $days ->
        [0] Il est à refaire aujourd’hui.
        [1] Il revient demain.
       *[other] Il revient dans { $days } jours.
    }
puzzle-about = Difficulté { $rating }. { $themes }.
puzzle-address = Adresse de ce problème
puzzle-copy = Copier le lien
puzzle-spoken-ending = { $verdict }.
puzzle-spoken-rating = Votre classement en problèmes est de { $rating }, soit une variation de { $change }.

puzzle-nudge-move = Regardez { FORM($piece, "definite") } en { $square }.
puzzle-nudge-hand = Utilisez { FORM($piece, "definite") } que vous avez en main.
puzzle-nudge-army = Commencez par { FORM($piece, "definite") }.
puzzle-nudge-build = La pièce est faite de { $stones } pierres.
puzzle-nudge-drop = Regardez la colonne { $file }.
puzzle-nudge-pass = Reste-t-il quelque chose d’utile à faire ?

puzzle-wrong-gives-up = Ne vous arrêtez pas là. Essayez un indice.
puzzle-wrong-ends = Cela termine la partie sans la gagner.
puzzle-wrong-no-check = Ce n’est pas échec.
puzzle-wrong-only-check = Échec, mais pas mat.
puzzle-wrong-no-mate = Cela ne force pas le mat à temps.
puzzle-wrong-slow = Cela mate aussi, mais moins vite.
puzzle-wrong-mated = Vous vous faites mater.
puzzle-wrong-no-gain = Vous laissez passer l’occasion.
puzzle-wrong-small-gain = Il y a plus à gagner.
puzzle-wrong-point = Un autre point vaut nettement plus.
puzzle-wrong-no-capture = Cela ne capture aucune pierre cerclée.
puzzle-wrong-capture = Cela ne les attrape pas à temps.
puzzle-wrong-save = Cela ne les sauve pas.
puzzle-wrong-no-build = Cela ne construit rien.
puzzle-wrong-piece-army = On ne demande pas { FORM($piece, "definite") }. Recommencez.
puzzle-wrong-piece-deny = { FORM($piece, "initial") } n’est pas la plus grosse pièce que votre adversaire pourrait construire.
puzzle-wrong-uses-piece = Cela consomme une pièce construite. Recommencez, avec des pierres libres seulement.
puzzle-wrong-stones = Vous ne pouvez plus construire { FORM($lost, "definite") }. Recommencez, avec d’autres pierres.
puzzle-wrong-as-in-game = C’est ce que vous avez joué dans la partie.
puzzle-wrong-better = Le bilan a trouvé nettement mieux.

puzzle-backup-attempts =
    { $count ->
        [one] { $count } tentative de problème
       *[other] { $count } tentatives de problèmes
    }
puzzle-backup-personal =
    { $count ->
        [one] { $count } problème tiré de vos parties
       *[other] { $count } problèmes tirés de vos parties
    }
