learn-step-mate-in-one =
    .task = Matt in einem Zug
    .text = Weiß am Zug.
learn-step-mate-in-two =
    .task = Matt in zwei Zügen
    .text = Finde den Zug, nach dem jede Verteidigung verliert.
    .praise = Das ist der Schlüsselzug.
learn-step-now-mate =
    .task = Setze jetzt matt
    .text = Schwarz hat getan, was möglich war.
    .hint = Prüfe jedes Schachgebot, das du hast.

learn-exercise-priestess = Außer Reichweite
    .summary = { learn-step-mate-in-one.task }
learn-step-priestess =
    .hint = Finde ein Feld, von dem aus die Hohepriesterin auch c6, c7 und d6 deckt.
    .praise = Sie gibt per Sprung Schach und deckt alle drei Fluchtfelder.

learn-exercise-lightning = Zwei Wege
    .summary = { learn-step-mate-in-one.task }
learn-step-lightning =
    .hint = Aus drei Feldern Abstand gibt es zwei Wege: erst Schritt oder erst Sprung.
    .praise = Schwarz kann g5 oder g6 blockieren, aber nicht beide.

learn-exercise-shaman = Um die Ecke
    .summary = { learn-step-mate-in-one.task }
learn-step-shaman =
    .hint = Der Winkelschamane biegt auf dem Hinweg ab und auf dem Weg zum König noch mal.
    .praise = Er kommt über d5 oder g6 durch, und ein Block stoppt nicht beides.

learn-exercise-twisted = Die lange Diagonale
    .summary = { learn-step-mate-in-one.task }
learn-step-twisted =
    .hint = Gib dort Schach, wo der Drehspringer zwei verschiedene Zwischenfelder hat.
    .praise = Er kommt über e5 oder f6 durch, und ein Block stoppt nicht beides.

learn-exercise-largest = Wenig verschwenden
    .summary = Die größte Figur
learn-step-largest =
    .task = Baue die größte Figur
    .text = Welche Figur nutzt am meisten von dieser Kette?
    .hint = Keine Figur nutzt alle sieben. Lass einen Wesir weg, ohne die Kette zu trennen.
    .praise = Der Erzbischof nutzt sechs der sieben.

learn-exercise-fork = Zum Gabeln geboren
    .summary = Die Figur, die gabelt
learn-step-fork =
    .task = Baue, was beide angreift
    .text = Eine neue Figur muss den Turm und den Läufer angreifen.
    .hint = Von e4 aus: ein Rösselsprung zur einen Figur, ein gerader Sprung zur anderen.
    .praise = Nur der Minister erreicht beide. Beim Bauen zählt das Wo so viel wie das Was.

learn-exercise-trident = Drei auf einen Streich
    .summary = Die Figur, die gabelt
learn-step-trident =
    .task = Greife alle drei an
    .text = Eine neue Figur muss den Turm, den Läufer und den Minister angreifen.
    .hint = Ein Stein, zwei Schritte von deinem Wesir, erreicht alle drei im Rösselsprung.
    .praise = Eine lange Kette bringt den Wesir dorthin, wo die Figur gebraucht wird.

learn-exercise-alchemy = Aus dem Nichts
    .summary = Die Figur, die mattsetzt
learn-step-alchemy =
    .task = Baue eine Figur, die mattsetzt
    .text = Nach manchen Regeln, etwa Alchemie, darfst du auch in der Schachphase bauen.
    .hint = Der König steht zwei Diagonalsprünge von c3 entfernt.
    .praise = Der Olifant springt nach e5 und von dort auf den König.

learn-exercise-minister = Ein Geschenk
    .summary = { learn-step-mate-in-two.task }
learn-step-minister =
    .hint = Biete den Elefanten an, um einen Verteidiger abzulenken.
learn-step-minister-mate =
    .praise = Der Elefant hat dem Minister den Weg gebahnt.

learn-exercise-general = Weg mit dem Verteidiger
    .summary = { learn-step-mate-in-two.task }
learn-step-general =
    .hint = Eine schwarze Figur deckt beide Felder, von denen der Sprunggeneral Schach gäbe.
learn-step-general-mate =
    .praise = Die Kriegsmaschine ist weg, und der Sprunggeneral dringt ein.

learn-exercise-archbishop = Kreuzfeuer
    .summary = { learn-step-mate-in-two.task }
learn-step-archbishop =
    .hint = Beginne mit einem Schach aus der Ferne.
learn-step-archbishop-mate =
    .praise = Nach einem Block setzt der Erzbischof matt, nach einer Flucht der Held.

learn-exercise-hero = Du bist dran, Schwarz
    .summary = { learn-step-mate-in-two.task }
learn-step-hero =
    .hint = Noch kein Schach. Hol den Springer heran, und Schwarz verdirbt sich die Abwehr.
learn-step-hero-mate =
    .praise = Schwarz musste ziehen, und jeder Zug ließ den Winkelhelden herein.
