ladder-title = Rangleiter
ladder-opponents = Gegner
ladder-facts = Stufe { $level } · { $style } · { $rating }
ladder-play = Gegen { $name } spielen
ladder-meet = { $name } kennenlernen
ladder-beaten = Besiegt
ladder-next = Als Nächstes
ladder-new-pieces =
    { $count ->
        [one] Eine neue Figur, für beide Seiten
       *[other] Neue Figuren, für beide Seiten
    }
ladder-rated = Jeder Sieg bringt dich eine Sprosse höher. Die Partie wird auch gewertet, außer du nutzt einen Tipp, „Zurücknehmen“ oder eine fertige Armee oder lässt den Computer für dich spielen.
ladder-own-rating = Deine Wertung liegt bei etwa { $rating }.
ladder-rules-title = { $preset } mit den Figuren von { $name }

ladder-rung-1 = Kiesel ist heute früh vom Strand hereingekullert und freut sich, überhaupt mitzuspielen. Seine Figuren lässt er gern herumliegen.
    .game = Gespielt wird Starter, mit den üblichen Schachfiguren.
ladder-rung-2 = Kreide legt sich mit jedem Stein an, den du setzt. Sie nimmt, was du stehen lässt, achtet aber selten auf deine Drohungen.
    .game = Gespielt wird Starter, mit zwei weiteren Figuren.
ladder-rung-3 = Schiefer bleibt unter dem eigenen Dach und baut von allem eins. Deinen nächsten Zug prüft er – meistens.
    .game = Gespielt wird Starter, mit Kreides Figuren und drei weiteren.
ladder-rung-4 = Feuerstein schlägt Funken mit Figuren, die springen, und verachtet alle, die gleiten. Er liebt Gabeln und fällt selbst darauf herein.
    .game = Gespielt wird Starter, mit Schiefers Figuren und zwei weiteren.
ladder-rung-5 = Marmor trägt eine Krone und duldet keine zweite. Er marschiert auf deinen König zu und patzt selten, du brauchst also einen Plan.
    .game = Gespielt wird Starter, mit Feuersteins Figuren und zwei weiteren.
ladder-rung-6 = Granit baut wenige Figuren, so schwer wie er selbst. Lass eine von deinen ungedeckt, und sie ist weg.
    .game = Gespielt wird Draft: 9×9, jede Figur nur einmal für euch beide, und neue Kosten.
ladder-rung-7 = Jade gleitet nie, wo sie zuspringen kann, und rechnet vorher mehrere Züge voraus.
    .game = Gespielt wird Draft, mit zwei weiteren Figuren.
ladder-rung-8 = Diamant kennt keine Marotten und keine Gnade. Nichts auf der Rangleiter ist härter.
    .game = Gespielt wird Draft, mit Jades Figuren und zwei weiteren.

rating-provisional = { $rating }?
rating-rated = Diese Partie wird gewertet. Deine Wertung liegt bei etwa { $rating }.
rating-rises = Deine Wertung steigt um { $points } auf { $rating }.
rating-falls = Deine Wertung sinkt um { $points } auf { $rating }.
rating-stays = Deine Wertung bleibt bei { $rating }.
rating-played-on = Für deine Wertung zählt nur das erste Ende dieser Partie.
rating-not-chess = Wertungen in goChess sind mit denen im Schach nicht vergleichbar.
rating-unrated = Ungewertet
rating-unrated-hint = Ungewertet: Du hattest einen Tipp.
rating-unrated-takeback = Ungewertet: Du hast eine Aktion zurückgenommen.
rating-unrated-delegation = Ungewertet: Der Computer hat für dich gespielt.
rating-unrated-armies = Ungewertet: Du hast „Fertige Armeen“ geöffnet.
rating-unrated-analysis = Ungewertet: Die Partie wurde vor ihrem Ende analysiert.
rating-unrated-seats = Ungewertet: Die Spieler wurden gewechselt.
rating-unrated-elsewhere = Ungewertet: Diese Partie wurde teils woanders gespielt oder bevor es Wertungen gab.
rating-unrated-handicap = Ungewertet: Diese Partie hat eine Vorgabe.
rating-unrated-position = Ungewertet: Diese Partie hat nicht auf leerem Brett begonnen.
rating-unrated-rules = Ungewertet: Es zählen nur die Rangleiter sowie Starter und Draft gegen den Stil „Klassiker“.

progress-title = Fortschritt
progress-unsaved = Deine Ergebnisse gelten nur für diesen Besuch. { $reason }
progress-kept = Dein Fortschritt bleibt in diesem Browser und seinen Sicherungen erhalten, auch wenn du die Partien löschst.
progress-game-rating = Partiewertung
progress-rated-games =
    { $count ->
        [0] Du hast noch keine gewertete Partie beendet.
        [one] Nach einer gewerteten Partie.
       *[other] Nach { $count } gewerteten Partien.
    }
progress-puzzle-rating = Aufgabenwertung
progress-puzzles-solved =
    { $tried ->
        [0] Du hast noch keine Aufgabe versucht.
       *[other] Auf Anhieb gelöst: { $solved } von { $tried }.
    }
progress-to-puzzles = Aufgaben lösen
progress-provisional = Das Fragezeichen verschwindet, sobald die Wertung stabil ist.
progress-graph = Die Wertung ging von { $first } auf { $last }. Ihr Höchststand war { $best }.
progress-results = Gegen den Computer
progress-tally = { $won } gewonnen, { $drawn } remis, { $lost } verloren
progress-game-won = Sieg gegen { $name }
progress-game-drawn = Remis gegen { $name }
progress-game-lost = Niederlage gegen { $name }
progress-phases = Phase für Phase
progress-phase-drop = Setzen
    .measure = Wer am Ende mehr Steine hatte
progress-phase-combine = Bauen
    .measure = Wer die stärkere Armee gebaut hat
progress-phase-chess = Schach
    .measure = Wer mehr Material geschlagen hat
progress-pieces = Deine besten Figuren
    .about = Deine Ausbeute in den Partien, in denen du die jeweilige Figur hattest.
progress-piece =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }, { $captures ->
        [one] { $captures } Schlagzug
       *[other] { $captures } Schlagzüge
    }
