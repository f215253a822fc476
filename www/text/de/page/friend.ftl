invite-title = Mit Freunden spielen
invite-text = Verschicke einen einzigen Link. Dann spielt ihr sofort oder immer, wenn es euch gerade passt.
invite-known = Die Partie geht online weiter. So könnt ihr auch spielen, wenn ihr nicht gleichzeitig da seid.
invite-create = Einladung erstellen
friend-name = Dein Name
    .placeholder = Optional
friend-no-network = Ohne Netz: Links selbst senden
friend-needs-https = Für eine Online-Partie muss die Seite über https geladen oder aus einer Datei geöffnet sein.

privacy-title = Wer was erfährt
privacy-relays = { $subject } speichern die Partie verschlüsselt und werden gebeten, sie nach { $days } Tagen zu löschen: { $servers }. Lesen können sie die Partie nicht. Sie sehen deine IP-Adresse und wann du spielst.
    .subject = Relays
privacy-relays-watching = { $subject } vermitteln zwischen den Browsern: { $servers }. Sie sehen deine IP-Adresse und wann du zuschaust.
    .subject = Relays
privacy-ice = { $subject } finden einen direkten Weg zwischen den Browsern: { $servers }. Auch sie sehen deine IP-Adresse.
    .subject = STUN- und TURN-Server
privacy-public-ice = { $subject } von Google und Cloudflare finden einen direkten Weg zwischen den Browsern. Auch sie sehen deine IP-Adresse.
    .subject = STUN-Server
privacy-friend = { $subject } erfährt deine IP-Adresse und deinen Namen. Wer die Einladung sonst noch hat, kann beides ebenfalls erfahren und die Partie mitlesen, aber nicht den Chat.
    .subject = Dein Gegenüber
privacy-player = { $subject } erfährt deine IP-Adresse ebenfalls, genau wie alle anderen, die den Link öffnen.
    .subject = Die einladende Person
privacy-background = Bis ihr beide das Ergebnis habt, fragt goChess die Partie bei den Relays ab, wann immer du die Seite geöffnet hast.

invitation-link = Einladungslink
    .title = Zur Partie einladen
invitation-send = Schicke diesen Link an dein Gegenüber. Wer zuerst annimmt, bekommt den Platz. Du musst die Seite nicht offen lassen.
invitation-return = Dieser Link bringt dein Gegenüber zurück zur Partie. Wird er in einem anderen Browser geöffnet, wirst du gefragt, ob dieser den Platz bekommen darf.
invitation-copy = Link kopieren
invitation-qr = Der Link als QR-Code
invitation-own-disk = Dieser Link verweist auf deine eigene Festplatte. Andere öffnen ihn, indem sie ihn in ihr goChess einfügen.
seat-link = Privater Link
    .title = Auf anderem Gerät spielen
    .text = Öffne diesen Link in deinem anderen Browser oder scanne ihn mit dem Handy. Gib ihn nicht weiter: Wer ihn hat, kann in deinem Namen spielen.
spectators-link = Zuschauerlink
    .title = Zuschauer einladen
    .text = Über diesen Link können bis zu { $max } Personen zuschauen, solange du die Partie geöffnet hast. Sie können weder spielen noch den Chat sehen, erfahren aber deine IP-Adresse.

invitation-newer = Dieser Link stammt aus einer neueren Version. Aktualisiere goChess, um ihn zu öffnen.
invitation-damaged = Dieser Link ist beschädigt oder unvollständig. Lass ihn dir noch einmal schicken.
invitation-own = Das ist deine eigene Einladung. Öffnen soll sie dein Gegenüber, in einem anderen Browser.
accept-title-play = Einladung zu einer Partie
accept-title-watch = Einladung zum Zuschauen
accept-title-move = Partie hier fortsetzen
accept-own-seat = Das ist der private Link zu deinem Platz. Dein anderes Gerät kannst du weiterhin nutzen.
accept-rule-changes = Wie sie vom Standardspiel abweichen
accept-no-clock = Keine.
accept-play = Annehmen
accept-watch = Zuschauen
accept-move = Hier spielen

servers-title = Server für Online-Partien
servers-relays = Relays
    .note = Nostr-Relays für deine künftigen Einladungen. Jede Einladung nennt ihre eigenen.
servers-ice = STUN und TURN
    .note = Sie helfen zwei Browsern, sich direkt zu verbinden. Das ist schneller als über Relays. Mit „{ $none }“ wird kein Server genutzt, was im selben Netzwerk genügt.
servers-hint-site = Leer für die dieser Website, sonst { $example }
servers-hint-public = Leer für öffentliche, sonst { $example }
servers-save = Speichern
servers-bad-relay = „{ $text }“ ist kein Relay. So sieht eines aus: { $relay }.
servers-bad-ice = „{ $text }“ ist kein Server. So sehen Server aus: { $stun } und { $turn }.
servers-too-many = Erlaubt sind höchstens { $max } Relays.

friend-panel = Partie unter Freunden
friend-status-connected = Verbunden
friend-status-watching = Du schaust live zu
friend-status-connecting = Wird verbunden…
friend-status-waiting = Warten auf dein Gegenüber…
friend-status-sending = Wird gesendet…
friend-status-sent = Gesendet. Du kannst die Seite schließen.
friend-status-sent-timed = Gesendet.
friend-status-by-hand = { reply-by-link }
friend-status-relayed = Alles aktuell.
friend-status-failed = Nicht verbunden.
friend-status-off = Nicht verbunden.
friend-clocks-stopped = Die Uhren stehen.
friend-spectators = { $count } Zuschauer
friend-connect = Verbinden
friend-connect-here = Hier verbinden
friend-elsewhere = Diese Partie ist in einem anderen Tab verbunden.
friend-servers = Server…
friend-needs-both = Für diese Partie müsst ihr gleichzeitig da sein. Mit Relays könnt ihr auch zeitversetzt spielen.
friend-use-relays = Relays nutzen…
trouble-unreachable = Kein Relay ist erreichbar. goChess versucht es weiter. Bis dahin kannst du die Partie per Link schicken.
trouble-refused = Kein Relay nimmt die Partie an, daher geht es vorerst nur per Link. { $relay } meldet: „{ $reason }“
trouble-limited = Die Relays haben um eine Pause gebeten. Die Partie wird gesendet, sobald sie es zulassen.
trouble-fast-clock = Es gibt keine direkte Verbindung, und für diese Bedenkzeit sind die Relays zu langsam. Du musst manchmal auf Aktionen warten, aber das geht nicht von deiner Zeit ab.

friend-options = Optionen
friend-option-move-seat = Auf anderem Gerät spielen
    .about = Mit einem privaten Link nimmst du deinen Platz mit.
friend-option-invitation = Einladung
    .about = Sie bringt dein Gegenüber zurück zur Partie.
friend-option-spectators = Zuschauer
    .about = Ein Link, über den andere zuschauen können.
friend-option-notify = Benachrichtigen
    .about = Wenn du am Zug bist, solange goChess geöffnet ist.
friend-option-no-network = Ohne Netz weiterspielen
    .about = Ihr schickt euch die Links dann selbst.
    .timed = Dein Gegenüber kann außerdem den Sieg auf Zeit beanspruchen.
friend-option-by-hand = Wenn sonst nichts durchkommt, schicke deinem Gegenüber diesen Link.

seat-missing = Diese Partie wird online gespielt, aber nicht in diesem Browser. Öffne hier deine Einladung oder wähle im anderen Browser unter „{ friend-options }“ den Punkt „{ friend-option-move-seat }“.
seat-new-invitation = Neue Einladung
seat-by-link = Per Link weiterspielen
seat-other-side = Ich spiele { side }
seat-taken = Ein anderer Browser hat diesen Platz, daher zählt nicht, was du hier spielst. Falls du das warst: Dein Gegenüber wird gerade gebeten, den Platz diesem Browser zu geben.
seat-asked = Ein anderer Browser bittet unter dem Namen „{ $applicant }“ um den Platz von { $name }. Übergib ihn nur, wenn dein Gegenüber den Browser gewechselt hat.
seat-asked-unnamed = Ein anderer Browser bittet um den Platz von { $name }. Übergib ihn nur, wenn dein Gegenüber den Browser gewechselt hat.
seat-give = Platz übergeben

claim-grace = { $name } meldet sich nicht. Nach { $minutes } Minuten halten die Uhren an, und ist dein Gegenüber am Zug, darfst du den Sieg beanspruchen.
claim-silent = { $name } meldet sich nicht.
claim-left = { $name } ist gegangen. Du kannst den Sieg beanspruchen oder warten: Die Uhren stehen.
claim-overdue = { $name } hat die Zugfrist überschritten. Du kannst den Sieg beanspruchen oder warten.
claim-overdue-unseen = { $name } hat die Zugfrist überschritten, deine letzte Aktion aber vielleicht nicht gesehen. Du kannst den Sieg beanspruchen oder warten.
claim-game = Sieg beanspruchen

notify-your-turn = { $name } hat gespielt. Du bist am Zug.
notify-over = Deine Partie gegen { $name } ist vorbei.
notify-asked = { $name } wartet auf deine Antwort.
notify-rematch = Deine Revanche gegen { $name } hat begonnen.
notify-chat = { $name } hat dir geschrieben.
unseen-your-turn = In der Partie gegen { $name } läuft deine Uhr.
unseen-goes-on = Deine Partie gegen { $name } läuft weiter, und die Uhr auch.
unseen-return = Zurück zur Partie

friend-other-game = Der Browser deines Gegenübers zeigt etwas anderes als diese Partie. Deine bleibt unverändert.
friend-differs = Eure Fassungen der Partie stimmen nicht überein.
friend-differs-both = { friend-after-shared } steht bei dir „{ $here }“ und bei deinem Gegenüber „{ $there }“.
friend-differs-here = { friend-after-shared } steht bei dir „{ $here }“ und bei deinem Gegenüber nichts.
friend-differs-there = { friend-after-shared } steht bei dir nichts und bei deinem Gegenüber „{ $there }“.
friend-after-shared =
    Nach { $count ->
        [one] einer Aktion
       *[other] { $count } Aktionen
    }
friend-differs-advice = Einigt euch, wer nachgibt.
friend-give-way = Andere Fassung übernehmen

friend-decline = Ablehnen
friend-takeback-asked = { $name } möchte die eigene letzte Aktion zurücknehmen.
friend-takeback-allow = Erlauben
friend-takeback-sent = Du hast darum gebeten, deine letzte Aktion zurückzunehmen.
friend-declined-takeback = Dein Gegenüber hat die Rücknahme abgelehnt.
friend-rematch-asked = { $name } bietet eine Revanche mit getauschten Farben an.
friend-rematch-asked-handicap = { $name } bietet eine Revanche mit denselben Farben und derselben Vorgabe an.
friend-rematch-accept = Noch mal spielen
friend-rematch-sent = Du hast eine Revanche angeboten.
friend-rematch-sent-away = Du hast eine Revanche angeboten. Dein Gegenüber sieht das Angebot, wenn es selbst eine anfragt oder den Link unten öffnet.
friend-declined-rematch = Dein Gegenüber hat die Revanche abgelehnt.
friend-forecast-asked = { $name } möchte, dass ihr beide seht, wer führt.
friend-forecast-accept = Anzeigen
friend-forecast-outdated = Dein Gegenüber muss goChess aktualisieren, um der Prognose zustimmen zu können.

chat-log = Chat
chat-you = Du
chat-line = { $name }: { $text }
chat-message = Nachricht
    .placeholder = Schreib etwas
chat-send = Senden
chat-mute = Chat stummschalten
chat-unmute = Chat einschalten
chat-friend-muted = { $name } hat den Chat stummgeschaltet und bekommt deine Nachrichten vorerst nicht.
