error-game-over = Die Partie ist vorbei.
error-not-bare-king = Eine Zeitüberschreitung ist nur gegen einen blanken König remis.
error-game-too-long = Eine Partie darf samt Varianten höchstens { $limit } Aktionen haben.
error-too-many-variations = Aus einer Stellung lassen sich höchstens { $limit } Aktionen ausprobieren. Lösche zuerst eine Variante.
error-off-board = dieses Brett hat kein solches Feld
error-empty-square = Auf { $square } steht nichts.
error-not-yours = Was auf { $square } steht, gehört nicht dir: { side } ist am Zug.
error-occupied = Das Feld { $square } ist besetzt.
error-drops-over = Die Setzphase ist vorbei.
error-pair-unfinished = Beende erst dein Paar: Setze den zweiten Stein oder verzichte darauf.
error-home-stone-owed = Ein Stein jedes Paars muss in deine Heimatreihen.
error-enemy-home = In die gegnerischen Heimatreihen darfst du nicht setzen.
error-suicide = Ein Stein auf { $square } wäre sofort gefangen: Seine Gruppe hätte keine Freiheit.
error-ko = Damit würdest du das Ko sofort zurückschlagen. Spiele in diesem Zug woanders.
error-superko = Das würde ein früheres Muster aus Schwarz und Weiß wiederholen, und das verbietet Superko.
error-no-passing = In der { last-phase }phase darfst du nicht passen.
error-still-dropping = Noch wird weder gezogen noch gebaut: Es werden noch Steine gesetzt.
error-pile-cannot-move = Ein Stapel zieht nie.
error-king-must-wait = Der König bleibt stehen, bis die { last-phase }phase beginnt.
error-piece-must-wait = Eine fertige Figur bleibt stehen, bis die { last-phase }phase beginnt.
error-march-zone = Vor der { last-phase }phase zieht eine fertige Figur nur auf Felder deiner Bretthälfte.
error-out-of-reach = { FORM($piece, "capitalised") } auf { $from } erreicht { $to } nicht.
error-blocked = Der Weg von { $from } nach { $to } ist versperrt.
error-no-capture-yet = Vor der { last-phase }phase wird beim Ziehen nichts geschlagen.
error-passive-atom = Lose Steine schlagen in diesem Spiel nicht.
error-no-retaliation = Ein Stein schlägt nur eine Figur, die gerade einen anderen Stein geschlagen hat.
error-kingless-capture = Du kannst erst schlagen, wenn du deinen König gebaut hast.
error-pawn-needs-victim = Ein Bauer zieht nur zum Schlagen diagonal.
error-pawn-zone = Ein Bauer wird in deiner Bretthälfte gebaut und bleibt dort bis zur { last-phase }phase.
error-pawn-on-last-rank = Ein Bauer darf nicht auf der letzten Reihe gebaut werden und sie vor der { last-phase }phase nicht betreten.
error-promotion-needed = Auf der letzten Reihe muss ein Bauer umgewandelt werden: Wähle eine Figur.
error-not-a-promotion = Umgewandelt wird nur ein Bauer, der seine letzte Reihe erreicht.
error-bad-promotion = { FORM($piece, "capitalised") } gehört nicht zu den Figuren, die dein Bauer werden darf.
error-nothing-to-promote-to = Dieser Bauer ließe sich in keine Figur umwandeln und darf daher nicht auf die letzte Reihe.
error-king-in-check = { FORM($piece, "capitalised") } auf { $square } würde deinem König Schach geben.
error-king-open-to-retaliation = Der Stein auf { $square } könnte zur Vergeltung deinen König schlagen.
error-truce =
    { $linedUp ->
        [yes] Vor der { last-phase }phase darf kein König angegriffen werden, und { FORM($piece, "nominative") } auf { $square } würde nach der Aufstellung den König von { side } angreifen.
       *[no] Vor der { last-phase }phase darf kein König angegriffen werden, und { FORM($piece, "nominative") } auf { $square } würde den König von { side } angreifen.
    }
error-grace = Du darfst noch kein Schach geben: Die { last-phase }phase beginnt mit einer kurzen Schonfrist für beide Könige.
error-combining-over = Die Zeit zum Bauen ist vorbei.
error-combining-in-check = Du darfst nicht bauen, solange du im Schach stehst.
error-no-adjacency = In diesem Spiel baust du durch Stapeln: Ziehe Steine oder Figuren aufeinander.
error-no-stacking = In diesem Spiel wird nicht gestapelt: Du baust aus einer zusammenhängenden Kette.
error-no-catalysts = Dieses Spiel kennt keine Katalysatoren.
error-lone-catalysis = Ein Katalysator verbindet nur andere. Ein Stein oder eine Figur allein braucht keine Verbindung.
error-unit-count = Eine Kombination verbraucht 1 bis 12 Steine oder Figuren, ergibt 1 bis 12 und hat höchstens 12 Katalysatoren.
error-repeated-square = Das Feld { $square } wird zweimal verwendet.
error-king-cannot-combine = Einmal gebaut, nimmt der König an keiner Kombination mehr teil.
error-not-touching = Das ist keine zusammenhängende Kette.
error-atoms-mismatch = Die Auswahl enthält { $held }, du brauchst aber genau { $needed }.
error-pile-too-large = Ein Stapel fasst höchstens 12 Steine.
error-nothing-changes = Dabei käme nur wieder dasselbe heraus.
error-piece-to-piece = Eine Figur kann nicht einfach zu einer anderen werden: Kombiniere sie mit etwas.
error-fission-forbidden =
    { $phase ->
        [drop] In der Setzphase darf eine Kombination nur { $allowed }.
        [combine] In der Bauphase darf eine Kombination nur { $allowed }.
        [chess] In der { last-phase }phase darf eine Kombination nur { $allowed }.
       *[none] In diesem Spiel darf eine Kombination nur { $allowed }.
    }
error-king-first = Deine erste Figur muss der König sein. Er kostet { $cost }.
error-second-king = Du darfst nur einen König haben.
error-not-in-this-game = { FORM($piece, "capitalised") } lässt sich in diesem Spiel nicht bauen.
error-cap-reached =
    { $shared ->
        [yes] { FORM($piece, "capitalised") } hat in diesem Spiel ein Limit: höchstens { $cap } für beide Seiten zusammen.
       *[no] { FORM($piece, "capitalised") } hat in diesem Spiel ein Limit: höchstens { $cap } für dich.
    }
error-pawns-line-up = Bauern werden in diesem Spiel nicht gebaut: Deine übrigen Steine werden zu Bauern, wenn die { last-phase }phase beginnt.
error-camp-full = Deine Figuren müssen hinter deine Bauern passen, und dort ist Platz für { $squares }.
error-ladder = Um { FORM($piece, "accusative") } zu bauen, brauchst du außer dem König schon eine Figur aus mindestens { $size } Steinen.
error-atoms-removed = Lose Steine und Stapel sind aus dem Spiel: Jetzt dürfen nur noch Figuren entstehen.
error-bad-placement = Auf { $square } darf nichts Neues stehen. Was du baust, steht dort, wo seine Steine waren, und weicht nur bei Platzmangel auf leere Nachbarfelder aus.
error-meeting-square-empty = Was du baust, muss auf { $square } stehen, wo sich die beiden treffen.
error-no-room = Für so viele Ergebnisse gibt es hier zu wenige freie Felder.
error-no-such-piece = Keine Figur kostet genau { $atoms }.
error-missing-prerequisite = Um { FORM($piece, "accusative") } zu bauen, brauchst du zuerst { FORM($needs, "accusative") }.
error-no-castling-right = Zur Rochade brauchst du einen König und einen Turm, die noch nicht gezogen haben und mindestens drei Linien auseinanderstehen.
error-castling-in-check = Im Schach darfst du nicht rochieren.
error-castling-through-check = Du darfst nicht durch ein Schach rochieren: Dein König wäre auf { $square } angegriffen.
error-move-only = { FORM($piece, "capitalised") } kann nach { $to } ziehen, dort aber nicht schlagen.
error-capture-only = { FORM($piece, "capitalised") } kommt nur zum Schlagen nach { $to }.
error-no-screen = { FORM($piece, "capitalised") } hat auf dem Weg nach { $to } nichts zum Darüberhüpfen.
error-not-in-hand = Du hast { FORM($piece, "accusative") } nicht auf der Hand.
error-dead-end = Unbefördert könnte { FORM($piece, "nominative") } von { $square } nie mehr ziehen.
error-two-pawns = Du hast auf dieser Linie schon einen Bauern, auf { $square }.
error-pawn-drop-mate = Du darfst nicht durch Einsetzen eines Bauern mattsetzen.
error-outside-zone = Befördert wird nur bei einem Zug, der in der gegnerischen Heimat beginnt oder endet.
error-no-promotion-yet = Befördert wird erst, wenn die Figuren gebaut sind.
error-wrong-promotion =
    { $promoted ->
        [none] { FORM($piece, "capitalised") } wird nicht befördert.
       *[other] Für { FORM($piece, "accusative") } gibt es nur eine Beförderung: { $promoted }.
    }

combination-fusion = eine einzige Figur ergeben
combination-spill = eine Figur ergeben und die überzähligen Steine zurücklassen
combination-exchange = aus zwei Steinen oder Figuren zwei andere machen
combination-regroup = aus mindestens drei Steinen oder Figuren wieder mindestens drei machen
combination-split = eine Figur oder einen Stapel zerlegen
