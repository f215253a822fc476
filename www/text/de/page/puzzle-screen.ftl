puzzle-title = Aufgaben
puzzle-loading = Aufgaben werden geladen…
puzzle-not-loaded = Die Aufgaben ließen sich nicht laden. Prüfe deine Verbindung.
puzzle-load-again = Erneut versuchen
puzzle-missing = Unter dieser Adresse gibt es keine Aufgabe. Eine Aufgabe aus eigenen Partien öffnet sich nur im Browser der Person, die sie gespielt hat.
puzzle-start = Aufgaben lösen
puzzle-intro = Aufgaben aus jeder Phase, passend für dich ausgewählt.
puzzle-tally = Du hast { $solved } von { $tried } auf Anhieb gelöst.
puzzle-rating-note = Das ist keine Schachwertung.
puzzle-rating = Aufgabenwertung
puzzle-rating-settled = { $rating }
puzzle-rating-provisional = { $rating }?
puzzle-change-up = +{ $points }
puzzle-change-down = −{ $points }
puzzle-daily = Tagesaufgabe
    .about = Für alle dieselbe
puzzle-streak =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } in Folge
puzzle-again = Zweite Chance
    .none = Was du nicht löst, kommt hier wieder.
    .due =
        { $count ->
            [one] Eine ungelöste Aufgabe ist wieder da.
           *[other] { $count } ungelöste Aufgaben sind wieder da.
        }
    .later =
        { $days ->
            [1] Heute keine. Die nächste kommt morgen wieder.
           *[other] Heute keine. Die nächste kommt in { $days } Tagen wieder.
        }
puzzle-personal = Aus deinen Partien
    .about = Werte eine Partie aus und versuche, einen deiner Fehler zu korrigieren. Die Stellung bleibt dann hier als Aufgabe.
puzzle-learned = Diese hast du gelernt.
puzzle-delete = Aufgabe vom { $date } löschen
puzzle-deleted = Die Aufgabe ist gelöscht.
puzzle-undelete = Rückgängig
puzzle-tried = { $tried }/{ $count }
puzzle-section-drops = Setzen
puzzle-section-building = Bauen
puzzle-section-mates = Matts
puzzle-section-tactics = Taktik
puzzle-section-by-piece = Nach Figur
puzzle-section-by-shogi-piece = Nach Shogifigur

puzzle-theme-drops = Setzen
    .about = Alle Aufgaben mit Steinen.
puzzle-theme-capture = Fangen
    .about = Nimm einer Gruppe den letzten Ausweg.
puzzle-theme-ladder = Treppe
    .about = Jeder Stein lässt der Gruppe nur einen Ausweg.
puzzle-theme-double-atari = Doppeldrohung
    .about = Ein Stein bedroht zwei Gruppen.
puzzle-theme-save = Retten
    .about = Hilf einer Gruppe aus der Gefahr.
puzzle-theme-cut = Schneiden
    .about = Ein Stein trennt zwei Gruppen.
puzzle-theme-largest-point = Größter Punkt
    .about = Finde den Punkt, der am meisten wert ist.
puzzle-theme-building = Bauen
    .about = Alle Aufgaben zum Bauen von Figuren.
puzzle-theme-army = Baue diese Armee
    .about = Teile die Steine so auf, dass jede Figur ihre bekommt.
puzzle-theme-deny = Sei schneller
    .about = Nimm die Figur, die der Gegner braucht.
puzzle-theme-mate = Matt
    .about = In beliebig vielen Zügen.
puzzle-theme-mate-in-1 = Matt in 1
    .about = Mach sofort Schluss.
puzzle-theme-mate-in-2 = Matt in 2
    .about = Ein Zug, und jede Verteidigung verliert.
puzzle-theme-mate-in-3 = Matt in 3
    .about = Denke drei Züge voraus.
puzzle-theme-chess = Schach
    .about = Alle Aufgaben mit den Armeen auf dem Brett.
puzzle-theme-shogi = Shogi
    .about = Alle Aufgaben mit den Figuren von goShogi.
puzzle-theme-material = Materialgewinn
    .about = Am Ende bleibt dir ein Plus.
puzzle-theme-fork = Gabel
    .about = Eine Figur greift zwei zugleich an.
puzzle-theme-skewer = Spieß
    .about = Eine Figur muss ausweichen, und die dahinter fällt.
puzzle-theme-discovered-attack = Abzugsangriff
    .about = Eine Figur zieht und macht einer anderen den Weg frei.
puzzle-theme-sacrifice = Opfer
    .about = Eine Figur wird für etwas Größeres hergegeben.
puzzle-theme-quiet-move = Stiller Zug
    .about = Der Schlüsselzug wirkt harmlos, ist aber nicht zu parieren.
puzzle-theme-promotion = Umwandlung
    .about = Eine Umwandlung oder Beförderung entscheidet.
puzzle-theme-from-hand = Aus der Hand
    .about = Eine geschlagene Figur kehrt zurück.
puzzle-theme-fairy-piece = Märchenfigur
    .about = Eine Figur, die es im Schach nicht gibt, macht die Arbeit.

puzzle-goal-mate =
    .task = Matt in { $turns }
    .text = { side } am Zug.
puzzle-goal-material =
    .task = Gewinne Material
    .text = { side } am Zug. Finde den einen Weg, der am meisten bringt.
puzzle-goal-capture =
    .task =
        { $turns ->
            [one] Fange mit einem Stein
           *[other] Fange mit höchstens { $turns } Steinen
        }
    .text =
        { $marked ->
            [one] { side } setzt. Fange den umkreisten Stein auf { $squares }.
           *[other] { side } setzt. Fange einen der umkreisten Steine: { $squares }.
        }
puzzle-goal-save =
    .task =
        { $marked ->
            [one] Rette deinen Stein
           *[other] Rette deine Steine
        }
    .text =
        { $marked ->
            [one] { side } setzt. Der umkreiste Stein auf { $squares } ist in Gefahr.
           *[other] { side } setzt. Die umkreisten Steine sind in Gefahr: { $squares }.
        }
puzzle-goal-point =
    .task = Finde den besten Punkt
    .text = { side } setzt. Ein Punkt ist klar mehr wert als alle anderen.
puzzle-goal-army =
    .task = Baue diese Armee
    .text = Verteile die losen Steine von { side } auf diese Figuren, in beliebiger Reihenfolge.
puzzle-goal-deny =
    .task = Sei schneller
    .text = Baue mit { side } die größte Figur, die dein Gegner als Nächstes bauen könnte. Nur einer von euch kann sie haben.
puzzle-goal-better =
    .task = Mach es besser als in der Partie
    .text = { side } am Zug. Hier hast du fehlgegriffen.

puzzle-all = Alle Aufgaben
puzzle-status-rated = Gewertet
puzzle-status-unrated = Ungewertet
puzzle-status-repeat = Schon versucht, daher ungewertet
puzzle-recent = Deine letzten Ergebnisse
    .open = Diese Aufgabe wieder öffnen
puzzle-solution = Lösung
puzzle-skip = Überspringen
puzzle-right = Richtig. Weiter so.
puzzle-ending-solved = Gelöst
puzzle-ending-hinted = Mit Tipp gelöst
puzzle-ending-failed = Doch noch gelöst
puzzle-ending-shown = Die Lösung
puzzle-next = Nächste Aufgabe
puzzle-returns =
    { $days ->
        [0] Sie ist heute fällig.
        [1] Sie kommt morgen wieder.
       *[other] Sie kommt in { $days } Tagen wieder.
    }
puzzle-about = Schwierigkeit { $rating }. { $themes }.
puzzle-address = Adresse dieser Aufgabe
puzzle-copy = Link kopieren
puzzle-spoken-ending = { $verdict }.
puzzle-spoken-rating = Deine Aufgabenwertung ist { $rating }, eine Änderung um { $change }.

puzzle-nudge-move = Sieh dir { FORM($piece, "accusative") } auf { $square } an.
puzzle-nudge-hand = Nutze { FORM($piece, "accusative") } aus deiner Hand.
puzzle-nudge-army = Baue zuerst { FORM($piece, "accusative") }.
puzzle-nudge-build = Die Figur besteht aus { $stones } Steinen.
puzzle-nudge-drop = Sieh dir die { $file }-Linie an.
puzzle-nudge-pass = Gibt es noch etwas, das sich lohnt?

puzzle-wrong-gives-up = Gib noch nicht auf. Hol dir einen Tipp.
puzzle-wrong-ends = Das beendet die Partie ohne Sieg.
puzzle-wrong-no-check = Das ist kein Schachgebot.
puzzle-wrong-only-check = Schach, aber kein Matt.
puzzle-wrong-no-mate = Das erzwingt das Matt nicht rechtzeitig.
puzzle-wrong-slow = Das setzt auch matt, aber langsamer.
puzzle-wrong-mated = So wirst du selbst mattgesetzt.
puzzle-wrong-no-gain = Das lässt die Chance aus.
puzzle-wrong-small-gain = Hier ist mehr zu holen.
puzzle-wrong-point = Ein anderer Punkt ist klar mehr wert.
puzzle-wrong-no-capture = Das fängt keinen umkreisten Stein.
puzzle-wrong-capture = Das fängt sie nicht rechtzeitig.
puzzle-wrong-save = Das rettet sie nicht.
puzzle-wrong-no-build = Das baut nichts.
puzzle-wrong-piece-army = { FORM($piece, "capitalised") } ist nicht gefragt. Beginne von vorn.
puzzle-wrong-piece-deny = { FORM($piece, "capitalised") } ist nicht die größte Figur, die dein Gegner bauen könnte.
puzzle-wrong-uses-piece = Das verbraucht eine fertige Figur. Beginne von vorn, nur mit losen Steinen.
puzzle-wrong-stones = Jetzt kannst du { FORM($lost, "accusative") } nicht mehr bauen. Beginne von vorn, mit anderen Steinen.
puzzle-wrong-as-in-game = So hast du in der Partie gespielt.
puzzle-wrong-better = Die Auswertung hat etwas klar Besseres gefunden.

puzzle-backup-attempts =
    { $count ->
        [one] { $count } Lösungsversuch
       *[other] { $count } Lösungsversuche
    }
puzzle-backup-personal =
    { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    } aus deinen Partien
