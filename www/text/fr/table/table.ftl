player-you = Vous
player-edit = { $name } : changer de nom ou de joueur
player-level =
    { $style ->
       *[classic] Niveau { $level }
        [fighter] Bagarreur { $level }
        [builder] Bâtisseur { $level }
        [cavalry] Cavalerie { $level }
        [giants] Géants { $level }
    }
player-captures =
    { $count ->
        [one] { $count } capture
       *[other] { $count } captures
    }
player-taken = Prises : { $pieces }
player-lead =
    Environ { $pawns ->
        [one] { $pawns } pion
       *[other] { $pawns } pions
    } d’avance

headline-turn =
    { $who ->
        [you] À vous de jouer
       *[other]
            { $name ->
                [Blancs] Trait aux Blancs
                [Noirs] Trait aux Noirs
               *[other] Trait à { $name }
            }
    }
headline-check =
    { $who ->
        [you] Vous êtes
       *[other]
            { $name ->
                [Blancs] Les Blancs sont
                [Noirs] Les Noirs sont
               *[other] { $name } est
            }
    } en échec
headline-what-if = Hypothèse : { $standing }
headline-variation = Variante : { $standing }
headline-drops-over = La pose est terminée
headline-chess-begins = Place { last-phase.at }

left-stones =
    Encore { $stones ->
        [one] { $stones } pierre
       *[other] { $stones } pierres
    }
left-turns =
    Encore { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
left-stones-or-turns =
    Encore { $stones ->
        [one] { $stones } pierre
       *[other] { $stones } pierres
    } ou { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
left-to-build =
    Encore { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } pour construire
left-until-passes = Fin après deux passes

task-drop-single =
    { $home ->
        [closed] Posez une pierre, hors du camp adverse.
       *[open] Posez une pierre.
    }
task-drop-first = Posez deux pierres, dont au moins une dans votre camp.
task-drop-second =
    { $home ->
        [closed] Encore une pierre, hors du camp adverse.
       *[open] Encore une pierre, où vous voulez.
    }
task-drop-second-home = Encore une pierre, dans votre camp.
task-drop-extra = Posez une pierre de handicap. Ce sera encore à vous.
task-drop-or-move = Posez une pierre sur un point vide, ou déplacez ou construisez une pièce.
task-build =
    { $king ->
        [missing] Choisissez votre roi : il se construit en premier.
       *[built] Choisissez une pièce à construire, ou passez.
    }
task-build-or-army =
    { $king ->
        [missing] Appuyez sur « { armies-open } », ou choisissez votre roi pour construire pièce par pièce.
       *[built] Appuyez sur « { armies-open } », ou choisissez les pièces une à une.
    }
task-planner-armies = Prenez une armée : elle sera construite pour vous.
task-planner-draft = Retirez ou ajoutez des pièces, puis appuyez sur « { draft-build } ».
task-spent = Plus rien à construire. Passez pour continuer.
task-spent-or-move = Rien à construire pour l’instant. Rapprochez des pierres, ou passez.
task-move = Déplacez une pièce.
task-move-or-hand = Déplacez une pièce, ou parachutez-en une.
task-move-or-build = Déplacez une pièce, ou construisez-en une.
task-check = Sauvez votre roi, attaqué par { $attackers }.
task-check-or-drop = Par un déplacement ou une pose, sauvez votre roi, attaqué par { $attackers }.
task-tap-again = Touchez à nouveau { $square } pour y jouer.
task-promote =
    { $game ->
        [shogi] Promouvez la pièce, ou laissez-la telle quelle.
       *[chess] Choisissez ce que devient votre pion.
    }
task-place-from-hand = Choisissez une pastille pour { FORM($piece, "definite") }.
task-place = Choisissez une case marquée pour votre { FORM($piece, "bare") }.
task-confirm-build = Appuyez sur « { palette-build } » pour créer { FORM($piece, "definite") } avec les pierres marquées.
task-choose-site = Choisissez la pierre cerclée où placer { FORM($piece, "definite") }. Les cases hachurées seront attaquées.
task-empty-pool = Choisissez des résultats jusqu’à vider le stock.
task-choose-result = Choisissez ce que devient la sélection, ou complétez-la.
task-move-or-chain = Choisissez une pastille pour y aller, ou d’autres pierres pour construire.
task-move-or-stack = Choisissez une pastille pour y aller, ou une pierre cerclée pour empiler.
task-await-link =
    On attend le lien envoyé par { $name ->
        [Blancs] les Blancs
        [Noirs] les Noirs
       *[other] { $name }
    }.
task-await-friend =
    On attend { $name ->
        [Blancs] les Blancs
        [Noirs] les Noirs
       *[other] { $name }
    }.
task-paused = En pause.
task-paused-clocks = En pause. Les pendules sont arrêtées.
task-computer-stopped = L’ordinateur s’est arrêté.
task-thinking = L’ordinateur réfléchit…
task-following-army =
    { $who ->
        [you] Votre armée se construit.
       *[other]
            { $name ->
                [Blancs] L’armée des Blancs se construit.
                [Noirs] L’armée des Noirs se construit.
               *[other] { $name } construit son armée.
            }
    }
task-following-formation =
    { $who ->
        [you] Vous suivez
       *[other]
            { $name ->
                [Blancs] Les Blancs suivent
                [Noirs] Les Noirs suivent
               *[other] { $name } suit
            }
    } une formation.
task-passing = Les { side } ont fini, et passent.
task-start = Début de la partie.
task-variation-only = Cela ne vaut que dans cette variante.
task-may-play-on = Les { side } peuvent encore jouer.

alert-retaliation = Une pierre peut riposter en { $square } : c’est maintenant ou jamais.
alert-stones-leave = Les pierres encore libres sortiront au début { last-phase.of }.
alert-grace =
    { $turns ->
        [one] Répit : pas d’échec à ce tour.
       *[other] Répit : pas d’échec pendant encore { $turns } tours.
    }
alert-king-needs =
    { $who ->
        [you] Il vous faut encore { $stones } pour un roi, sans quoi vous perdez.
       *[other]
            Il faut encore { $stones } { $name ->
                [Blancs] aux Blancs
                [Noirs] aux Noirs
               *[other] à { $name }
            } pour un roi, sans quoi c’est la défaite.
    }
alert-how-wazir = Une pierre posée à côté d’une des vôtres est un wazir.
alert-how-ferz = Une pierre posée à l’écart est un ferz.
alert-king-before-drops-end =
    { $who ->
        [you] Vous devez
       *[other]
            { $name ->
                [Blancs] Les Blancs doivent
                [Noirs] Les Noirs doivent
               *[other] { $name } doit
            }
    } construire un roi avant la fin de la pose, sous peine de perdre.
alert-king-within =
    { $who ->
        [you] Vous avez
       *[other]
            { $name ->
                [Blancs] Les Blancs ont
                [Noirs] Les Noirs ont
               *[other] { $name } a
            }
    } { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } pour construire un roi, sous peine de perdre.

story-go =
    { $who ->
        [you] Vous avez
       *[other]
            { $name ->
                [Blancs] Les Blancs ont
                [Noirs] Les Noirs ont
               *[other] { $name } a
            }
    } gagné au go, par { $more } pierres à { $less }.
    .level = Égalité au go, avec { $each } pierres chacun.
story-armies =
    { $who ->
        [you] Vous avez
       *[other]
            { $name ->
                [Blancs] Les Blancs ont
                [Noirs] Les Noirs ont
               *[other] { $name } a
            }
    } construit l’armée la plus forte, environ { $more } points contre { $less }.
    .level = Les armées se valaient, avec environ { $each } points chacune.
story-chess =
    En { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } { last-phase.at }, { $who ->
        [you] vous avez
       *[other]
            { $name ->
                [Blancs] les Blancs ont
                [Noirs] les Noirs ont
               *[other] { $name } a
            }
    } pris { $taken ->
        [one] { $taken } pièce
       *[other] { $taken } pièces
    } pour { $lost ->
        [one] { $lost } perdue
       *[other] { $lost } perdues
    }.
story-won =
    { $who ->
        [you] Vous avez gagné
       *[other]
            { $name ->
                [Blancs] Les Blancs gagnent
                [Noirs] Les Noirs gagnent
               *[other] { $name } gagne
            }
    }
story-you-lost = Vous avez perdu

status-result = Résultat
status-thinking = Réflexion
status-depth = Profondeur { $depth }
status-pinch = Écartez deux doigts sur le plateau pour zoomer.
hint-ask = Indice
hint-thinking = Réflexion…
hint-action = Dans la ligne de l’ordinateur : { $action }
hint-play = Jouer ce coup
hint-failed = L’ordinateur ne peut pas vous aider. { $why }

button-continue = Continuer
button-pass = Passer
button-skip-stone = Renoncer à la pierre
button-pass-drops = Passer et finir la pose
button-pass-building = Passer et jouer { last-phase.at }
button-open-palette = Construire une pièce
button-keep-passing = Toujours passer
button-do-phase = Jouer la phase pour moi
button-play-on = Continuer pour moi
button-take-over =
    { $who ->
        [you] Reprendre la main
       *[other]
            Rendre la main { $name ->
                [Blancs] aux Blancs
                [Noirs] aux Noirs
               *[other] à { $name }
            }
    }
button-play-square = Jouer { $square }
button-pause = Pause
button-resume = Reprendre
button-rematch = Revanche
button-review = Bilan
button-next-action = Suivant
button-latest = Retour à la partie
button-play-from-here = Jouer à partir d’ici
button-delete-variation = Supprimer la variante
button-leave-line = Quitter cette ligne
button-keep-line = Garder en variante

control-undo = Annuler
control-redo = Rétablir
control-draw = Proposer la nulle
control-resign = Abandonner

area-choices = Choix
area-lists = Coups et pièces
tab-moves = Coups
tab-pieces = Pièces
tab-position = Position
position-empty = Rien sur le plateau.

typing-label = Saisir une action
typing-examples = { $drop } pose, { $move } déplace, { $build } construit, { $pass } passe. Aux échecs, { $short } convient aussi.
typing-not-your-turn = Ce n’est pas à vous de jouer.

request-failure = L’ordinateur ne peut pas jouer. { $why }
request-try-again = Réessayer
request-draw = Les { side } proposent la nulle.
request-agree = Accepter la nulle
request-play-on = Continuer
request-draw-declined =
    { $name ->
        [Blancs] Les Blancs préfèrent
        [Noirs] Les Noirs préfèrent
       *[other] { $name } préfère
    } continuer.
request-deleted = La variante est supprimée.
request-restore = La rétablir
request-plan-go-on = Poursuivre
request-plan-dismiss = Renoncer au plan

question-label = Question
question-keep-playing = Continuer à jouer
question-think-again = Réfléchir encore
question-pass-loses = Si vous passez maintenant, la phase se termine et vous perdez, faute de roi.
question-pass-draws = Si vous passez maintenant, la phase se termine sans aucun roi, et la partie est nulle.
question-pass-at-opponents-mercy = Si vous passez et que votre adversaire passe aussi, la phase se termine avant que vous puissiez avoir un roi.
question-pass-anyway = Passer quand même
question-resign = Abandonner cette partie pour les { side } ?
question-other-resigns = Abandon des { side }
question-begin = Commencer { last-phase.definite }
question-begins = On passe alors { last-phase.at }, avec le trait aux { side }.
question-mate =
    Les { side } pourraient alors forcer le mat en { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }.
your-piece-on-square = votre { FORM($piece, "bare") } en { $square }
question-hanging = Cela laisserait en prise { $pieces }.
    .line-up = Après l’alignement, cela laisserait en prise { $pieces }.
question-many-hanging = Cela laisserait { $count } de vos pièces en prise.
    .line-up = Après l’alignement, cela laisserait { $count } de vos pièces en prise.
keyboard-title = Clavier
promotion-label = Promotion
promotion-title =
    { $game ->
        [shogi] Promouvoir ?
       *[chess] Promouvoir en
    }

spoken-log = Actions
spoken-taken-back =
    { $count ->
        [one] { $count } action annulée.
       *[other] { $count } actions annulées.
    }
spoken-selected = Sélection : { $squares }.
spoken-moves = Peut aller en { $squares }.
spoken-cannot-move = Aucun déplacement possible.
spoken-choice = { $key }, { $piece }.
spoken-builds = Constructions : { $choices }
spoken-squares = Cases : { $squares }.
spoken-from-hand =
    { $piece } en main. Parachutage possible sur { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }.
