storage-full = Der Speicher dieses Browsers ist voll.
storage-blocked = Dieser Browser blockiert das Speichern.
storage-taken-over = Eine neuere Version von goChess hat diese Daten übernommen.
safari-note = Safari löscht die Daten einer Website nach sieben Tagen ohne Besuch, außer sie liegt auf dem Home-Bildschirm oder im Dock. Dort startet sie leer: Erstelle also zuerst in Safari eine Sicherung und spiele sie dann dort ein.

unsaved-title = Diese Partie ist nicht gespeichert
unsaved-text = Sie ließ sich nicht speichern. { $reason } Wenn du sie verlässt, findest du sie unter „Meine Partien“, aber nur, bis dieser Tab geschlossen wird.
unsaved-download = Als Datei speichern
unsaved-leave = Verlassen
unsaved-stay = Bleiben

summary-title = { $rules }: { $white } – { $black }
summary-turn = { side } am Zug
summary-own-turn = Du bist am Zug
summary-actions =
    { $count ->
        [one] { $count } Aktion
       *[other] { $count } Aktionen
    }
summary-newer = Eine Partie aus einer neueren Version
    .detail = Aktualisiere goChess, um sie zu öffnen.
summary-damaged = Eine beschädigte Partie
    .detail = Sie ist nicht lesbar, aber du kannst speichern, was von ihr übrig ist.

my-games-title = Meine Partien
my-games-none = Noch keine Partien.
my-games-no-others = Noch keine anderen Partien.
my-games-unsaved = Nicht gespeichert: Sie bleibt nur, solange dieser Tab offen ist.
my-games-set-aside = { $count } beiseitegelegt
my-games-save = Als Datei speichern
my-games-ask-delete = Löschen…
my-games-delete = Löschen
my-games-keep = Behalten
my-games-note = Partien werden nach jeder Änderung automatisch gespeichert, nur in diesem Browser.
my-games-persistent = Er hat zugesagt, sie auch bei Platzmangel zu behalten.
my-games-not-persistent = Bei Platzmangel kann er sie löschen.
my-games-backup-note = Eine Sicherung enthält alle deine Partien, Studien, Regelsätze und Formationen sowie deinen Fortschritt. Auch deine Plätze in Online-Partien stecken darin: Gib die Datei also nicht weiter.
my-games-persist = Browser bitten, sie zu behalten
my-games-restore = Einspielen…
my-games-back-up = Alles sichern
list-show-more = Mehr zeigen
dialog-done = Fertig

backup-newer = Diese Sicherung stammt aus einer neueren Version. Aktualisiere goChess, um sie zu öffnen.
backup-damaged = Das ist keine goChess-Sicherung, oder sie ist beschädigt.
backup-restored = Wiederhergestellt: { $things }.
backup-restored-part = Wiederhergestellt: { $things }. Den Rest ({ $left }) hat der Speicher nicht angenommen. Bewahre die Datei auf.
backup-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
backup-rule-sets =
    { $count ->
        [one] { $count } Regelsatz
       *[other] { $count } Regelsätze
    }
backup-formations =
    { $count ->
        [one] { $count } Formation
       *[other] { $count } Formationen
    }
backup-studies =
    { $count ->
        [one] { $count } Studie
       *[other] { $count } Studien
    }
backup-results =
    { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
backup-merged =
    { $count ->
        [one] Eine Partie wurde
       *[other] { $count } Partien wurden
    } mit der vorhandenen Fassung zusammengeführt.
backup-set-aside =
    In { $count ->
        [one] einer Partie
       *[other] { $count } Partien
    } wurden ältere Angaben beiseitegelegt. Du kannst sie zurückholen.
backup-name-taken = „{ $name }“ war schon vergeben, daher trägt der Name aus der Sicherung den Zusatz „{ $mark }“.
backup-where = Die Partien findest du unter „Meine Partien“.

set-aside-title = Beiseitegelegt
set-aside-none = Nichts ist beiseitegelegt.
set-aside-note = Diese Angaben mussten weichen, als zwei Fassungen dieser Partie zusammengeführt wurden. Holst du eine zurück, wird dafür die ersetzte beiseitegelegt.
set-aside-news = Die neuere Fassung bleibt, die ältere ist beiseitegelegt. Das betrifft { $fields }.
set-aside-more = { $count } weitere
set-aside-now = Jetzt: { $value }
set-aside-now-nothing = Jetzt: nichts
set-aside-put-back = Zurückholen
set-aside-discard = Verwerfen
set-aside-position-gone = Diese Stellung kommt in der Partie nicht mehr vor. Spiele erst wieder bis dorthin.

set-aside-field-seats = die Spieler
    .heading = Die Spieler
set-aside-field-clock = die Bedenkzeiten
    .heading = Die Bedenkzeiten
set-aside-field-name = den Namen von { side }
    .heading = Der Name von { side }
set-aside-field-tag = das Tag { $name }
    .heading = Das Tag { $name }
set-aside-field-prose = den Kommentar { set-aside-place }
    .heading = Der Kommentar { set-aside-place }
set-aside-field-arrows = die Pfeile { set-aside-place }
    .heading = Die Pfeile { set-aside-place }
set-aside-field-marks = die Kreise { set-aside-place }
    .heading = Die Kreise { set-aside-place }
set-aside-field-labels = die Beschriftungen { set-aside-place }
    .heading = Die Beschriftungen { set-aside-place }
set-aside-field-reach = die Reichweite { set-aside-place }
    .heading = Die Reichweite { set-aside-place }
set-aside-field-crop = den Ausschnitt { set-aside-place }
    .heading = Der Ausschnitt { set-aside-place }
set-aside-field-caption = die Bildunterschrift { set-aside-place }
    .heading = Die Bildunterschrift { set-aside-place }
set-aside-place =
    { $length ->
        [0] am Anfang
       *[other] nach Aktion { $length } ({ $action })
    }

set-aside-text = „{ $text }“
set-aside-seat-human = { side }: an diesem Gerät.
set-aside-seat-link = { side }: ein Freund, per Link.
set-aside-seat-live = { side }: ein Freund, online.
set-aside-computer = { side }: der Computer auf Stufe { $level }, im Stil „{ $style }“.
set-aside-times =
    Die Zeiten { $count ->
        [one] einer Aktion
       *[other] von { $count } Aktionen
    }.
