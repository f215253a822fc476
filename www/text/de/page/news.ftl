news-dismiss = Ausblenden
news-bad-link = Dieser Link lässt sich nicht öffnen. { $reason }
news-not-opened = Das lässt sich nicht öffnen. { $reason }
news-friends-not-loaded = Das Online-Spiel ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu.
news-settings-unsaved = Deine Einstellungen gelten nur für diesen Besuch. { $reason }
news-unsaved = Diese Partie wird nicht gespeichert und bleibt nur, solange dieser Tab offen ist. { $reason }
news-deleted = Du hast diese Partie gelöscht. Sie wird nur wieder gespeichert, wenn du weiterspielst.
news-keep-deleted = Doch behalten
news-back-up = Alles sichern
news-from-safari = Partien, die du in Safari gespielt hast, kommen nicht von selbst hierher. Wähle dort unter „Meine Partien“ „Alles sichern“ und spiele die Datei hier ein.
news-restore = Sicherung einspielen
news-update = Eine neue Version von goChess ist bereit. Deine Partie bleibt, wie sie ist.
news-update-now = Aktualisieren
news-review-live = Eine Online-Partie lässt sich auswerten, sobald sie vorbei ist.
news-review-empty = Noch wurde nichts gespielt, also gibt es nichts auszuwerten.
news-merged-version = Eine andere Fassung dieser Partie wurde mit ihr zusammengeführt.
news-merged-file = Die Datei wurde mit deiner Partie zusammengeführt.
news-see-set-aside = Beiseitegelegtes ansehen

news-from-friend = Jemand hat dir diese Partie geschickt. Du spielst { side }.
news-finished-from-friend = Jemand hat dir diese beendete Partie geschickt.
news-game-between = In dieser Partie spielt { $black } gegen { $white }.
news-behind =
    Diese Partie ist { $count ->
        [one] eine Aktion
       *[other] { $count } Aktionen
    } weiter als { $source ->
        [file] die Datei
       *[link] der Link
    }.
news-show-as-it-was = Damaligen Stand zeigen
news-another-game = Das ist eine andere Partie
news-aside =
    { $source ->
        [file] Die Datei
       *[link] Der Link
    } enthält Aktionen, die in deiner Partie nicht vorkommen. Sie werden als Variante gezeigt, und deine Partie bleibt, wie sie war.
news-go-on-from =
    { $source ->
        [file] Mit der Datei weitermachen
       *[link] Mit dem Link weitermachen
    }

reply-over = Die Partie ist vorbei.
reply-draw-offered = Du hast Remis angeboten.
reply-opponent-begins = Dein Gegner beginnt.
reply-turn-done = Dein Zug ist fertig.
reply-send = Schicke diesen Link an deinen Gegner.
reply-draw-declined = Du hast das Remis abgelehnt.
reply-by-link = Ihr schickt euch die Links selbst.
reply-go-online = Online spielen
link-share = Teilen…
reply-link = Antwortlink
reply-copy = Antwortlink kopieren
