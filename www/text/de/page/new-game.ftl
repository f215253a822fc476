new-game = Neue Partie
new-game-start = Starten
new-game-design = Eigene Regeln…

new-game-rules = Regeln
new-game-about-starter = Für die erste Partie: 8×8 und die Schachfiguren, die du kennst.
new-game-about-draft = Wettlauf um exotische Figuren auf 9×9: Jede gibt es nur einmal.
new-game-about-full = Joe Joyce’ Spiel auf 19×19, mit unserer Auswahl seiner Optionen.
new-game-about-shogi = goShogi: Aus Steinen werden Shogifiguren, und geschlagene setzt du wieder ein.
new-game-more-games = Mehr Spiele
new-game-standard-note = Standard kommt Joe Joyce’ eigener Beschreibung am nächsten.
new-game-ready = Direkt zum Schach
new-game-ready-about = Ohne Steine: Wähle zwei fertige Armeen und spiele Schach auf 9×9.
new-game-army = Armee von { side }
ready-army-familiar = Vertraut
ready-army-cavalry = Kavallerie
ready-army-heroes = Helden
ready-army-giants = Riesen

new-game-opponent = Gegner
new-game-opponent-computer = Computer
new-game-opponent-live = Freund
new-game-opponent-screen = An diesem Gerät
new-game-opponent-watch = Zuschauen
new-game-how-live = Du verschickst einen Link, und ihr spielt sofort oder über mehrere Tage.
new-game-how-screen = Zwei Personen wechseln sich an diesem Gerät ab.
new-game-side = Du spielst
new-game-level = Stufe
new-game-level-name = { $name }.

new-game-more-options = Mehr Optionen
new-game-style = Stil
new-game-style-random = Zufällig
new-game-style-by-lot = Der Stil wird ausgelost.
new-game-handicap = Vorgabe
new-game-handicap-none = Keine
new-game-handicap-extra-stones =
    Schwarz hat { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    } mehr
new-game-handicap-extra-turns =
    Schwarz hat { $count ->
        [one] { $count } Bauzug
       *[other] { $count } Bauzüge
    } mehr

new-game-summary = Gespielt wird { $rules }, und du hast { side }.
new-game-change = Ändern…
