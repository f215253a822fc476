field-rules = Règles
field-your-side = Votre couleur

open-title = Ouvrir
open-text = Une feuille de partie ou un lien goChess, une position, une FEN d’échecs, un fichier PGN ou SGF d’une ou plusieurs parties, une étude, un rapport de test ou une sauvegarde. Vous pouvez aussi déposer un fichier sur la page, ou y coller directement un texte.
open-field = Texte à ouvrir
    .placeholder = Collez ici
open-choose = Choisir un fichier…
open-button = Ouvrir
open-pasted = Le texte collé
open-too-large = Ce fichier est trop volumineux : { $megabytes } Mo au plus.
open-playtest-csv = C’est un test enregistré en CSV, pour un tableur. Pour revoir son rapport, ouvrez celui enregistré en JSON.
open-null-moves = Une ligne secondaire contient un coup nul. La suite est gardée en commentaire.

collection-title =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
collection-unnamed = Sans nom
collection-search = Chercher dans les parties
    .placeholder = Joueur, tournoi, année…
collection-found = Résultats : { $found } sur { $count }.
collection-note = Une partie est enregistrée dans « Mes parties » quand vous l’ouvrez.

sgf-title = Prolonger une partie de go
sgf-move = Coup { $move } sur { $moves }
sgf-slider = La pose s’arrête après ce coup
sgf-both-sides = Les deux
sgf-begin = Construire à partir d’ici

share-title = Partager
share-game = Toute la partie
    .label = Lien vers la partie
share-position = Cette position
    .label = Lien vers cette position
share-position-text = Texte de la position
share-own-disk = Ces liens pointent vers votre disque. D’autres peuvent tout de même les ouvrir en les collant dans leur goChess.
share-save = Enregistrer
share-record = Feuille de partie
share-picture = Image ou GIF
share-offline = goChess en un fichier hors ligne
share-offline-failed = Impossible de récupérer le fichier hors ligne. { $reason }
share-site-answered = Le site a répondu { $status }.
share-embed = Intégrer à une page
share-script = Script
    .label = Code du script
share-frame = Iframe
    .label = Code de l’iframe
share-embed-note = Ils contiennent les noms, commentaires et variantes, et s’ouvrent sur la position affichée.
share-examples = Les { $examples } montrent des plateaux jouables, des diagrammes et le catalogue.
    .link = exemples
share-needs-site = Tous deux ont besoin des fichiers du site goChess à côté de votre page.

seats-title = Joueurs
seats-who = Qui a les { side }
seats-human = Sur cet écran
seats-link = Un ami, par lien
seats-live = Un ami, en ligne
seats-computer = Ordinateur : { $name }
seats-style = Style des { side }
seats-style-choice = Style { $style }
seats-name = Nom des { side }
    .placeholder = Nom
seats-note = Chaque place peut changer de mains en cours de partie. Votre adversaire doit approuver ce que vous jouez pour sa couleur.

notes-title = Noms et commentaires
notes-tag-white = Blancs
notes-tag-black = Noirs
notes-tag-event = Événement
notes-tag-date = Date
notes-comment = Commentaire
notes-comment-at-start = Commentaire avant la première action
notes-comment-after = Commentaire après { $action }
notes-move = Le coup
notes-position = La position
notes-note = Ils sont gardés dans « Mes parties » et dans la feuille de partie. Un lien ne les contient pas.
