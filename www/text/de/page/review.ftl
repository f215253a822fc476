review-title = Auswertung
review-progress = Ausgewertete Stellungen
review-close = Auswertung schließen
review-previous = Voriger Fehler
review-next = Nächster Fehler
review-go-on = Weiter
review-summary = Überblick
review-failed = Der Computer kann nicht auswerten. { $cause }
review-mistake = Fehler { $number } von { $count }
review-mistakes = { $count } Fehler
review-moment = Zeitpunkt der Partie
review-after =
    Nach { $count ->
        [one] { $count } Aktion
       *[other] { $count } Aktionen
    }
review-after-evaluated = { review-after }: { $evaluation }
review-accuracy = Genauigkeit
review-percent = { $percent } %
review-cost = −{ $percent } %
review-deciding = Was die Partie entschied
review-gravest = Die bisher schwersten Fehler
review-no-moments = Der Computer hat keinen Fehler gefunden, den er erklären kann.

review-played = { $action } Die Chancen von { side } sinken von { $before } % auf { $after } %.
review-better = Besser: { $action } ({ $percent } %)
review-worse-line = Was folgen könnte
review-better-line = Die bessere Zugfolge
review-try-again = Noch mal versuchen
review-show-answer = Lösung zeigen
review-retry-task = Finde etwas Besseres für { side }.
review-retry-judging = Mal sehen…
review-retry-best = Ja, das ist am besten. { $action } ({ $percent } %)
review-retry-good = Ja, das ist auch gut. { $action } ({ $percent } %)
review-retry-same = Das wurde gespielt. Versuch etwas anderes.
review-retry-bad = Leider nicht: Die Chancen von { side } lägen dann bei { $percent } %. Versuch etwas anderes.
review-kept = Diese Stellung gehört jetzt zu deinen Aufgaben.

review-won = { side } gewinnt
review-wins-in = { side } gewinnt in { $turns }
review-level = Ausgeglichen
review-ahead = { side } { $percent } %

review-stones =
    { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    }
review-pieces =
    { $count ->
        [one] { FORM($piece, "accusative") }
       *[other] { $count } × { $piece }
    }
review-stone-on-square = den Stein auf { $square }
review-group = { $pieces } auf { $squares }
review-large-group = { $pieces } ({ $square } und weitere)

review-loses-at-once = Das verliert die Partie sofort. { $reason }
review-draws-at-once = Damit ist die Partie sofort remis. { $reason }
review-no-king = Im weiteren Verlauf bekommt { side } nicht rechtzeitig einen König.
review-allows-mate = Das lässt ein Matt in { $turns } zu.
review-allows-win =
    Das lässt einen erzwungenen Gewinn in { $turns ->
        [one] einem Zug
       *[other] { $turns } Zügen
    } zu.
review-misses-mate = Verpasst ein Matt in { $turns }.
review-misses-win =
    Verpasst einen erzwungenen Gewinn in { $turns ->
        [one] einem Zug
       *[other] { $turns } Zügen
    }.
review-short-of-king = Danach hat { side } { $missing } zu wenig für einen König.
review-will-hang = So wie das Brett jetzt steht, hängt { FORM($piece, "nominative") } auf { $square }, wenn die { last-phase }phase beginnt.
review-spoils-build = Das verbraucht { $squares } und damit Material für { $pieces }.
review-idle-drop = Das verschenkt einen Stein, und jeder Stein stärkt die Armee.
review-misses-capture = Verpasst die Chance, { $group } zu erobern.
review-misses-gain = Verpasst eine Zugfolge, die { $won } gewinnt.
review-misses-trade = Verpasst eine Zugfolge, die { $won } gewinnt und nur { $lost } kostet.
review-misses-promotion = Verpasst eine Zugfolge mit Umwandlung auf { $square }.
review-loses = Nach { $reply } verliert { side } in der Folge { $lost }.
review-loses-trade = Nach { $reply } verliert { side } in der Folge { $lost } und bekommt dafür nur { $won }.
review-group-in-danger = Das lässt { $group } in Gefahr, gefangen zu werden.
review-stones-lost = { side } kann jetzt mit { $ours } zu { $theirs } Steinen rechnen statt mit { $oursBetter } zu { $theirsBetter }.
review-worse-army =
    Die beste Armee von { side } hat jetzt { $others } und nicht mehr { $pieces }: etwa { $pawns ->
        [one] ein Bauer
       *[other] { $pawns } Bauern
    } weniger.
review-smaller-army =
    Die beste Armee von { side } muss jetzt ohne { $pieces } auskommen und ist etwa { $pawns ->
        [one] einen Bauern
       *[other] { $pawns } Bauern
    } weniger wert.
review-builds-nothing = Das baut nichts, obwohl die Steine für { $pieces } reichen.

review-taken-in-atari = Das lässt { $group } im Atari, und { side } fängt mit einem Stein auf { $square }.
review-hangs = { FORM($piece, "capitalised") } hängt auf { $square }: { FORM($attacker, "capitalised") } von { side } auf { $from } schlägt zu.
review-hangs-after-line-up = Nach der Aufstellung hängt { FORM($piece, "nominative") } auf { $square }: { FORM($attacker, "capitalised") } von { side } auf { $from } schlägt zu.
review-left-hanging = Das lässt { FORM($piece, "accusative") } auf { $square } hängen: { FORM($attacker, "capitalised") } von { side } auf { $from } schlägt zu.
review-given-away = Das gibt { FORM($piece, "accusative") } für { $won } her: { FORM($attacker, "capitalised") } von { side } auf { $from } schlägt zu.
review-fork = Das lässt eine Gabel zu: { side } zieht { FORM($attacker, "accusative") } nach { $square } und greift { $pieces } an.
review-fork-by-drop = Das lässt eine Gabel zu: { side } setzt { FORM($attacker, "accusative") } auf { $square } ein und greift { $pieces } an.
review-allows-promotion = Das erlaubt { side } die Umwandlung auf { $square }.
review-group-escapes = So kann { side } { $group } retten.
review-gives-ground = Das überlässt { side } das Gebiet bei { $squares }.
review-pass-gives-ground = Das verschenkt einen Stein und überlässt { side } das Gebiet bei { $squares }.
review-loses-race = So schnappt sich { side } { FORM($piece, "accusative") }, und mehr gibt es davon nicht.
review-enemy-army = Die beste Armee von { side } hat jetzt { $pieces } und nicht mehr { $others }.
