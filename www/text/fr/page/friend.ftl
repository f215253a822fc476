invite-title = Défier un ami
invite-text = Envoyez un seul lien à un ami. Vous pourrez jouer tout de suite, ou chacun à son rythme.
invite-known = La partie continue en ligne : chacun peut jouer en l’absence de l’autre.
invite-create = Créer l’invitation
friend-name = Votre nom
    .placeholder = Facultatif
friend-no-network = Sans réseau : échanger des liens à la main
friend-needs-https = Pour jouer en ligne, la page doit être servie en https, ou ouverte depuis un fichier.

privacy-title = Qui sait quoi
privacy-relays = { $subject } stockent la partie, chiffrée, et sont priés de l’effacer après { $days } jours : { $servers }. Ils ne peuvent pas la lire. Ils voient votre adresse réseau, et quand vous jouez.
    .subject = Des relais
privacy-relays-watching = { $subject } mettent les navigateurs en relation : { $servers }. Ils voient votre adresse réseau, et quand vous regardez.
    .subject = Des relais
privacy-ice = { $subject } trouvent un chemin direct entre les navigateurs : { $servers }. Ils voient aussi votre adresse.
    .subject = Des serveurs STUN et TURN
privacy-public-ice = { $subject }, ceux de Google et de Cloudflare, trouvent un chemin direct entre les navigateurs. Ils voient aussi votre adresse.
    .subject = Des serveurs STUN
privacy-friend = { $subject } voit votre adresse et votre nom. Quiconque a l’invitation peut les voir aussi, et lire la partie, mais pas le tchat.
    .subject = Votre adversaire
privacy-player = { $subject } voit aussi votre adresse, comme quiconque ouvre le lien.
    .subject = La personne qui vous invite
privacy-background = Tant que vous n’avez pas tous les deux le résultat, goChess demande la partie aux relais dès que la page est ouverte.

invitation-link = Lien d’invitation
    .title = Inviter un ami
invitation-send = Envoyez ce lien à un ami. La première personne à l’accepter prend la place. Inutile de garder cette page ouverte.
invitation-return = Ce lien ramène votre adversaire à la partie. S’il est ouvert dans un autre navigateur, on vous demandera si celui-ci peut prendre sa place.
invitation-copy = Copier le lien
invitation-qr = Le lien en code QR
invitation-own-disk = Ce lien pointe vers votre disque. Les autres l’ouvrent en le collant dans leur goChess.
seat-link = Lien privé
    .title = Jouer sur un autre appareil
    .text = Ouvrez ce lien dans votre autre navigateur, ou scannez-le avec votre téléphone. Ne le donnez à personne : il permet de jouer en votre nom.
spectators-link = Lien des spectateurs
    .title = Inviter des spectateurs
    .text = Avec ce lien, jusqu’à { $max } personnes peuvent regarder la partie tant que vous la gardez ouverte. Elles ne peuvent ni jouer ni lire le tchat, et voient votre adresse réseau.

invitation-newer = Ce lien vient d’une version plus récente. Mettez goChess à jour pour l’ouvrir.
invitation-damaged = Ce lien est endommagé ou tronqué. Redemandez-le.
invitation-own = C’est votre propre invitation. C’est à votre adversaire de l’ouvrir, dans un autre navigateur.
accept-title-play = On vous invite à jouer
accept-title-watch = On vous invite à regarder
accept-title-move = Continuer votre partie ici
accept-own-seat = C’est le lien privé de votre place. Vous pouvez aussi continuer à utiliser votre autre appareil.
accept-rule-changes = Ce qui les distingue du jeu standard
accept-no-clock = Aucune.
accept-play = Accepter
accept-watch = Regarder
accept-move = Jouer ici

servers-title = Serveurs du jeu en ligne
servers-relays = Relais
    .note = Des relais Nostr, pour vos prochaines invitations. Chaque invitation indique les siens.
servers-ice = STUN et TURN
    .note = Ils aident deux navigateurs à se connecter directement, ce qui est plus rapide que les relais. Avec « { $none } », aucun serveur n’est utilisé : cela suffit sur un même réseau.
servers-hint-site = Vide : ceux du site. Sinon, { $example }
servers-hint-public = Vide : serveurs publics. Sinon, { $example }
servers-save = Enregistrer
servers-bad-relay = « { $text } » n’est pas un relais. Un relais s’écrit comme { $relay }.
servers-bad-ice = « { $text } » n’est pas un serveur. Un serveur s’écrit comme { $stun } ou { $turn }.
servers-too-many = Il peut y avoir { $max } relais au plus.

friend-panel = Partie avec un ami
friend-status-connected = Connexion établie
friend-status-watching = Partie en direct
friend-status-connecting = Connexion…
friend-status-waiting = On attend votre adversaire…
friend-status-sending = Envoi…
friend-status-sent = Envoyé. Vous pouvez fermer la page.
friend-status-sent-timed = Envoyé.
friend-status-by-hand = { reply-by-link }
friend-status-relayed = À jour.
friend-status-failed = Pas de connexion.
friend-status-off = Pas de connexion.
friend-clocks-stopped = Les pendules sont arrêtées.
friend-spectators =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
friend-connect = Se connecter
friend-connect-here = Se connecter ici
friend-elsewhere = Cette partie est connectée dans un autre onglet.
friend-servers = Serveurs…
friend-needs-both = Dans cette partie, vous devez être là en même temps. Avec les relais, chacun peut jouer en l’absence de l’autre.
friend-use-relays = Utiliser les relais…
trouble-unreachable = Aucun relais n’est joignable. goChess continue d’essayer ; en attendant, un lien peut transmettre la partie.
trouble-refused = Aucun relais n’accepte la partie : il faut pour l’instant la transmettre par lien. { $relay } répond : « { $reason } »
trouble-limited = Les relais demandent une pause. La partie sera envoyée dès qu’ils le permettront.
trouble-fast-clock = Il n’y a pas de connexion directe, et les relais sont trop lents pour cette cadence. Les actions se feront parfois attendre, mais sans vous coûter de temps.

friend-options = Options
friend-option-move-seat = Jouer sur un autre appareil
    .about = Un lien privé vous y donne votre place.
friend-option-invitation = Invitation
    .about = Elle ramène votre adversaire à la partie.
friend-option-spectators = Spectateurs
    .about = Un lien pour que d’autres puissent regarder.
friend-option-notify = Me prévenir
    .about = Quand c’est à vous de jouer, si goChess est ouvert.
friend-option-no-network = Ne plus utiliser le réseau
    .about = Vous échangerez alors des liens à la main.
    .timed = Votre adversaire pourra aussi réclamer la victoire au temps.
friend-option-by-hand = Si rien d’autre ne passe, envoyez ce lien à votre adversaire.

seat-missing = Cette partie se joue en ligne, mais pas depuis ce navigateur. Ouvrez votre invitation ici, ou choisissez « { friend-option-move-seat } » dans les « { friend-options } » de l’autre navigateur.
seat-new-invitation = Nouvelle invitation
seat-by-link = Continuer par lien
seat-other-side = J’ai les { side }
seat-taken = Un autre navigateur occupe cette place : ce que vous jouez ici ne compte pas. Si c’était vous, votre adversaire reçoit une demande pour la donner à celui-ci.
seat-asked =
    Un autre navigateur demande, sous le nom « { $applicant } », la place { $name ->
        [Blancs] des Blancs
        [Noirs] des Noirs
       *[other] qu’occupe { $name }
    }. Ne la donnez que si votre adversaire a changé de navigateur.
seat-asked-unnamed =
    Un autre navigateur demande la place { $name ->
        [Blancs] des Blancs
        [Noirs] des Noirs
       *[other] qu’occupe { $name }
    }. Ne la donnez que si votre adversaire a changé de navigateur.
seat-give = Donner la place

claim-grace =
    { $name ->
        [Blancs] Les Blancs ne répondent
        [Noirs] Les Noirs ne répondent
       *[other] { $name } ne répond
    } plus. Au bout de { $minutes } minutes, les pendules s’arrêtent et, si votre adversaire a le trait, vous pouvez réclamer la victoire.
claim-silent =
    { $name ->
        [Blancs] Les Blancs ne répondent
        [Noirs] Les Noirs ne répondent
       *[other] { $name } ne répond
    } plus.
claim-left =
    { $name ->
        [Blancs] Les Blancs ont
        [Noirs] Les Noirs ont
       *[other] { $name } a
    } quitté la partie. Vous pouvez réclamer la victoire, ou attendre : les pendules sont arrêtées.
claim-overdue =
    { $name ->
        [Blancs] Les Blancs ont
        [Noirs] Les Noirs ont
       *[other] { $name } a
    } dépassé le délai. Vous pouvez réclamer la victoire, ou attendre.
claim-overdue-unseen =
    { $name ->
        [Blancs] Les Blancs ont
        [Noirs] Les Noirs ont
       *[other] { $name } a
    } dépassé le délai, peut-être sans avoir vu votre dernière action. Vous pouvez réclamer la victoire, ou attendre.
claim-game = Réclamer la victoire

notify-your-turn =
    { $name ->
        [Blancs] Les Blancs ont
        [Noirs] Les Noirs ont
       *[other] { $name } a
    } joué. C’est à vous.
notify-over =
    Votre partie contre { $name ->
        [Blancs] les Blancs
        [Noirs] les Noirs
       *[other] { $name }
    } est terminée.
notify-asked =
    { $name ->
        [Blancs] Les Blancs attendent
        [Noirs] Les Noirs attendent
       *[other] { $name } attend
    } votre réponse.
notify-rematch =
    Votre revanche contre { $name ->
        [Blancs] les Blancs
        [Noirs] les Noirs
       *[other] { $name }
    } a commencé.
notify-chat =
    { $name ->
        [Blancs] Les Blancs vous ont
        [Noirs] Les Noirs vous ont
       *[other] { $name } vous a
    } écrit.
unseen-your-turn =
    Votre pendule tourne dans la partie contre { $name ->
        [Blancs] les Blancs
        [Noirs] les Noirs
       *[other] { $name }
    }.
unseen-goes-on =
    Votre partie à la pendule contre { $name ->
        [Blancs] les Blancs
        [Noirs] les Noirs
       *[other] { $name }
    } continue.
unseen-return = Retour à la partie

friend-other-game = Le navigateur de votre adversaire affiche autre chose que cette partie. La vôtre n’a pas changé.
friend-differs = Votre adversaire et vous n’avez pas la même partie.
friend-differs-both = { friend-after-shared }, vous avez « { $here } », et votre adversaire « { $there } ».
friend-differs-here = { friend-after-shared }, vous avez « { $here } », et votre adversaire n’a rien.
friend-differs-there = { friend-after-shared }, vous n’avez rien, et votre adversaire a « { $there } ».
friend-after-shared =
    Après { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
friend-differs-advice = Convenez de la version à garder.
friend-give-way = Prendre sa version

friend-decline = Refuser
friend-takeback-asked =
    { $name ->
        [Blancs] Les Blancs demandent à annuler leur
        [Noirs] Les Noirs demandent à annuler leur
       *[other] { $name } demande à annuler sa
    } dernière action.
friend-takeback-allow = Accepter
friend-takeback-sent = Vous avez demandé à annuler votre dernière action.
friend-declined-takeback = Votre adversaire a refusé l’annulation.
friend-rematch-asked =
    { $name ->
        [Blancs] Les Blancs proposent
        [Noirs] Les Noirs proposent
       *[other] { $name } propose
    } une revanche, en inversant les couleurs.
friend-rematch-asked-handicap =
    { $name ->
        [Blancs] Les Blancs proposent
        [Noirs] Les Noirs proposent
       *[other] { $name } propose
    } une revanche, avec les mêmes couleurs et le même handicap.
friend-rematch-accept = Rejouer
friend-rematch-sent = Vous avez proposé une revanche.
friend-rematch-sent-away = Vous avez proposé une revanche. Votre adversaire verra l’offre en faisant la même demande, ou en ouvrant le lien ci-dessous.
friend-declined-rematch = Votre adversaire a refusé la revanche.
friend-forecast-asked =
    { $name ->
        [Blancs] Les Blancs proposent
        [Noirs] Les Noirs proposent
       *[other] { $name } propose
    } d’afficher pour vous deux qui mène.
friend-forecast-accept = Afficher
friend-forecast-outdated = Votre adversaire doit mettre goChess à jour pour pouvoir accepter l’estimation.

chat-log = Tchat
chat-you = Vous
chat-line = { $name } : { $text }
chat-message = Message
    .placeholder = Écrivez un mot
chat-send = Envoyer
chat-mute = Couper le tchat
chat-unmute = Rétablir le tchat
chat-friend-muted =
    { $name ->
        [Blancs] Les Blancs ont coupé le tchat, et ne reçoivent
        [Noirs] Les Noirs ont coupé le tchat, et ne reçoivent
       *[other] { $name } a coupé le tchat, et ne reçoit
    } pas vos messages pour l’instant.
