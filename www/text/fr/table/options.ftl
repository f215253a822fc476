option-size = Taille du plateau
option-size-number = Le plateau mesure { $count } sur { $count }.

option-home = Profondeur du camp
option-home-number =
    { $count ->
        [1] Votre camp est la rangée qui longe votre bord.
       *[other] Votre camp comprend les { $count } rangées les plus proches de votre bord.
    }

option-drops = Pose
option-drops-single = On pose une pierre par tour.
    .name = simple
option-drops-paired = On pose deux pierres par tour, dont au moins une dans son camp.
    .name = par paires

option-enemy-home = Camp adverse
option-enemy-home-open = Vous pouvez poser dans le camp adverse.
    .name = ouvert
option-enemy-home-closed = Vous ne pouvez pas poser dans le camp adverse.
    .name = fermé

option-mark = Marquage
option-mark-friends = Une pierre posée à côté d’une de vos pierres ou pièces est un wazir (+), toute autre un ferz (×).
    .name = amies
option-mark-any = Une pierre posée à côté d’une pierre ou d’une pièce, de n’importe quelle couleur, est un wazir (+), toute autre un ferz (×).
    .name = toutes

option-ko = Ko
option-ko-simple = Un ko ne peut pas être repris dès le tour suivant.
    .name = simple
option-ko-superko = En plus du ko simple, aucune pose ne peut ramener une disposition antérieure des deux couleurs.
    .name = superko

option-stones = Pierres
option-stones-number =
    La pose s’arrête après { $count ->
        [one] { $count } pierre
       *[other] { $count } pierres
    } au total.
option-stones-none = Le nombre de pierres n’est pas limité.
    .name = sans limite

option-drop-turns = Tours de pose
option-drop-turns-number =
    La pose s’arrête quand chacun a joué { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }.
option-drop-turns-none = Le nombre de tours de pose n’est pas limité.
    .name = sans limite

option-combine = Construction
option-combine-adjacency = Pierres et pièces se combinent quand elles se touchent en une seule chaîne.
    .name = contact
option-combine-stacking = Pierres et pièces se combinent quand l’une monte sur l’autre.
    .name = empilement
option-combine-both = Pierres et pièces se combinent en chaîne, ou quand l’une monte sur l’autre.
    .name = les deux

option-touch = Contact
option-touch-any = Pierres et pièces se touchent par les côtés et par les coins.
    .name = côtés et coins
option-touch-orthogonal = Pierres et pièces ne se touchent que par les côtés.
    .name = côtés

option-combine-turns = Tours de construction
option-combine-turns-number =
    { $count ->
        [0] On passe { last-phase.at } dès la fin de la pose.
       *[other]
            Chacun a { $count ->
                [one] { $count } tour
               *[other] { $count } tours
            } pour construire son armée.
    }
option-combine-turns-auto = Chacun a trois tours de construction pour deux tours de pose des Noirs.
    .name = auto

option-fission = Fission
option-fission-none = Une combinaison donne toujours un seul résultat.
    .name = aucune
option-fission-free = Pierres et pièces peuvent en former n’importe quelles autres, avec les mêmes wazirs et ferz.
    .name = libre
option-fission-exchange = Deux pierres ou pièces peuvent en devenir deux autres.
    .name = échange
option-fission-regroup = Trois pierres ou pièces, ou plus, peuvent en devenir au moins trois autres.
    .name = regroupement
option-fission-spill = Une nouvelle pièce peut laisser sur place ses pierres en trop.
    .name = surplus
option-fission-split = Une pièce ou une pile peut se scinder en plusieurs.
    .name = scission

option-catalyst = Catalyseurs
option-catalyst-yes = Vos autres pierres et pièces peuvent relier une chaîne sans être consommées.
    .name = oui
option-catalyst-no = Toute la chaîne est consommée.
    .name = non

option-build-order = Ordre de construction
option-build-order-free = Après le roi, les pièces se construisent dans n’importe quel ordre.
    .name = libre
option-build-order-ladder = Pour construire une pièce, il en faut une de la taille juste inférieure ou plus grosse, autre que le roi.
    .name = paliers

option-sliders = Pièces à longue portée
option-sliders-full = Il n’y a ni fous ni tours à neuf cases.
    .name = illimitée
option-sliders-nine = Les fous et les tours à neuf cases existent, et chaque glissement illimité coûte une pierre de plus.
    .name = neuf cases

option-atoms = Pierres libres
option-atoms-passive = Pendant { last-phase.definite }, les pierres libres bougent et bloquent, sans jamais capturer ni faire échec.
    .name = passives
option-atoms-retaliate = Pendant { last-phase.definite }, une pierre libre ne capture qu’une pièce qui vient de prendre une autre pierre.
    .name = riposte
option-atoms-capture = Pendant { last-phase.definite }, les pierres libres capturent et font échec comme toute pièce.
    .name = capture
option-atoms-removed =
    { $lineUp ->
        [yes] Les pierres libres et les piles qui ne trouvent pas place parmi les pions sortent au début { last-phase.of }.
       *[no] Les pierres libres et les piles quittent le plateau au début { last-phase.of }.
    }
    .name = retirées

option-pawn-steps = Pas des pions
option-pawn-steps-number =
    { $count ->
        [1] Un pion avance toujours d’une case à la fois.
       *[other] Un pion dans son camp peut avancer de { $count } cases au plus.
    }

option-pawn-zone = Zone des pions
option-pawn-zone-half = Les pions se construisent dans votre moitié du plateau, et y restent jusqu’au début { last-phase.of }.
    .name = moitié
option-pawn-zone-anywhere = Les pions se construisent partout, sauf sur la dernière rangée.
    .name = partout

option-promotion = Promotion
option-promotion-army = Un pion est promu en un type de pièce que votre armée a possédé.
    .name = armée
option-promotion-any = Un pion est promu en n’importe quel type de pièce que l’on peut construire.
    .name = libre

option-grace = Répit
option-grace-number =
    { $count ->
        [0] On peut faire échec dès le premier coup { last-phase.of }.
       *[other]
            Pendant { $count ->
                [one] { $count } tour
               *[other] { $count } tours
            } au début { last-phase.of }, personne ne peut faire échec.
    }

option-schedule = Phases
option-schedule-phases = On pose d’abord les pierres, puis on construit les pièces, puis on joue { last-phase.at }.
    .name = séparées
option-schedule-together = Il n’y a qu’une phase : à chaque tour, on peut poser, construire ou déplacer.
    .name = ensemble

option-combine-from = Construction anticipée
option-combine-from-number =
    { $count ->
        [0] Dès le début
        [one] Après { $count } pierre
       *[other] Après { $count } pierres
    }, on peut déplacer ou construire au lieu de poser.
option-combine-from-none = Rien ne bouge ni ne se construit avant la fin de la pose.
    .name = aucune

option-combine-until = Construction tardive
option-combine-until-number =
    { $count ->
        [0] La construction s’arrête au début { last-phase.of }.
       *[other]
            On peut encore construire pendant { $count ->
                [one] { $count } tour
               *[other] { $count } tours
            } après le début { last-phase.of }.
    }
option-combine-until-always = On peut construire tout au long { last-phase.of }.
    .name = toujours

option-chess-fission = Fission { last-phase.at }
option-chess-fission-yes = Les règles de fission valent aussi pendant { last-phase.definite }.
    .name = oui
option-chess-fission-no = Pendant { last-phase.definite }, une combinaison donne toujours un seul résultat.
    .name = non

option-quiet-turns = Limite sans prise
option-quiet-turns-number =
    Après { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    } chacun sans prise, ni coup de pion, ni pose, la partie est nulle.
quiet-turns-end-drops = Autant de tours sans poser mettent fin à la phase de pose.

option-castling = Roque
option-castling-yes = Un roi peut roquer avec une tour de sa rangée, à trois colonnes au moins, si aucun des deux n’a bougé.
    .name = oui
option-castling-no = Il n’y a pas de roque.
    .name = non

option-territory = Territoire
option-territory-none = Les points vides ne comptent pas.
    .name = aucun
option-territory-filled = À la fin de la pose, chaque point vide reçoit une pierre de la couleur la plus proche.
    .name = rempli

option-cap = Quota
option-cap-number =
    { $shared ->
        [yes] À vous deux, vous pouvez
       *[no] Vous pouvez
    } avoir { $count ->
        [one] { $count } exemplaire
       *[other] { $count } exemplaires
    } de chaque pièce { $ownCaps ->
        [yes] au plus, sauf si elle a son propre quota.
       *[no] au plus.
    }
option-cap-none =
    { $ownCaps ->
        [yes] Seules les pièces qui ont leur propre quota sont limitées.
       *[no] Vous pouvez avoir autant d’exemplaires de chaque pièce que vous voulez.
    }
    .name = aucun

option-march = Manœuvres
option-march-anywhere = Avant { last-phase.definite }, une pièce construite peut aller partout.
    .name = partout
option-march-half = Avant { last-phase.definite }, une pièce construite ne peut aller que dans votre moitié du plateau.
    .name = moitié
option-march-none = Une pièce construite reste immobile jusqu’au début { last-phase.of }.
    .name = aucune

option-extra-stones = Pierres de handicap
option-extra-stones-number =
    { $count ->
        [0] Personne n’a de pierres en plus.
       *[other]
            Les Noirs commencent avec { $count ->
                [one] { $count } pierre
               *[other] { $count } pierres
            } de handicap.
    }

option-extra-turns = Tours de handicap
option-extra-turns-number =
    { $count ->
        [0] Les deux joueurs ont autant de tours pour construire.
       *[other]
            Les Noirs construisent en premier, avec { $count ->
                [one] { $count } tour
               *[other] { $count } tours
            } de handicap.
    }

option-set = Pièces
option-set-chess = Les pierres deviennent des pièces d’échecs.
    .name = échecs
option-set-shogi = Les pierres deviennent des pièces de shogi. Celles que l’on capture peuvent être parachutées, et la plupart sont promues dans le camp adverse.
    .name = shogi

option-draws = Nulles
option-draws-automatic = Une position qui se répète met fin à la partie, tout comme deux rois dépouillés.
    .name = automatiques
option-draws-claimed = On continue malgré une répétition ou des rois dépouillés, jusqu’à ce que les joueurs s’arrêtent.
    .name = sur demande

option-line-up = Alignement
option-line-up-yes = Au début { last-phase.of }, vos pièces se replient sur votre bord, et vos pierres restantes deviennent des pions devant elles.
    .name = oui
option-line-up-no = Les échecs commencent avec les pièces là où elles sont.
    .name = non

option-shared-caps = Quotas communs
option-shared-caps-yes = Les quotas comptent ensemble les pièces des deux joueurs : ce que votre adversaire a construit vous échappe.
    .name = oui
option-shared-caps-no = Un quota compte à part les pièces de chaque joueur.
    .name = non

option-safe-home = Camps protégés
option-safe-home-yes = Votre camp est à vous : à la fin de la pose, tous ses points vides vous reviennent.
    .name = oui
option-safe-home-no = Les points vides d’un camp vont à la couleur la plus proche, comme les autres.
    .name = non

options-section-game = La partie
options-section-drop = Pose des pierres
options-section-combine = Construction
options-section-chess = { last-phase-title }
