field-rules = Regeln
field-your-side = Du spielst

open-title = Öffnen
open-text = Ein goChess-Protokoll oder -Link, eine Stellung, eine Schach-FEN, eine PGN- oder SGF-Datei mit beliebig vielen Partien, eine Studie, ein Testbericht oder eine Sicherung. Du kannst auch eine Datei auf die Seite ziehen oder direkt dort einfügen.
open-field = Text zum Öffnen
    .placeholder = Hier einfügen
open-choose = Datei wählen…
open-button = Öffnen
open-pasted = Eingefügter Text
open-too-large = Die Datei ist zu groß: Erlaubt sind höchstens { $megabytes } MB.
open-playtest-csv = Das ist ein Testlauf als CSV, für eine Tabellenkalkulation. Um den Bericht wieder zu sehen, öffne die JSON-Datei.
open-null-moves = Eine Nebenvariante enthält einen Nullzug. Ab dort bleibt sie als Kommentar erhalten.

collection-title =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
collection-unnamed = Ohne Namen
collection-search = Partien durchsuchen
    .placeholder = Spieler, Turnier, Jahr…
collection-found = { $found } von { $count } gefunden.
collection-note = Eine Partie wird beim Öffnen unter „Meine Partien“ gespeichert.

sgf-title = Eine Go-Partie fortsetzen
sgf-move = Zug { $move } von { $moves }
sgf-slider = Nach diesem Zug endet die Setzphase
sgf-both-sides = Beide Seiten
sgf-begin = Ab hier bauen

share-title = Teilen
share-game = Ganze Partie
    .label = Link zur Partie
share-position = Diese Stellung
    .label = Link zu dieser Stellung
share-position-text = Stellungstext
share-own-disk = Diese Links verweisen auf deine eigene Festplatte. Andere können sie trotzdem öffnen, indem sie sie in ihr goChess einfügen.
share-save = Speichern
share-record = Partieprotokoll
share-picture = Bild oder GIF
share-offline = goChess als Offline-Datei
share-offline-failed = Die Offline-Datei ließ sich nicht abrufen. { $reason }
share-site-answered = Die Website hat mit { $status } geantwortet.
share-embed = In eine Seite einbetten
share-script = Skript
    .label = Skript-Code
share-frame = Iframe
    .label = Iframe-Code
share-embed-note = Beide enthalten die Namen, Kommentare und Varianten und öffnen bei der gezeigten Stellung.
share-examples = Die { $examples } zeigen spielbare Bretter, Diagramme und den Katalog.
    .link = Beispiele
share-needs-site = Beide brauchen die Dateien der goChess-Website neben deiner Seite.

seats-title = Spieler
seats-who = Wer spielt { side }
seats-human = An diesem Gerät
seats-link = Ein Freund, per Link
seats-live = Ein Freund, online
seats-computer = Computer: { $name }
seats-style = Stil von { side }
seats-style-choice = Stil: { $style }
seats-name = Name von { side }
    .placeholder = Name
seats-note = Jeder Platz lässt sich während der Partie neu besetzen. Dein Gegenüber wird zu allem gefragt, was du für seine Seite spielst.

notes-title = Namen und Kommentare
notes-tag-white = Weiß
notes-tag-black = Schwarz
notes-tag-event = Turnier
notes-tag-date = Datum
notes-comment = Kommentar
notes-comment-at-start = Kommentar vor der ersten Aktion
notes-comment-after = Kommentar nach { $action }
notes-move = Der Zug
notes-position = Die Stellung
notes-note = All das wird unter „Meine Partien“ und in der Protokolldatei gespeichert. Ein Link enthält es nicht.
