phase-drop = Setzen
phase-combine = Bauen
phase-chess = { last-phase-title }
phase-together = Alles zugleich

wazirs =
    { $count ->
        [one] { $count } Wesir
       *[other] { $count } Wesire
    }
ferzes =
    { $count ->
        [one] { $count } Fers
       *[other] { $count } Ferse
    }
no-atoms = keine Steine
from-leftovers = aus übrigen Steinen
shared-caps-note = Ein gemeinsames Limit zählt die Figuren beider Seiten zusammen.
castling-dropped = Diese Regeln kennen keine Rochade, daher entfallen die Rochaderechte aus der FEN.

piece-on-square = { FORM($piece, "accusative") } auf { $square }
action-drop =
    { $taken ->
        [0] { side } setzt einen Stein auf { $square }.
        [one] { side } setzt einen Stein auf { $square } und fängt { FORM($victim, "accusative") }.
       *[other] { side } setzt einen Stein auf { $square } und fängt { $taken } Steine.
    }
action-drop-pair =
    { $taken ->
        [0] { side } setzt Steine auf { $square }.
        [one] { side } setzt Steine auf { $square } und fängt { FORM($victim, "accusative") }.
       *[other] { side } setzt Steine auf { $square } und fängt { $taken } Steine.
    }
action-move =
    { $taken ->
        [0] { side } zieht { FORM($piece, "accusative") } von { $from } nach { $to }.
        [one] { side } zieht { FORM($piece, "accusative") } von { $from } nach { $to } und schlägt { FORM($victim, "accusative") }.
       *[other] { side } zieht { FORM($piece, "accusative") } von { $from } nach { $to } und schlägt { $taken } Figuren.
    }
action-move-and-make =
    { $taken ->
        [0] { side } zieht { FORM($piece, "accusative") } von { $from } nach { $to } und erhält { $placed }.
       *[other] { side } zieht { FORM($piece, "accusative") } von { $from } nach { $to }, schlägt { FORM($victim, "accusative") } und erhält { $placed }.
    }
action-castle = { side } rochiert von { $from } nach { $to }, mit dem Turm auf { $rook }.
action-hand = { side } setzt { $placed } ein.
action-combine = { side } baut { $placed }.
action-pass = { side } passt.
action-resign = { side } gibt auf.
action-timeout = { side } überschreitet die Zeit.
action-draw = { side } willigt ins Remis ein.
line-up-pawns =
    Die Armeen stellen sich auf: Weiß hat { $white ->
        [one] einen Bauern
       *[other] { $white } Bauern
    }, Schwarz { $black ->
        [one] einen Bauern
       *[other] { $black } Bauern
    }.

result-win = { side } gewinnt
result-draw = Remis
result-recorded = Das Protokoll nennt als Ergebnis { $result }.
reason-checkmate = Schachmatt.
reason-stalemate = { side } hat keinen erlaubten Zug.
    .drawn = Patt: kein erlaubter Zug und kein Schach.
reason-material = Nichts kann mehr Schach geben.
reason-repetition = Dieselbe Stellung hat sich mehrmals wiederholt.
reason-perpetual-check = { side } hat die Stellung mit Dauerschach wiederholt.
reason-quiet = Zu lange kein Schlagen und kein Bauernzug.
reason-resignation = { side } hat aufgegeben.
reason-time = { side } hat die Zeit überschritten.
    .drawn = Die Zeit ist gegen einen blanken König abgelaufen.
reason-agreement = Beide Seiten haben sich geeinigt.
reason-no-king = { side } konnte nicht rechtzeitig einen König bauen.
    .drawn = Keine Seite hat einen König.
