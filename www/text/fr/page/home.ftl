page-title = goChess
page-title-your-turn = À vous de jouer · goChess
page-title-home = goChess : on commence au go, on finit aux échecs
page-cannot-start = goChess n’a pas pu démarrer dans ce navigateur : { $reason }

home-line = On commence au go, on finit aux échecs.
home-credit = Un jeu de Joe Joyce.
home-introduction = goChess est un jeu de Joe Joyce : posez des pierres, faites-en des pièces, puis matez.
home-play = Jouer
home-play-hint =
    { $level ->
        [1] contre un ordinateur indulgent
       *[other] contre { $name }, niveau { $level }
    }
home-learn = Apprendre
home-learn-hint = en cinq minutes
home-friend-hint = un lien suffit
home-daily-puzzle = Problème du jour
home-puzzles = Autres problèmes

demo-description = Une courte partie : des pierres sont posées, deviennent deux armées, et les Blancs font mat.
demo-step-drop = Poser des pierres
demo-step-combine = Construire une armée
demo-step-chess = Jouer aux échecs
demo-mate = Échec et mat
demo-pause = Mettre l’exemple en pause
demo-resume = Lancer l’exemple

home-games = Vos parties
home-all-games = Toutes les parties ({ $count })
home-game-against =
    Contre { $name ->
        [Blancs] les Blancs
        [Noirs] les Noirs
       *[other] { $name }
    }
home-game-against-friend = Contre un ami
home-game-between = { $black } contre { $white }

masthead-home = Accueil
masthead-share = Partager
masthead-menu = Menu

menu-group-this-game = Cette partie
menu-review = Bilan de la partie
menu-rules = Règles de la partie
menu-players = Joueurs
menu-notes = Noms et commentaires
menu-picture = Image ou GIF
menu-formations = Formations
menu-group-games = Parties
menu-play-friend = Défier un ami
menu-my-games = Mes parties
menu-open = Ouvrir un fichier ou un texte
menu-studies = Études
menu-last-file = Parties du dernier fichier
menu-group-learn = Apprendre
menu-how-to-play = Comment jouer
menu-lessons = Leçons
menu-group-tools = Outils
menu-editor = Éditeur de position
menu-lab = Laboratoire
menu-keyboard = Clavier
menu-settings = Réglages
