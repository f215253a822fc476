player-you = Du
player-edit = { $name }: Namen ändern oder wählen, wer spielt
player-level =
    { $style ->
       *[classic] Stufe { $level }
        [fighter] Kämpfer { $level }
        [builder] Baumeister { $level }
        [cavalry] Kavallerie { $level }
        [giants] Riesen { $level }
    }
player-captures =
    { $count ->
        [one] { $count } Gefangener
       *[other] { $count } Gefangene
    }
player-taken = Geschlagen: { $pieces }
player-lead =
    { $pawns ->
        [one] Etwa ein Bauer Vorsprung
       *[other] Etwa { $pawns } Bauern Vorsprung
    }

headline-turn =
    { $who ->
        [you] Du bist am Zug
       *[other] { $name } ist am Zug
    }
headline-check =
    { $who ->
        [you] Du stehst im Schach
       *[other] { $name } steht im Schach
    }
headline-what-if = Was wäre, wenn: { $standing }
headline-variation = Variante: { $standing }
headline-drops-over = Die Setzphase ist vorbei
headline-chess-begins = Die { last-phase-title }phase beginnt

left-stones =
    Noch { $stones ->
        [one] { $stones } Stein
       *[other] { $stones } Steine
    }
left-turns =
    Noch { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
left-stones-or-turns =
    Noch { $stones ->
        [one] { $stones } Stein
       *[other] { $stones } Steine
    } oder { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
left-to-build =
    Noch { $turns ->
        [one] { $turns } Bauzug
       *[other] { $turns } Bauzüge
    }
left-until-passes = Bis beide passen

task-drop-single =
    { $home ->
        [closed] Setze einen Stein, nur nicht in die gegnerische Heimat.
       *[open] Setze einen Stein.
    }
task-drop-first = Setze zwei Steine, mindestens einen in deine Heimatreihen.
task-drop-second =
    { $home ->
        [closed] Noch ein Stein, nur nicht in die gegnerische Heimat.
       *[open] Noch ein Stein, wohin du willst.
    }
task-drop-second-home = Noch ein Stein, in deine Heimatreihen.
task-drop-extra = Setze einen Vorgabestein. Du bleibst am Zug.
task-drop-or-move = Setze einen Stein auf einen leeren Punkt, oder ziehe oder baue eine Figur.
task-build =
    { $king ->
        [missing] Wähle deinen König: Er wird zuerst gebaut.
       *[built] Wähle eine Figur zum Bauen oder passe.
    }
task-build-or-army =
    { $king ->
        [missing] Drücke „{ armies-open }“ oder wähle deinen König, um einzeln zu bauen.
       *[built] Drücke „{ armies-open }“ oder wähle Figur für Figur.
    }
task-planner-armies = Nimm eine Armee, und sie wird für dich gebaut.
task-planner-draft = Entferne oder ergänze Figuren und drücke dann „{ draft-build }“.
task-spent = Es lässt sich nichts mehr bauen. Passe, um fortzufahren.
task-spent-or-move = Gerade lässt sich nichts bauen. Ziehe Steine zusammen oder passe.
task-move = Ziehe eine Figur.
task-move-or-hand = Ziehe eine Figur oder setze eine aus der Hand ein.
task-move-or-build = Ziehe oder baue eine Figur.
task-check = Verteidige deinen König gegen { $attackers }.
task-check-or-drop = Ziehe oder setze, um deinen König gegen { $attackers } zu verteidigen.
task-tap-again = Tippe noch einmal auf { $square }, um dort zu spielen.
task-promote =
    { $game ->
        [shogi] Befördere die Figur oder lass sie, wie sie ist.
       *[chess] Wähle, was aus deinem Bauern wird.
    }
task-place-from-hand = Wähle einen Zielpunkt für { FORM($piece, "accusative") }.
task-place = Wähle ein markiertes Feld für { FORM($piece, "accusative") }.
task-confirm-build = Drücke „{ palette-build }“, um aus den markierten Steinen { FORM($piece, "accusative") } zu machen.
task-choose-site = Wähle einen umkreisten Stein als Platz für { FORM($piece, "accusative") }. Schraffierte Felder werden angegriffen sein.
task-empty-pool = Wähle Ergebnisse, bis der Vorrat leer ist.
task-choose-result = Wähle, was daraus wird, oder nimm mehr dazu.
task-move-or-chain = Wähle einen Zielpunkt zum Ziehen oder weitere Steine zum Bauen.
task-move-or-stack = Wähle einen Zielpunkt zum Ziehen oder einen umkreisten Stein zum Stapeln.
task-await-link = Warten auf den Link von { $name }.
task-await-friend = Warten auf { $name }.
task-paused = Pausiert.
task-paused-clocks = Pausiert. Die Uhren stehen.
task-computer-stopped = Der Computer hat angehalten.
task-thinking = Der Computer denkt nach…
task-following-army =
    { $who ->
        [you] Deine Armee wird gebaut.
       *[other] Die Armee von { $name } wird gebaut.
    }
task-following-formation =
    { $who ->
        [you] Du folgst einer Formation.
       *[other] { $name } folgt einer Formation.
    }
task-passing = { side } ist fertig und passt.
task-start = Der Anfang der Partie.
task-variation-only = Das gilt nur in dieser Variante.
task-may-play-on = { side } kann noch weiterspielen.

alert-retaliation = Ein Stein darf auf { $square } Vergeltung üben: jetzt oder nie.
alert-stones-leave = Lose Steine verlassen das Brett, wenn die { last-phase }phase beginnt.
alert-grace =
    { $turns ->
        [one] Schonfrist: In diesem Zug ist kein Schachgebot erlaubt.
       *[other] Schonfrist: Noch { $turns } Züge lang ist kein Schachgebot erlaubt.
    }
alert-king-needs =
    { $who ->
        [you] Du brauchst noch { $stones } für einen König, sonst verlierst du.
       *[other] { $name } braucht noch { $stones } für einen König, sonst ist die Partie verloren.
    }
alert-how-wazir = Ein Stein, den du neben einen eigenen setzt, ist ein Wesir.
alert-how-ferz = Ein einzeln gesetzter Stein ist ein Fers.
alert-king-before-drops-end =
    { $who ->
        [you] Du musst einen König bauen, bevor das Setzen endet, sonst verlierst du.
       *[other] { $name } muss einen König bauen, bevor das Setzen endet, sonst ist die Partie verloren.
    }
alert-king-within =
    { $who ->
        [you] Du musst
       *[other] { $name } muss
    } { $turns ->
        [one] innerhalb eines Zuges
       *[other] innerhalb von { $turns } Zügen
    } einen König bauen, sonst ist die Partie verloren.

story-go =
    { $who ->
        [you] Du hast das Go mit { $more } zu { $less } Steinen gewonnen.
       *[other] { $name } hat das Go mit { $more } zu { $less } Steinen gewonnen.
    }
    .level = Das Go endete unentschieden, mit je { $each } Steinen.
story-armies =
    { $who ->
        [you] Du hast die stärkere Armee gebaut, mit etwa { $more } zu { $less } Punkten.
       *[other] { $name } hat die stärkere Armee gebaut, mit etwa { $more } zu { $less } Punkten.
    }
    .level = Die Armeen waren gleich stark, mit je etwa { $each } Punkten.
story-chess =
    In { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    } { last-phase } { $who ->
        [you] hast du
       *[other] hat { $name }
    } { $taken ->
        [one] { $taken } Figur
       *[other] { $taken } Figuren
    } geschlagen und { $lost } verloren.
story-won =
    { $who ->
        [you] Du hast gewonnen
       *[other] { $name } gewinnt
    }
story-you-lost = Du hast verloren

status-result = Ergebnis
status-thinking = Denkt nach
status-depth = Tiefe { $depth }
status-pinch = Mit zwei Fingern vergrößerst du das Brett.
hint-ask = Tipp
hint-thinking = Denkt nach…
hint-action = Der Computer schlägt vor: { $action }
hint-play = Spielen
hint-failed = Der Computer kann nicht helfen. { $why }

button-continue = Weiter
button-pass = Passen
button-skip-stone = Stein auslassen
button-pass-drops = Passen und Setzen beenden
button-pass-building = Passen und { last-phase } beginnen
button-open-palette = Figur bauen
button-keep-passing = Weiter passen
button-do-phase = Phase delegieren
button-play-on = Für mich weiterspielen
button-take-over =
    { $who ->
        [you] Wieder selbst spielen
       *[other] { $name } wieder spielen lassen
    }
button-play-square = { $square } spielen
button-pause = Pause
button-resume = Fortsetzen
button-rematch = Revanche
button-review = Auswerten
button-next-action = Weiter
button-latest = Zurück zur Partie
button-play-from-here = Ab hier spielen
button-delete-variation = Variante löschen
button-leave-line = Zugfolge verlassen
button-keep-line = Als Variante behalten

control-undo = Zurücknehmen
control-redo = Wiederholen
control-draw = Remis anbieten
control-resign = Aufgeben

area-choices = Auswahl
area-lists = Züge und Figuren
tab-moves = Züge
tab-pieces = Figuren
tab-position = Stellung
position-empty = Auf dem Brett steht nichts.

typing-label = Aktion eintippen
typing-examples = { $drop } setzt, { $move } zieht, { $build } baut, { $pass } passt. In der Schachphase geht auch { $short }.
typing-not-your-turn = Du bist nicht am Zug.

request-failure = Der Computer kann nicht spielen. { $why }
request-try-again = Erneut versuchen
request-draw = { side } bietet Remis an.
request-agree = Remis annehmen
request-play-on = Weiterspielen
request-draw-declined = { $name } möchte lieber weiterspielen.
request-deleted = Die Variante ist gelöscht.
request-restore = Wiederherstellen
request-plan-go-on = Fortfahren
request-plan-dismiss = Plan verwerfen

question-label = Frage
question-keep-playing = Weiterspielen
question-think-again = Noch überlegen
question-pass-loses = Wenn du jetzt passt, endet die Phase und du verlierst: Dir fehlt der König.
question-pass-draws = Wenn du jetzt passt, endet die Phase ohne König auf beiden Seiten, und die Partie ist remis.
question-pass-at-opponents-mercy = Wenn du passt und dein Gegner auch, endet die Phase, bevor du einen König haben kannst.
question-pass-anyway = Trotzdem passen
question-resign = Diese Partie für { side } aufgeben?
question-other-resigns = Nein, { side } gibt auf
question-begin = { last-phase } beginnen
question-begins = Damit beginnt die { last-phase }phase, und { side } zieht zuerst.
question-mate =
    { side } könnte dann in { $turns ->
        [one] einem Zug
       *[other] { $turns } Zügen
    } Matt erzwingen.
your-piece-on-square = { FORM($piece, "accusative") } auf { $square }
question-hanging = Damit lässt du { $pieces } hängen.
    .line-up = Damit lässt du nach der Aufstellung { $pieces } hängen.
question-many-hanging = Damit lässt du { $count } deiner Figuren hängen.
    .line-up = Damit lässt du nach der Aufstellung { $count } deiner Figuren hängen.
keyboard-title = Tastatur
promotion-label = Umwandlung
promotion-title =
    { $game ->
        [shogi] Befördern?
       *[chess] Umwandeln in
    }

spoken-log = Aktionen
spoken-taken-back =
    { $count ->
        [one] Eine Aktion
       *[other] { $count } Aktionen
    } zurückgenommen.
spoken-selected = Ausgewählt: { $squares }.
spoken-moves = Kann nach { $squares } ziehen.
spoken-cannot-move = Kann nicht ziehen.
spoken-choice = { $key }, { $piece }.
spoken-builds = Baubar: { $choices }
spoken-squares = Felder: { $squares }.
spoken-from-hand =
    { $piece } aus der Hand. Einsetzbar auf { $count ->
        [one] einem Feld
       *[other] { $count } Feldern
    }.
