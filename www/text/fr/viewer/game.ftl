phase-drop = Pose
phase-combine = Construction
phase-chess = { last-phase-title }
phase-together = Tout à la fois

wazirs =
    { $count ->
        [one] { $count } wazir
       *[other] { $count } wazirs
    }
ferzes = { $count } ferz
no-atoms = aucune pierre
from-leftovers = avec les pierres restantes
shared-caps-note = Un quota commun compte ensemble les pièces des deux joueurs.
castling-dropped = Ces règles n’ont pas de roque : les droits de roque de cette FEN ont été ignorés.

piece-on-square = { FORM($piece, "definite") } en { $square }
action-drop =
    { $taken ->
        [0] Les { side } posent une pierre en { $square }.
        [one] Les { side } posent une pierre en { $square } et capturent { FORM($victim, "definite") }.
       *[other] Les { side } posent une pierre en { $square } et capturent { $taken } pierres.
    }
action-drop-pair =
    { $taken ->
        [0] Les { side } posent des pierres en { $square }.
        [one] Les { side } posent des pierres en { $square } et capturent { FORM($victim, "definite") }.
       *[other] Les { side } posent des pierres en { $square } et capturent { $taken } pierres.
    }
action-move =
    { $taken ->
        [0] Les { side } jouent { FORM($piece, "definite") } de { $from } en { $to }.
        [one] Les { side } jouent { FORM($piece, "definite") } de { $from } en { $to } et prennent { FORM($victim, "definite") }.
       *[other] Les { side } jouent { FORM($piece, "definite") } de { $from } en { $to } et prennent { $taken } pièces.
    }
action-move-and-make =
    { $taken ->
        [0] Les { side } jouent { FORM($piece, "definite") } de { $from } en { $to } et obtiennent { $placed }.
       *[other] Les { side } jouent { FORM($piece, "definite") } de { $from } en { $to }, prennent { FORM($victim, "definite") } et obtiennent { $placed }.
    }
action-castle = Les { side } roquent de { $from } en { $to }, avec la tour en { $rook }.
action-hand = Les { side } parachutent { $placed }.
action-combine = Les { side } construisent { $placed }.
action-pass = Les { side } passent.
action-resign = Les { side } abandonnent.
action-timeout = Les { side } n’ont plus de temps.
action-draw = Les { side } acceptent la nulle.
line-up-pawns =
    Les armées s’alignent, avec { $white ->
        [one] { $white } pion
       *[other] { $white } pions
    } pour les Blancs et { $black ->
        [one] { $black } pion
       *[other] { $black } pions
    } pour les Noirs.

result-win = Les { side } gagnent
result-draw = Partie nulle
result-recorded = La feuille de partie indique le résultat { $result }.
reason-checkmate = Échec et mat.
reason-stalemate = Les { side } n’ont aucun coup légal.
    .drawn = Pat : aucun coup légal, et pas d’échec.
reason-material = Plus rien ne peut faire échec.
reason-repetition = La même position s’est répétée.
reason-perpetual-check = Les { side } ont répété la position par échec perpétuel.
reason-quiet = Trop longtemps sans prise ni coup de pion.
reason-resignation = Les { side } ont abandonné.
reason-time = Les { side } ont dépassé leur temps.
    .drawn = Temps écoulé face à un roi dépouillé.
reason-agreement = Par accord mutuel.
reason-no-king = Les { side } n’ont pas pu construire de roi à temps.
    .drawn = Aucun joueur n’a de roi.
