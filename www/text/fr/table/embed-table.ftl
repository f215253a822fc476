embed-new-game = Nouvelle partie
embed-you-play = Votre couleur
embed-both-sides = Les deux
embed-level = Niveau
embed-computer-level = Niveau de l’ordinateur
embed-start = Commencer
embed-help = Comment jouer
embed-credit = goChess est un jeu de Joe Joyce.
embed-changes = Ce qui distingue ces règles des règles standard
embed-changes-titled = Ce qui distingue « { $title } » des règles standard
embed-pieces = La marche des pièces

chapter-menu = Chapitre
chapter-previous = Chapitre précédent
chapter-next = Chapitre suivant
chapter-untitled = Sans titre
chapter-author = par { $author }

embed-puzzle-to-play = Trait aux { side }
embed-puzzle-right = C’est juste. Continuez.
embed-puzzle-wrong = Non. Réessayez.
embed-puzzle-solved = C’est juste. Résolu !
embed-puzzle-pass = Passer
embed-puzzle-answer = Voir la réponse
embed-puzzle-again = Recommencer
error-no-solution = Un problème demande une feuille de partie avec une action à trouver après l’étape { $step }.

error-worker-not-started = Impossible de lancer une tâche d’arrière-plan.
