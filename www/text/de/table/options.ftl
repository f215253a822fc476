option-size = Brettgröße
option-size-number = Das Brett misst { $count } mal { $count }.

option-home = Heimatreihen
option-home-number =
    { $count ->
        [1] Deine Heimat ist die Reihe an deinem Brettrand.
       *[other] Deine Heimat sind die { $count } Reihen an deinem Brettrand.
    }

option-drops = Setzen
option-drops-single = Pro Zug wird ein Stein gesetzt.
    .name = einzeln
option-drops-paired = Pro Zug werden zwei Steine gesetzt, mindestens einer davon in deine Heimat.
    .name = paarweise

option-enemy-home = Gegnerische Heimat
option-enemy-home-open = Du darfst in die gegnerische Heimat setzen.
    .name = offen
option-enemy-home-closed = Du darfst nicht in die gegnerische Heimat setzen.
    .name = gesperrt

option-mark = Zeichen
option-mark-friends = Ein Stein, der neben einen eigenen Stein oder eine eigene Figur gesetzt wird, ist ein Wesir (+), jeder andere ein Fers (×).
    .name = eigene
option-mark-any = Ein Stein, der neben einen Stein oder eine Figur beliebiger Farbe gesetzt wird, ist ein Wesir (+), jeder andere ein Fers (×).
    .name = alle

option-ko = Ko
option-ko-simple = Ein Ko darf nicht gleich im nächsten Zug zurückgeschlagen werden.
    .name = einfach
option-ko-superko = Zusätzlich zum einfachen Ko darf kein gesetzter Stein ein früheres Muster aus Schwarz und Weiß wiederherstellen.
    .name = Superko

option-stones = Steine
option-stones-number =
    Das Setzen endet nach { $count ->
        [one] einem Stein
       *[other] { $count } Steinen
    }, beide Seiten zusammengezählt.
option-stones-none = Die Zahl der Steine ist nicht begrenzt.
    .name = unbegrenzt

option-drop-turns = Setzzüge
option-drop-turns-number =
    Das Setzen endet, wenn jede Seite { $count ->
        [one] einen Zug
       *[other] { $count } Züge
    } hatte.
option-drop-turns-none = Die Zahl der Setzzüge ist nicht begrenzt.
    .name = unbegrenzt

option-combine = Bauen
option-combine-adjacency = Steine und Figuren lassen sich kombinieren, wenn sie eine zusammenhängende Kette bilden.
    .name = Kette
option-combine-stacking = Steine und Figuren werden kombiniert, indem sie aufeinanderziehen.
    .name = Stapeln
option-combine-both = Steine und Figuren werden in einer zusammenhängenden Kette kombiniert oder indem sie aufeinanderziehen.
    .name = beides

option-touch = Berührung
option-touch-any = Steine und Figuren berühren sich Seite an Seite und über Eck.
    .name = auch über Eck
option-touch-orthogonal = Steine und Figuren berühren sich nur Seite an Seite.
    .name = orthogonal

option-combine-turns = Bauzüge
option-combine-turns-number =
    { $count ->
        [0] Die { last-phase-title }phase beginnt, sobald das Setzen endet.
        [one] Jede Seite hat einen Zug, um ihre Armee zu bauen.
       *[other] Jede Seite hat { $count } Züge, um ihre Armee zu bauen.
    }
option-combine-turns-auto = Für je zwei Setzzüge von Schwarz hat jede Seite drei Bauzüge.
    .name = automatisch

option-fission = Spaltung
option-fission-none = Eine Kombination hat immer ein einziges Ergebnis.
    .name = keine
option-fission-free = Steine und Figuren dürfen sich zu beliebigen anderen umbilden, die dieselben Wesire und Ferse enthalten.
    .name = frei
option-fission-exchange = Aus zwei Steinen oder Figuren dürfen zwei andere werden.
    .name = tauschen
option-fission-regroup = Aus mindestens drei Steinen oder Figuren dürfen mindestens drei andere werden.
    .name = umgruppieren
option-fission-spill = Eine neue Figur darf überzählige Steine zurücklassen.
    .name = mit Rest
option-fission-split = Eine Figur oder ein Stapel darf in mehrere Teile zerfallen.
    .name = zerlegen

option-catalyst = Katalysatoren
option-catalyst-yes = Deine anderen Steine und Figuren dürfen eine Kette verbinden, ohne verbraucht zu werden.
    .name = ja
option-catalyst-no = Alles in einer Kette wird verbraucht.
    .name = nein

option-build-order = Baureihenfolge
option-build-order-free = Nach dem König dürfen Figuren in beliebiger Reihenfolge gebaut werden.
    .name = frei
option-build-order-ladder = Um eine Figur zu bauen, brauchst du außer dem König eine von mindestens der nächstkleineren Größe.
    .name = aufsteigend

option-sliders = Gleitfiguren
option-sliders-full = Es gibt keine Neunfelderläufer und keine Neunfeldertürme.
    .name = unbegrenzt
option-sliders-nine = Es gibt Neunfelderläufer und Neunfeldertürme, und jedes unbegrenzte Gleiten kostet einen Stein mehr.
    .name = neun

option-atoms = Lose Steine
option-atoms-passive = In der { last-phase }phase ziehen und blockieren lose Steine, schlagen aber nie und geben kein Schach.
    .name = passiv
option-atoms-retaliate = In der { last-phase }phase schlägt ein loser Stein nur eine Figur, die gerade einen anderen Stein geschlagen hat.
    .name = vergelten
option-atoms-capture = In der { last-phase }phase schlagen lose Steine und geben Schach wie jede Figur.
    .name = schlagen
option-atoms-removed =
    { $lineUp ->
        [yes] Lose Steine und Stapel, die unter den Bauern keinen Platz finden, verlassen zu Beginn der { last-phase }phase das Brett.
       *[no] Lose Steine und Stapel verlassen zu Beginn der { last-phase }phase das Brett.
    }
    .name = entfernt

option-pawn-steps = Bauernschritte
option-pawn-steps-number =
    { $count ->
        [1] Ein Bauer rückt immer nur ein Feld vor.
       *[other] In seiner Heimat darf ein Bauer bis zu { $count } Felder vorrücken.
    }

option-pawn-zone = Bauernzone
option-pawn-zone-half = Bauern werden in deiner Bretthälfte gebaut und bleiben dort bis zur { last-phase }phase.
    .name = Hälfte
option-pawn-zone-anywhere = Bauern dürfen überall gebaut werden, nur nicht auf der letzten Reihe.
    .name = überall

option-promotion = Umwandlung
option-promotion-army = Ein Bauer wird in eine Figurenart umgewandelt, die deine Armee schon hatte.
    .name = Armee
option-promotion-any = Ein Bauer darf in jede Figurenart umgewandelt werden, die sich bauen lässt.
    .name = beliebig

option-grace = Schonfrist
option-grace-number =
    { $count ->
        [0] Schach geben ist ab dem ersten Zug der { last-phase }phase erlaubt.
        [one] Zu Beginn der { last-phase }phase darf einen Zug lang keine Seite Schach geben.
       *[other] Zu Beginn der { last-phase }phase darf { $count } Züge lang keine Seite Schach geben.
    }

option-schedule = Phasen
option-schedule-phases = Erst werden Steine gesetzt, dann Figuren gebaut, dann wird { last-phase } gespielt.
    .name = nacheinander
option-schedule-together = Es gibt nur eine Phase: In jedem Zug darfst du setzen, bauen oder ziehen.
    .name = zugleich

option-combine-from = Frühes Bauen
option-combine-from-number =
    { $count ->
        [0] Von Anfang an
        [one] Nach dem ersten Stein
       *[other] Nach { $count } Steinen
    } darfst du ziehen oder bauen, statt zu setzen.
option-combine-from-none = Bis zum Ende der Setzphase wird weder gezogen noch gebaut.
    .name = nein

option-combine-until = Spätes Bauen
option-combine-until-number =
    { $count ->
        [0] Das Bauen endet, wenn die { last-phase }phase beginnt.
        [one] In der { last-phase }phase darf noch einen Zug lang gebaut werden.
       *[other] In der { last-phase }phase darf noch { $count } Züge lang gebaut werden.
    }
option-combine-until-always = Während der ganzen { last-phase }phase darf gebaut werden.
    .name = immer

option-chess-fission = Spaltung in der { last-phase }phase
option-chess-fission-yes = Die Spaltungsregeln gelten auch in der { last-phase }phase.
    .name = ja
option-chess-fission-no = In der { last-phase }phase hat eine Kombination immer ein einziges Ergebnis.
    .name = nein

option-quiet-turns = Ereignislose Züge
option-quiet-turns-number =
    Nach je { $count ->
        [one] einem Zug
       *[other] { $count } Zügen
    } ohne Schlagen, Bauernzug oder Setzen ist die Partie remis.
quiet-turns-end-drops = Ebenso viele Züge ohne Setzen beenden die Setzphase.

option-castling = Rochade
option-castling-yes = Ein König darf mit einem Turm auf seiner Reihe rochieren, wenn beide noch nicht gezogen haben und mindestens drei Linien auseinanderstehen.
    .name = ja
option-castling-no = Es gibt keine Rochade.
    .name = nein

option-territory = Gebiet
option-territory-none = Leere Punkte zählen nicht.
    .name = keins
option-territory-filled = Am Ende der Setzphase erhält jeder leere Punkt einen Stein der Seite, die ihm näher ist.
    .name = aufgefüllt

option-cap = Limit
option-cap-number =
    { $shared ->
        [yes]
            { $ownCaps ->
                [yes] Du und dein Gegner dürft von jeder Figur zusammen höchstens { $count } haben, sofern sie kein eigenes Limit hat.
               *[no] Du und dein Gegner dürft von jeder Figur zusammen höchstens { $count } haben.
            }
       *[no]
            { $ownCaps ->
                [yes] Du darfst von jeder Figur höchstens { $count } haben, sofern sie kein eigenes Limit hat.
               *[no] Du darfst von jeder Figur höchstens { $count } haben.
            }
    }
option-cap-none =
    { $ownCaps ->
        [yes] Begrenzt sind nur die Figuren mit eigenem Limit.
       *[no] Du darfst von jeder Figur beliebig viele haben.
    }
    .name = keins

option-march = Marschieren
option-march-anywhere = Vor der { last-phase }phase darf eine fertige Figur überallhin ziehen.
    .name = überall
option-march-half = Vor der { last-phase }phase darf eine fertige Figur nur auf Felder deiner Bretthälfte ziehen.
    .name = Hälfte
option-march-none = Eine fertige Figur bleibt stehen, bis die { last-phase }phase beginnt.
    .name = nein

option-extra-stones = Vorgabesteine
option-extra-stones-number =
    { $count ->
        [0] Keine Seite hat zusätzliche Steine.
        [one] Als Vorgabe beginnt Schwarz mit einem zusätzlichen Stein.
       *[other] Als Vorgabe beginnt Schwarz mit { $count } zusätzlichen Steinen.
    }

option-extra-turns = Vorgabezüge
option-extra-turns-number =
    { $count ->
        [0] Beide Seiten haben gleich viele Bauzüge.
        [one] Als Vorgabe baut Schwarz zuerst und hat einen Zug mehr.
       *[other] Als Vorgabe baut Schwarz zuerst und hat { $count } Züge mehr.
    }

option-set = Figuren
option-set-chess = Aus den Steinen werden Schachfiguren.
    .name = Schach
option-set-shogi = Aus den Steinen werden Shogifiguren. Geschlagene lassen sich wieder einsetzen, und in der gegnerischen Heimat können die meisten Figuren befördert werden.
    .name = Shogi

option-draws = Remis
option-draws-automatic = Eine mehrmals wiederholte Stellung beendet die Partie, ebenso zwei blanke Könige.
    .name = automatisch
option-draws-claimed = Auch nach einer Wiederholung oder mit blanken Königen geht es weiter, bis die Spieler die Partie beenden.
    .name = auf Antrag

option-line-up = Aufstellung
option-line-up-yes = Zu Beginn der { last-phase }phase ziehen sich deine Figuren an deinen Brettrand zurück, und deine übrigen Steine werden davor zu Bauern.
    .name = ja
option-line-up-no = Die Schachphase beginnt mit den Figuren dort, wo sie stehen.
    .name = nein

option-shared-caps = Gemeinsame Limits
option-shared-caps-yes = Limits zählen die Figuren beider Seiten zusammen. Was dein Gegner gebaut hat, kannst du also nicht mehr bauen.
    .name = ja
option-shared-caps-no = Ein Limit zählt die Figuren jeder Seite für sich.
    .name = nein

option-safe-home = Sichere Heimat
option-safe-home-yes = Deine Heimat gehört dir: Am Ende der Setzphase bekommst du alle ihre leeren Punkte.
    .name = ja
option-safe-home-no = Die leeren Punkte einer Heimat gehen wie alle anderen an die nähere Seite.
    .name = nein

options-section-game = Das Spiel
options-section-drop = Steine setzen
options-section-combine = Bauen
options-section-chess = { last-phase-title }
