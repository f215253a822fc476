page-title = goChess
page-title-your-turn = Du bist am Zug · goChess
page-title-home = goChess: Es beginnt als Go und endet als Schach
page-cannot-start = goChess konnte in diesem Browser nicht starten: { $reason }

home-line = Es beginnt als Go und endet als Schach.
home-credit = Ein Spiel von Joe Joyce.
home-introduction = goChess ist ein Spiel von Joe Joyce: Steine setzen, daraus Figuren bauen, mattsetzen.
home-play = Spielen
home-play-hint =
    { $level ->
        [1] gegen einen sanften Computer
       *[other] gegen { $name }, Stufe { $level }
    }
home-learn = Lernen
home-learn-hint = in fünf Minuten
home-friend-hint = ein Link genügt
home-daily-puzzle = Tagesaufgabe
home-puzzles = Mehr Aufgaben

demo-description = Eine kurze Partie: Steine werden gesetzt, daraus entstehen zwei Armeen, und Weiß setzt matt.
demo-step-drop = Steine setzen
demo-step-combine = Armee bauen
demo-step-chess = Schach spielen
demo-mate = Schachmatt
demo-pause = Beispiel anhalten
demo-resume = Beispiel abspielen

home-games = Deine Partien
home-all-games = Alle Partien ({ $count })
home-game-against = Gegen { $name }
home-game-against-friend = Gegen einen Freund
home-game-between = { $black } gegen { $white }

masthead-home = Startseite
masthead-share = Teilen
masthead-menu = Menü

menu-group-this-game = Diese Partie
menu-review = Partie auswerten
menu-rules = Regeln dieser Partie
menu-players = Spieler
menu-notes = Namen und Kommentare
menu-picture = Bild oder GIF
menu-formations = Formationen
menu-group-games = Partien
menu-play-friend = Mit Freunden spielen
menu-my-games = Meine Partien
menu-open = Datei oder Text öffnen
menu-studies = Studien
menu-last-file = Partien der letzten Datei
menu-group-learn = Lernen
menu-how-to-play = So geht’s
menu-lessons = Lektionen
menu-group-tools = Werkzeuge
menu-editor = Stellungseditor
menu-lab = Testlabor
menu-keyboard = Tastatur
menu-settings = Einstellungen
