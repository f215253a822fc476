studies-title = Studien
studies-about = Eine Studie ist eine Sammlung von Partien und Stellungen mit deinen Kommentaren, Varianten und Zeichnungen. Du kannst sie als eine Datei oder eine Webseite veröffentlichen.
studies-new = Neue Studie
studies-chapters = { $count } Kapitel
studies-newer = Eine Studie aus einer neueren Version
studies-damaged = Eine beschädigte Studie
studies-loose-chapters = Ihre Kapitel findest du bei den Partien.
studies-save-unreadable = Als Datei speichern

study-heading = Studie
study-untitled = Studie ohne Titel
study-numbered-chapter = Kapitel { $number }
study-title = Titel
study-author = Verfasst von
study-chapters = Kapitel
study-chapter-name = Name von Kapitel { $number }
study-open-chapter = Öffnen
study-raise-chapter = Kapitel { $number } nach oben schieben
study-lower-chapter = Kapitel { $number } nach unten schieben
study-delete-chapter = Kapitel { $number } löschen…
study-set-aside = { $count } beiseitegelegt
study-unsaved-chapter = Nicht gespeichert: Es bleibt nur, solange dieser Tab offen ist.
study-add-game = Diese Partie hinzufügen
study-add-position = Diese Stellung hinzufügen
study-add-file = Partien aus Datei hinzufügen…
study-about-chapters = Ein Kapitel ist eine Kopie dessen, was auf dem Brett ist. Öffne es, um Züge, Varianten, Kommentare und Zeichnungen zu ergänzen.
study-delete = Studie löschen…
study-delete-question =
    { $count ->
        [0] Die Studie löschen?
        [one] Die Studie und ihr Kapitel löschen?
       *[other] Die Studie und ihre { $count } Kapitel löschen?
    }
study-confirm-delete = Löschen
study-keep = Behalten
study-done = Fertig
study-save-record = Als Protokoll speichern
study-save-page = Als Webseite speichern
study-needs-script = Diese Studie braucht JavaScript.

study-comment = Kommentar
study-draw = Zeichnen
study-edit = Studie bearbeiten

study-damaged-chapter = Dieses Kapitel ist beschädigt. { $cause }
study-unreadable-chapter = Es ist beschädigt oder aus einer neueren Version.
study-game-left-out = Partie { $number } der Datei wurde ausgelassen. { $cause }
study-game-merged = Partie { $number } der Datei wurde mit deinem Kapitel zusammengeführt, ältere Angaben sind beiseitegelegt.
study-taken-over = Eine neuere Version von goChess hat sie übernommen.
error-not-saved = Die Studie lässt sich nicht speichern. { $cause }
error-no-study = Diese Studie wurde gelöscht.
error-no-chapters = Kein Kapitel dieser Studie ist lesbar.
error-too-many-chapters = Eine Studie darf { $limit } Kapitel haben, und diese hätte { $count }.
error-bad-chapter = Das Kapitel „{ $name }“ lässt sich nicht schreiben. { $cause }
error-no-script = Eine Webseite braucht die Datei go-chess.js, und die hat diese Website nicht geliefert. Prüfe deine Verbindung und versuch es noch einmal.
