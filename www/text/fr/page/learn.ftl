learn-title = Apprendre goChess
learn-leave = Retour au jeu
learn-start = Commencer la première leçon
learn-resume = Continuer : { $title }
learn-skip = Jouer tout de suite
learn-optional = Pour aller plus loin, quand vous voulez
learn-count-done =
    { $done ->
        [one] { $done } terminée
       *[other] { $done } terminées
    } sur { $count }
learn-done = Terminée
learn-example = Voir un exemple de partie
    .summary = De la première pierre au mat, avec des commentaires
learn-credit = Joe Joyce a inventé goChess. Le territoire, l’alignement, les quotas communs, la trêve, les premiers tours sans échec et ces petits plateaux sont de nous, pas de lui.
learn-unsaved = Votre progression ne vaut que pour cette visite. { $reason }

learn-part-first = Votre première partie dans cinq minutes
    .about = Vous connaissez les échecs. Voici le peu de go qu’il vous faut, et comment des pierres deviennent une armée.
    .play = Jouer votre première partie
learn-part-go = Techniques du go
    .about = Gagnez plus de pierres, perdez-en moins.
    .play = Jouer en Initiation
learn-part-draft = Draft
    .about = Le jeu auquel on revient : de nouvelles pièces, chacune en un seul exemplaire.
    .play = Jouer en Draft
learn-part-strategy = Stratégie
    .about = Bien jouer en Initiation et en Draft, d’après des mesures sur les parties de l’ordinateur.
    .play = Jouer en Draft
learn-part-full = Le jeu de Joyce sur 19×19
    .about = Des pierres par paires, et des armées qui combattent là où elles sont construites.
    .play = Jouer sur 19×19
learn-part-shogi = goShogi
    .about = Les pierres deviennent des pièces de shogi.
    .play = Jouer à goShogi
learn-part-tactics = Tactique féerique
    .about = Mats et fourchettes avec des pièces inconnues aux échecs.
    .play = Jouer en Draft

learn-all = Toutes les leçons
learn-lesson-number = Leçon { $number } sur { $count }
learn-number-of-step = Étape { $number } sur { $count }
learn-lesson-complete = Leçon terminée
learn-hint = Indice
learn-show-me = Montrez-moi
learn-pass = Passer
learn-continue = Continuer
learn-next = Suite : { $title }
learn-how-they-move = Leur marche

learn-answer-drop = Posez une pierre en { $square }.
learn-answer-hand = Parachutez { FORM($piece, "definite") } en { $square }.
learn-answer-move = Jouez { FORM($piece, "definite") } de { $from } en { $to }.
learn-answer-combine = Construisez { FORM($piece, "definite") } en { $square }, avec { $stones }.
learn-answer-pass = Appuyez sur « Passer ».

learn-wrong-gives-up = Ne vous arrêtez pas là. Essayez un indice.
learn-wrong-allowed = C’est permis. Essayez maintenant le point marqué.
learn-wrong-no-drop = Choisissez un point vide pour poser une pierre.
learn-wrong-no-move = Cette fois, déplacez : choisissez une pierre, puis une pastille.
learn-wrong-no-pass = Votre armée est prête. Appuyez sur « Passer ».
learn-wrong-no-build = Rien n’a été construit. Choisissez une pièce dans la liste.
learn-wrong-no-capture = Cela ne capture rien. Fermez la dernière issue d’une pierre.
learn-wrong-own-home = Les deux rangées de votre camp sont déjà à vous. Allez plus loin.
learn-wrong-behind = Cela vous donne { $white } pierres, contre { $black } aux Noirs. Visez plus grand.
learn-wrong-captured = Les Noirs posent en { $square } et la capturent.
learn-wrong-ferz = C’est un ferz : aucune ligne ne le relie à votre pierre.
learn-wrong-wazir = Une ligne la relie à la vôtre : c’est un wazir. Essayez en diagonale.
learn-wrong-too-far = C’est un ferz, mais trop loin. Restez à un pas en diagonale de vos pierres.
learn-wrong-one-threat = Cela ne menace pas les deux. Trouvez leur point commun.
learn-wrong-runs = Les Noirs s’enfuient en d4. Fermez d’abord ce côté.
learn-wrong-not-middle = Cela rapporte moins. Essayez la rangée 4 ou 5, loin du bord.
learn-wrong-small-point = Il y a plus à gagner au milieu du côté ouvert.
learn-wrong-split = Les Noirs posent en c5, et vos pierres sont coupées.
learn-wrong-joined = Les Noirs posent en e5, et leurs pierres sont connectées.
learn-wrong-slow = Cela rapporte moins. Devancez nettement les Noirs, sur une rangée centrale.
learn-wrong-few-wazirs =
    Cela vous donne { $count ->
        [one] { $count } wazir
       *[other] { $count } wazirs
    }. Vous pouvez en avoir { $wanted }.
learn-wrong-home-first = C’est permis, mais c’est dans votre camp. Allez d’abord plus loin.
learn-wrong-two-ways = Elle a encore deux issues, et il ne vous resterait qu’une pierre.
learn-wrong-apart = Elles ne se touchent pas encore. Un côté ou un coin suffit.
learn-wrong-king-moved = Cela pare aussi l’échec. Et sans bouger le roi ?
learn-wrong-unpromoted = Entrez dans les deux rangées du camp noir, et choisissez la face rouge.
learn-wrong-pawn-elsewhere = Parachutez le pion juste devant le cavalier.
learn-wrong-piece = Vous avez construit { FORM($built, "definite") }. Cette fois, visez { FORM($wanted, "definite") }.
learn-wrong-small = { FORM($built, "initial") } utilise { $count } pierres. Il existe une pièce plus grosse.
learn-wrong-takes-nothing = Cela ne prend rien. Visez { FORM($wanted, "definite") }.
learn-wrong-victim = Cela prend { FORM($victim, "definite") }. Visez { FORM($wanted, "definite") }.
learn-wrong-attacks-nothing = Passer n’attaque rien.
learn-wrong-misses = Depuis { $square }, votre { FORM($piece, "bare") } n’atteint pas { $missed }.
learn-wrong-drawn = Ce n’est que la nulle : les Noirs ne sont pas en échec, et la partie est finie.
learn-wrong-no-check = Ce n’est même pas échec.
learn-wrong-only-check = Échec, mais pas mat. { $defence }
learn-wrong-no-mate = { $defence } Vous n’avez plus de mat.

learn-example-event = Exemple de partie
learn-comment-start = Une partie d’Initiation, où l’ordinateur a les Blancs contre un niveau plus faible. Avancez pour commencer.
learn-comment-ferz = Les Noirs commencent. Une pierre isolée est un ferz.
learn-comment-wazir = À côté d’une pierre de sa couleur, une pierre est un wazir.
learn-comment-atari = La pierre en h5 n’a plus qu’une issue.
learn-comment-trapped = La pierre en b3 ne peut pas fuir : sa dernière issue est dans le camp blanc.
learn-comment-capture = Capturée. Les Noirs ont une pierre de moins pour construire.
learn-comment-danger = Les quatre pierres blanches de gauche n’ont qu’une issue, a2. Les Noirs ne peuvent pas y poser : elles ne risquent rien.
learn-comment-rescue = Les Blancs prennent b3 sans se presser.
learn-comment-territory = Les 34 pierres sont posées, et les points vides remplis. Les Blancs ont 33 pierres, les Noirs 30.
learn-comment-king = Les Blancs construisent les premiers, et le roi passe avant tout.
learn-comment-queen = Quatre wazirs et quatre ferz font la dame.
learn-comment-pawns = Les Noirs gardent leurs dernières pierres pour en faire des pions.
learn-comment-line-up = Les armées s’alignent. Les Blancs ont une tour de plus et un pion de moins.
learn-comment-bishop = Les Blancs gagnent un fou, et attaquent la dame.
learn-comment-mate = Échec et mat.
