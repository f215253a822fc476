studies-title = Études
studies-about = Une étude réunit des parties et des positions, avec vos commentaires, variantes et dessins. Vous pouvez la publier en un seul fichier ou une seule page web.
studies-new = Nouvelle étude
studies-chapters =
    { $count ->
        [one] { $count } chapitre
       *[other] { $count } chapitres
    }
studies-newer = Une étude d’une version plus récente
studies-damaged = Une étude endommagée
studies-loose-chapters = Ses chapitres se trouvent parmi les parties.
studies-save-unreadable = Enregistrer en fichier

study-heading = Étude
study-untitled = Étude sans titre
study-numbered-chapter = Chapitre { $number }
study-title = Titre
study-author = Auteur
study-chapters = Chapitres
study-chapter-name = Nom du chapitre { $number }
study-open-chapter = Ouvrir
study-raise-chapter = Monter le chapitre { $number }
study-lower-chapter = Descendre le chapitre { $number }
study-delete-chapter = Supprimer le chapitre { $number }…
study-set-aside = { $count } mis de côté
study-unsaved-chapter = Non enregistré : il disparaîtra avec cet onglet.
study-add-game = Ajouter cette partie
study-add-position = Ajouter cette position
study-add-file = Ajouter les parties d’un fichier…
study-about-chapters = Un chapitre est une copie de ce qui est sur le plateau. Ouvrez-le pour ajouter des coups, des variantes, des commentaires et des dessins.
study-delete = Supprimer l’étude…
study-delete-question =
    { $count ->
        [0] Supprimer l’étude ?
        [one] Supprimer l’étude et son chapitre ?
       *[other] Supprimer l’étude et ses { $count } chapitres ?
    }
study-confirm-delete = Supprimer
study-keep = Garder
study-done = Terminé
study-save-record = Enregistrer en feuille de partie
study-save-page = Enregistrer en page web
study-needs-script = Cette étude a besoin de JavaScript.

study-comment = Commenter
study-draw = Dessiner
study-edit = Modifier l’étude

study-damaged-chapter = Ce chapitre est endommagé. { $cause }
study-unreadable-chapter = Il est endommagé, ou vient d’une version plus récente.
study-game-left-out = La partie { $number } du fichier a été écartée. { $cause }
study-game-merged = La partie { $number } du fichier a été fusionnée avec votre chapitre, et des détails plus anciens sont mis de côté.
study-taken-over = Une version plus récente de goChess a pris la main.
error-not-saved = Impossible d’enregistrer l’étude. { $cause }
error-no-study = Cette étude a été supprimée.
error-no-chapters = Aucun chapitre de cette étude n’est lisible.
error-too-many-chapters = Une étude peut avoir { $limit } chapitres, et celle-ci en aurait { $count }.
error-bad-chapter = Impossible d’écrire le chapitre « { $name } ». { $cause }
error-no-script = Une page web a besoin du fichier go-chess.js, que ce site n’a pas fourni. Vérifiez votre réseau, et réessayez.
