embed-new-game = Neue Partie
embed-you-play = Du spielst
embed-both-sides = Beide Seiten
embed-level = Stufe
embed-computer-level = Stufe des Computers
embed-start = Starten
embed-help = So geht’s
embed-credit = goChess ist ein Spiel von Joe Joyce.
embed-changes = Wie diese Regeln vom Standard abweichen
embed-changes-titled = Wie „{ $title }“ von den Standardregeln abweicht
embed-pieces = Wie die Figuren ziehen

chapter-menu = Kapitel
chapter-previous = Voriges Kapitel
chapter-next = Nächstes Kapitel
chapter-untitled = Ohne Titel
chapter-author = von { $author }

embed-puzzle-to-play = { side } am Zug
embed-puzzle-right = Richtig. Weiter so.
embed-puzzle-wrong = Falsch. Versuch es noch einmal.
embed-puzzle-solved = Richtig. Gelöst!
embed-puzzle-pass = Passen
embed-puzzle-answer = Lösung zeigen
embed-puzzle-again = Von vorn
error-no-solution = Eine Aufgabe braucht ein Protokoll, in dem nach Schritt { $step } eine Aktion zu finden ist.

error-worker-not-started = Ein Hintergrund-Thread ließ sich nicht starten.
