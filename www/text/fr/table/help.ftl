help-until =
    { $limit ->
        [stones]
            jusqu’à { $stones ->
                [one] { $stones } pierre
               *[other] { $stones } pierres
            } en tout
        [turns]
            pendant { $dropTurns ->
                [one] { $dropTurns } tour
               *[other] { $dropTurns } tours
            } chacun
        [both]
            jusqu’à { $stones ->
                [one] { $stones } pierre
               *[other] { $stones } pierres
            } en tout ou { $dropTurns ->
                [one] { $dropTurns } tour
               *[other] { $dropTurns } tours
            } chacun
       *[none] jusqu’à ce que vous passiez tous les deux
    }
help-home-rows =
    { $home ->
        [one] (une rangée)
       *[other] ({ $home } rangées)
    }
help-drop-single =
    { $enemyHome ->
        [closed] Posez une pierre à tour de rôle, hors du camp adverse { help-home-rows }, { help-until } ; comme au go, vous capturez ce que vous encerclez.
       *[open] Posez une pierre à tour de rôle, { help-until } ; comme au go, vous capturez ce que vous encerclez.
    }
help-drop-paired =
    { $enemyHome ->
        [closed] Posez deux pierres par tour, dont au moins une dans votre camp { help-home-rows } et aucune dans le camp adverse, { help-until } ; comme au go, vous capturez ce que vous encerclez.
       *[open] Posez deux pierres par tour, dont au moins une dans votre camp { help-home-rows }, { help-until } ; comme au go, vous capturez ce que vous encerclez.
    }
help-extra-stones =
    Les Noirs commencent avec { $count ->
        [one] { $count } pierre
       *[other] { $count } pierres
    } de handicap.
help-territory = Vous recevez ensuite une pierre sur chaque point vide plus proche de vos pierres que des autres.
help-territory-safe = Vous recevez ensuite une pierre sur chaque point vide de votre camp et, entre les camps, sur ceux qui sont plus proches de vos pierres.
help-marks =
    { $mark ->
        [any] Une pierre à côté d’une autre est un wazir (+), une pierre isolée un ferz (×).
       *[friends] Une pierre à côté d’une des vôtres est un wazir (+), toute autre un ferz (×).
    }
help-king-cost = Il vous faut { $cost } pour un roi, sinon vous perdez.
help-build-early =
    { $count ->
        [0] Dès le début
        [one] Après { $count } pierre
       *[other] Après { $count } pierres
    }, vous pouvez déplacer ou construire au lieu de poser.

help-fuse =
    { $combine ->
        [stacking] empilez des pierres pour en faire des pièces
        [both] empilez des pierres, ou fusionnez celles qui se touchent, pour en faire des pièces
       *[adjacency]
            { $touch ->
                [orthogonal] fusionnez en pièces les pierres placées côte à côte
               *[any] fusionnez en pièces les pierres qui se touchent, même par un coin
            }
    }
help-build =
    { $count ->
        [0] En commençant par votre roi, { help-fuse }.
        [one] Pendant { $count } tour chacun, { help-fuse }, en commençant par votre roi.
       *[other] Pendant { $count } tours chacun, { help-fuse }, en commençant par votre roi.
    }
help-extra-turns =
    Les Noirs jouent d’abord { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    } de handicap.
help-costs = Chaque pièce a son coût en wazirs et en ferz.
help-caps =
    { $count ->
        [0] Certaines pièces sont en nombre limité.
        [one] Vous pouvez avoir un exemplaire de chaque pièce.
       *[other] Vous pouvez avoir { $count } exemplaires de chaque pièce.
    }
help-caps-shared =
    { $count ->
        [0] Certaines pièces sont en nombre limité, et celles de votre adversaire comptent aussi dans ce quota.
        [one] Chaque pièce n’existe qu’en un exemplaire pour vous deux : ce que votre adversaire a construit vous échappe.
       *[other] Chaque pièce existe en { $count } exemplaires pour vous deux.
    }
help-at-most = { $count } au plus
help-ladder = Montez par paliers : pour construire une pièce, il en faut une de la taille juste inférieure sur le plateau.
help-needs = Certaines pièces en exigent d’autres sur le plateau.
help-fission = Une construction peut donner plusieurs résultats.
help-catalyst = Vos autres pierres peuvent relier une chaîne sans être consommées.
help-march =
    { $march ->
        [none] Au lieu de construire, vous pouvez déplacer une pierre, mais une pièce reste où vous la construisez.
        [half] Au lieu de construire, vous pouvez déplacer une pierre, ou une pièce dans votre moitié, mais pas votre roi.
       *[anywhere] Au lieu de construire, vous pouvez déplacer une pierre ou une pièce, mais pas votre roi.
    }
help-truce = Aucun déplacement ne capture encore, et aucun roi ne peut être attaqué.

help-line-up = Vos pièces se replient sur votre bord, et vos pierres restantes deviennent des pions devant elles.
help-leftovers =
    { $atoms ->
        [removed] Les pierres restantes quittent le plateau au début { last-phase.of }.
        [capture] Pendant { last-phase.definite }, les pierres restantes bougent et capturent comme toute pièce.
        [retaliate] Pendant { last-phase.definite }, les pierres restantes bougent et bloquent, et ne capturent qu’une pièce qui vient de prendre une pierre.
       *[passive] Pendant { last-phase.definite }, les pierres restantes bougent et bloquent, mais ne capturent pas.
    }
help-chess =
    { $castling ->
        [yes] Jouez aux échecs jusqu’au mat.
       *[no] Jouez aux échecs jusqu’au mat, sans roque.
    }
help-chess-own-promotions =
    { $castling ->
        [yes] Jouez aux échecs jusqu’au mat ; un pion n’est promu qu’en une pièce de votre armée de départ.
       *[no] Jouez aux échecs jusqu’au mat, sans roque ; un pion n’est promu qu’en une pièce de votre armée de départ.
    }
help-shogi = Jouez au shogi jusqu’au mat : vous pouvez parachuter les pièces que vous capturez, et promouvoir les vôtres dans le camp adverse.
help-grace =
    { $count ->
        [one] Personne ne peut faire échec à son premier tour.
       *[other] Personne ne peut faire échec pendant ses { $count } premiers tours.
    }
help-build-on =
    { $count ->
        [0] Vous pouvez continuer à construire au lieu de déplacer une pièce.
        [one] Pendant encore { $count } tour, vous pouvez construire au lieu de déplacer une pièce.
       *[other] Pendant encore { $count } tours, vous pouvez construire au lieu de déplacer une pièce.
    }

help-together = À chaque tour, vous pouvez poser, construire ou déplacer, et le mat l’emporte.
help-together-king = Tant que vous n’avez pas de roi, vos pièces n’attaquent rien ; sans roi à la fin de la pose, vous perdez.

help-goal-claim = Posez des pierres pour contrôler plus de terrain que votre adversaire.
help-goal-points = Chaque point conquis devient une pierre, et les pierres font votre armée.
help-goal-gather = Posez les pierres de votre armée, et encerclez celles de votre adversaire pour les capturer.
help-goal-pawns = Les pierres restantes deviendront des pions, un par colonne.
help-goal-squares = Au début { last-phase.of }, les pièces resteront où elles sont.
