storage-full = Le stockage de ce navigateur est plein.
storage-blocked = Ce navigateur bloque le stockage.
storage-taken-over = Une version plus récente de goChess a pris la main.
safari-note = Safari efface les données d’un site après sept jours sans visite, sauf s’il est sur l’écran d’accueil ou dans le Dock. Là, il démarre vide : faites d’abord une sauvegarde dans Safari, puis restaurez-la dans le site installé.

unsaved-title = Cette partie n’est pas enregistrée
unsaved-text = Impossible de l’enregistrer. { $reason } Si vous la quittez, vous la retrouverez dans « Mes parties », mais seulement jusqu’à la fermeture de cet onglet.
unsaved-download = Enregistrer en fichier
unsaved-leave = La quitter
unsaved-stay = Y rester

summary-title = { $rules } : { $white } – { $black }
summary-turn = Trait aux { side }
summary-own-turn = À vous de jouer
summary-actions =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
summary-newer = Une partie d’une version plus récente
    .detail = Mettez goChess à jour pour l’ouvrir.
summary-damaged = Une partie endommagée
    .detail = Elle est illisible, mais vous pouvez enregistrer ce qu’il en reste.

my-games-title = Mes parties
my-games-none = Pas encore de partie.
my-games-no-others = Pas encore d’autre partie.
my-games-unsaved = Non enregistrée : elle disparaîtra avec cet onglet.
my-games-set-aside = { $count } mis de côté
my-games-save = Enregistrer en fichier
my-games-ask-delete = Supprimer…
my-games-delete = Supprimer
my-games-keep = Garder
my-games-note = Les parties s’enregistrent à chaque changement, dans ce navigateur seulement.
my-games-persistent = Il a accepté de les garder même s’il manque de place.
my-games-not-persistent = Il peut les effacer s’il manque de place.
my-games-backup-note = Une sauvegarde contient tout : parties, études, jeux de règles, formations et progression. Elle contient aussi vos places dans les parties en ligne : gardez-la pour vous.
my-games-persist = Demander au navigateur de les garder
my-games-restore = Restaurer…
my-games-back-up = Tout sauvegarder
list-show-more = Voir plus
dialog-done = Terminé

backup-newer = Cette sauvegarde vient d’une version plus récente. Mettez goChess à jour pour l’ouvrir.
backup-damaged = Ce n’est pas une sauvegarde goChess, ou elle est endommagée.
backup-restored = Restauration faite : { $things }.
backup-restored-part = Restauration partielle : { $things }. Le stockage en a refusé { $left } de plus. Gardez le fichier.
backup-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
backup-rule-sets =
    { $count ->
        [one] { $count } jeu de règles
       *[other] { $count } jeux de règles
    }
backup-formations =
    { $count ->
        [one] { $count } formation
       *[other] { $count } formations
    }
backup-studies =
    { $count ->
        [one] { $count } étude
       *[other] { $count } études
    }
backup-results =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
backup-merged =
    { $count ->
        [one] { $count } partie a été fusionnée avec la version locale.
       *[other] { $count } parties ont été fusionnées avec la version locale.
    }
backup-set-aside =
    Dans { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }, des détails plus anciens sont mis de côté, et peuvent être rétablis.
backup-name-taken = Le nom « { $name } » était pris : celui de la sauvegarde porte la mention « { $mark } ».
backup-where = Les parties sont dans « Mes parties ».

set-aside-title = Mis de côté
set-aside-none = Rien n’est mis de côté.
set-aside-note = Ces éléments ont cédé la place lors de la fusion de deux versions de cette partie. Si vous en rétablissez un, ce qu’il remplace est mis de côté à son tour.
set-aside-news = La version récente est gardée, et l’ancienne mise de côté, pour { $fields }.
set-aside-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
set-aside-now = Actuellement : { $value }
set-aside-now-nothing = Actuellement : rien
set-aside-put-back = Rétablir
set-aside-discard = Effacer
set-aside-position-gone = Cette position n’est plus dans la partie. Rejouez d’abord jusqu’à elle.

set-aside-field-seats = les joueurs
    .heading = Les joueurs
set-aside-field-clock = les temps à la pendule
    .heading = Les temps à la pendule
set-aside-field-name = le nom des { side }
    .heading = Le nom des { side }
set-aside-field-tag = la balise { $name }
    .heading = La balise { $name }
set-aside-field-prose = le commentaire { set-aside-place }
    .heading = Le commentaire { set-aside-place }
set-aside-field-arrows = les flèches { set-aside-place }
    .heading = Les flèches { set-aside-place }
set-aside-field-marks = les cercles { set-aside-place }
    .heading = Les cercles { set-aside-place }
set-aside-field-labels = les étiquettes { set-aside-place }
    .heading = Les étiquettes { set-aside-place }
set-aside-field-reach = la portée { set-aside-place }
    .heading = La portée { set-aside-place }
set-aside-field-crop = le cadrage { set-aside-place }
    .heading = Le cadrage { set-aside-place }
set-aside-field-caption = la légende { set-aside-place }
    .heading = La légende { set-aside-place }
set-aside-place =
    { $length ->
        [0] au début
       *[other] après l’action { $length } ({ $action })
    }

set-aside-text = « { $text } »
set-aside-seat-human = { side } : sur cet écran.
set-aside-seat-link = { side } : un ami, par lien.
set-aside-seat-live = { side } : un ami, en ligne.
set-aside-computer = { side } : l’ordinateur au niveau { $level }, style { $style }.
set-aside-times =
    Les temps pour { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }.
