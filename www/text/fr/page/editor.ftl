editor-title = Éditeur de position
back-to-game = Retour au jeu
editor-resumed = Voici la position que vous composiez.
editor-take = Prendre celle de la partie
editor-colour = Couleur
editor-side-pieces =
    { $side ->
        [white] Pièces blanches
       *[black] Pièces noires
    }
editor-palette = Pièces
editor-erase = Gomme
editor-pile = Une pile de { $wazirs }{ $ferzes }
editor-pile-wazirs = Wazirs
editor-pile-ferzes = Ferz
editor-hand-hint = { $label }. Cliquez pour en ajouter, ou avec la gomme pour en retirer.
editor-size = Taille du plateau
editor-undo = Annuler
editor-redo = Rétablir
editor-clear = Vider le plateau
editor-turn = Trait
editor-phase = Phase
editor-promotion-choices = Promotions des pions des { side }
editor-promotes = Promotions des pions des { side } : { $pieces }
editor-promotes-nothing = Aucune promotion pour les pions des { side }
editor-text = Texte de la position
editor-playable = Cette position est jouable.
editor-finished = Dans cette position, la partie est déjà terminée.
editor-leaving =
    Ces règles n’admettent ni pierres ni piles { last-phase.at } : { $count ->
        [one] { $count } quittera
       *[other] { $count } quitteront
    } le plateau.
editor-play = Jouer à partir d’ici
editor-play-computer = Affronter l’ordinateur
editor-level = Niveau
