lab-title = Testlabor
lab-form = Was getestet wird
lab-about = Der Computer spielt nach beliebigen Regeln gegen sich selbst, und das Labor berichtet, was dabei herauskommt.
lab-rules = Regeln
lab-edit-rules = Bearbeiten…
lab-compare = Vergleichen
lab-compare-nothing = Nichts
lab-compare-rules = Andere Regeln
lab-compare-option = Werte einer Option
lab-compare-phases = Gewicht jeder Phase
lab-compare-kinds = Armeen aus einer Figurenart
lab-second-rules = Vergleichen mit
lab-values = Werte
lab-option-and-values = Option und Werte
lab-games = Partien
lab-games-heading = Partien
lab-players = Stärke, Seed und Herausforderer
lab-nodes = Knoten
lab-level = Stufe
lab-seed = Seed
lab-about-nodes = Knoten sind die Stellungen, die je Aktion geprüft werden: Mehr heißt stärker und langsamer. Derselbe Seed ergibt dieselben Partien.
lab-challenger-level = Stufe des Herausforderers
lab-same-level = gleich
lab-challenger-builds = Herausforderer baut
lab-about-challenger = Ein Herausforderer spielt abwechselnd mit Weiß und Schwarz gegen den üblichen Spieler. Was er baut, gibst du mit Kürzeln an, etwa FN+Q, not-FN+Q oder none.
lab-start = Starten
lab-stop = Stoppen
lab-play-more = Mehr spielen
lab-open = Berichte öffnen…
lab-differs = Der Bericht entstand mit anderen Einstellungen. Partien mit den jetzigen lassen sich daher nicht hinzufügen.
lab-use-settings = Einstellungen des Berichts nutzen

lab-working = In Arbeit
lab-games-played = Gespielte Partien
lab-progress =
    { $done } von { $total ->
        [one] { $total } Partie
       *[other] { $total } Partien
    }
lab-progress-seconds =
    { lab-progress }, noch etwa { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
lab-progress-minutes =
    { lab-progress }, noch etwa { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
lab-status-playing = Es wird gespielt.
lab-status-working = In Arbeit.
lab-status-report =
    Der Bericht umfasst { $count ->
        [one] eine Partie
       *[other] { $count } Partien
    }.

lab-bad-number = „{ $field }“ muss eine ganze Zahl von { $min } bis { $max } sein.
lab-stopped = Der Testlauf wurde abgebrochen. { $cause }
lab-bad-file = { $file }: { $cause }
lab-stored-report = Gespeicherter Bericht
lab-report-changed = Ein anderer Tab hat diesen Bericht ergänzt oder gelöscht. Wähle noch einmal.
lab-not-stored = Dieser Browser hat einen Bericht nicht gespeichert, beim Neuladen geht er also verloren. Speichere ihn als JSON.

lab-archive = Andere Berichte ({ $count })
lab-archive-unnamed = Ein früherer Bericht
lab-archive-option = { $rules }, nach { $over }
lab-archive-phases = { $rules }, nach Phasen
lab-archive-kinds = { $rules }, nach Figurenarten
lab-archive-save = Bericht { $title } speichern
lab-archive-delete = Bericht { $title } löschen
lab-archive-deleted = Der Bericht „{ $title }“ ist gelöscht.
lab-archive-undelete = Zurückholen

lab-game-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
lab-game-count-each =
    je { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
lab-save-json = JSON speichern
lab-save-csv = CSV speichern
lab-results =
    Weiß gewann { $white }, Schwarz { $black }, und { $draws ->
        [one] { $draws } endete
       *[other] { $draws } endeten
    } remis
lab-conditions =
    Stufe { $level } mit { $nodes } Knoten, { $count ->
        [one] Seed
       *[other] Seeds
    } { $seeds }.
lab-seed-range = { $first } bis { $last }
lab-outside-challenger = Der Herausforderer ist { $name }.
lab-challenger = Ein Herausforderer der Stufe { $level } baut { $builds }.
lab-challenger-in-phase =
    Ein Herausforderer mit Stufe { $level } in der { $phase ->
        [drop] Setzphase
        [combine] Bauphase
       *[chess] { last-phase }phase
    } baut { $builds }.
lab-start-position = Jede Partie beginnt mit { $position }.
lab-about-intervals = Fehlerbalken und Spannen sind 95-%-Konfidenzintervalle. Sie berücksichtigen den Zufall, aber nicht, dass Menschen anders spielen.

lab-trial-kind = Nur { $piece }
lab-trial-phase =
    { $phase ->
        [drop] Stufe { $level } beim Setzen
        [combine] Stufe { $level } beim Bauen
       *[chess] Stufe { $level } im { last-phase }
    }
lab-sweep-phases = Je weniger der Herausforderer punktet, desto mehr Gewicht hat die Phase.
lab-sweep-kinds = Die beste Armee aus einer Figurenart steht oben. Bei so vielen liegt eine auch durch Glück vorn.

lab-section-results = Ergebnisse
lab-figure-white-wins = Siege von Weiß
lab-figure-black-wins = Siege von Schwarz
lab-figure-draws = Remis
lab-figure-white-points = Punkte von Weiß
lab-figure-challenger-points = Punkte des Herausforderers
lab-figure-early-mates = Frühe Matts
    .note = Ein Remis zählt einen halben Punkt. Früh ist ein Matt in den ersten fünf Zügen der { last-phase }phase oder, bei „Alles zugleich“, vor dem letzten gesetzten Stein.
lab-figure-mates-in-ten = Matts binnen zehn Zügen
lab-figure-mates-in-fifteen = Matts binnen fünfzehn Zügen nach der Schonfrist
lab-figure-more-atoms-wins = Die Seite mit mehr Steinen gewinnt
    .note = Die Steine werden am Ende der Setzphase gezählt. Partien mit Gleichstand bleiben außen vor.

lab-section-endings = Wie Partien enden
lab-figure-checkmate = Schachmatt
lab-figure-no-king = König nicht rechtzeitig gebaut
lab-figure-repetition = Stellungswiederholung
lab-figure-quiet = Zu lange ereignislos
lab-figure-material = Kein Mattmaterial
lab-figure-stalemate = Patt
lab-figure-unfinished = Nicht beendet

lab-section-lengths = Länge in Zügen
lab-figure-drop-turns = Setzen
lab-figure-combine-turns = Bauen
lab-figure-last-build-turn = Letzte Figur gebaut
lab-figure-turns-before-chess = Alles vor dem { last-phase }
lab-figure-chess-turns = { last-phase-title }

lab-section-drops = Setzen
lab-figure-stones-dropped = Gesetzte Steine pro Seite
lab-figure-stones-lost = Verlorene Steine pro Seite
lab-figure-go-captures = Partien mit Gefangenen
lab-figure-wipe-outs = Kahlschläge
    .note = Bei einem Kahlschlag wird beim Setzen mindestens die Hälfte der Steine einer Seite gefangen.

lab-section-armies = Armeen
lab-figure-pieces = Figuren pro Armee
lab-figure-kinds = Arten pro Armee
lab-figure-kinds-in-game = Arten in beiden Armeen zusammen
lab-figure-shared-kinds = Arten, die beide Armeen haben
lab-figure-commonest-kind = Anteil der häufigsten Art
lab-figure-atoms-left-over = Übrige Steine
lab-figure-pawns = Bauern pro Seite

lab-section-opening = Wie die { last-phase }phase beginnt
lab-figure-opens-with-capture = Mit einem Schlagzug
lab-figure-opening-captures = Schlagzüge in zehn Halbzügen
    .note = Gemeint sind die ersten zehn Halbzüge der { last-phase }phase, fünf von jeder Seite.

lab-no-value = kein Wert
lab-lengths = Partien nach Zügen in der { last-phase }phase
lab-lengths-plot = Länge der { last-phase }phase: { $bars }
lab-no-lengths = keine Partien
lab-lengths-bar =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    } mit { $turns } Zügen
lab-pieces = Gebaute Figuren
lab-about-pieces = Wie viele eine Armee im Schnitt hat.
lab-only-kings = Außer Königen wurde nichts gebaut.

lab-trial = Versuch
lab-set-of-rules = Regelsatz
lab-filters = Gezeigte Partien
lab-filter-all = Alle Partien
lab-filter-white = Siege von Weiß
lab-filter-black = Siege von Schwarz
lab-filter-draws = Remis
lab-filter-early-mates = Frühe Matts
lab-filter-captures = Mit Gefangenen
lab-filter-wipe-outs = Kahlschläge
lab-earlier-games = Frühere Partien
lab-later-games = Spätere Partien
lab-page = { $first }–{ $last } von { $count }
lab-no-games = Keine solchen Partien
lab-game = Partie { $index }
lab-game-of-seed = Partie { $index } von Seed { $seed }
lab-game-unfinished = Nicht beendet.
lab-game-length =
    Die { last-phase-title }phase dauerte { $turns ->
        [one] einen Zug
       *[other] { $turns } Züge
    }.
lab-army = { side }: { $pieces }
lab-challenger-army = { side }, der Herausforderer: { $pieces }
lab-army-pieces = { $count }×{ "\u00A0" }{ $piece }
lab-no-pieces = keine Figuren
lab-back-to-report = Zurück zum Bericht
lab-try-moves = Züge ausprobieren
