news-dismiss = Fermer
news-bad-link = Impossible d’ouvrir ce lien. { $reason }
news-not-opened = Ouverture impossible. { $reason }
news-friends-not-loaded = Impossible de charger le jeu en ligne. Vérifiez votre réseau, et rechargez la page.
news-settings-unsaved = Vos réglages ne valent que pour cette visite. { $reason }
news-unsaved = Cette partie n’est pas enregistrée, et disparaîtra avec cet onglet. { $reason }
news-deleted = Vous avez supprimé cette partie. Elle ne sera réenregistrée que si vous continuez à jouer.
news-keep-deleted = La garder finalement
news-back-up = Tout sauvegarder
news-from-safari = Les parties jouées dans Safari n’arrivent pas ici toutes seules. Là-bas, choisissez « Tout sauvegarder » dans « Mes parties », puis restaurez ce fichier ici.
news-restore = Restaurer une sauvegarde
news-update = Une nouvelle version de goChess est prête. Votre partie reste telle quelle.
news-update-now = Mettre à jour
news-review-live = Le bilan d’une partie en ligne est disponible une fois qu’elle est terminée.
news-review-empty = Rien n’a encore été joué : il n’y a pas de bilan à faire.
news-merged-version = Une autre version de cette partie a été fusionnée avec elle.
news-merged-file = Le fichier a été fusionné avec votre partie.
news-see-set-aside = Voir ce qui est mis de côté

news-from-friend = On vous a envoyé cette partie. Vous avez les { side }.
news-finished-from-friend = On vous a envoyé cette partie terminée.
news-game-between =
    Cette partie oppose { $black ->
        [Noirs] les Noirs
       *[other] { $black }
    } et { $white ->
        [Blancs] les Blancs
       *[other] { $white }
    }.
news-behind =
    Cette partie a { $count ->
        [one] { $count } action
       *[other] { $count } actions
    } d’avance sur ce { $source ->
        [file] fichier
       *[link] lien
    }.
news-show-as-it-was = La voir telle qu’elle était
news-another-game = C’est une autre partie
news-aside =
    Ce { $source ->
        [file] fichier
       *[link] lien
    } contient des actions absentes de votre partie. Elles sont affichées en variante, et votre partie n’a pas changé.
news-go-on-from =
    { $source ->
        [file] Continuer d’après le fichier
       *[link] Continuer d’après le lien
    }

reply-over = La partie est terminée.
reply-draw-offered = Vous avez proposé la nulle.
reply-opponent-begins = Votre adversaire commence.
reply-turn-done = Vous avez joué.
reply-send = Envoyez ce lien à votre adversaire.
reply-draw-declined = Vous avez refusé la nulle.
reply-by-link = Vous échangez des liens à la main.
reply-go-online = Jouer en ligne
link-share = Partager…
reply-link = Lien de réponse
reply-copy = Copier le lien de réponse
