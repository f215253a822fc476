designer-title = Éditeur de règles
designer-not-kept = Impossible de garder ces règles. { $reason } Copiez leur texte avant de continuer.
designer-forget = Oublier { $name }
designer-forgotten = Les règles gardées sous le nom « { $name } » sont supprimées.
designer-restore = Les rétablir
designer-resumed = Voici les règles que vous aviez laissées inachevées.
designer-discard = Les effacer
designer-start-from = Partir de
designer-own-pieces = Vos pièces personnalisées
designer-costs = Coûts, quotas et interdictions
designer-prerequisites = Prérequis
designer-as-text = En texte
designer-rules-text = Texte des règles
designer-undo = Annuler la dernière modification
designer-name = Nom de ces règles
designer-name-placeholder = Nommez-les
designer-replace = Remplacer
designer-keep = Garder
designer-playtest = Tester
designer-use = Utiliser ces règles

designer-flags = { $option }, type par type
designer-no-effect = (Sans effet avec les autres options actuelles.)

designer-field-wazirs = { $piece } : wazirs
designer-field-ferzes = { $piece } : ferz
designer-field-cap = { $piece } : au plus
designer-not-built = Ne se construit pas : provient des pierres restantes.
designer-banned =
    { $piece } : { FORM($piece, "gender") ->
        [feminine] interdite
       *[other] interdit
    }
designer-no-cap = libre
designer-costs-by = Coûts établis par
designer-costs-by-placeholder = De qui est ce tableau ?
designer-column-piece = Pièce
designer-wazirs = Wazirs
designer-ferzes = Ferz
designer-column-shared-cap = Au plus (à deux)
designer-column-cap = Au plus
designer-column-ban = Interdire

designer-needs = { $piece } exige : { $needs }
designer-drop-need = { $piece } : ne plus exiger { FORM($need, "definite") }
designer-needy-piece = La pièce qui en exige une autre
designer-needed-piece = La pièce exigée
designer-needs-note = Une pièce ne se construit que si celles qu’elle exige sont sur le plateau. Sa construction peut les consommer.
designer-add-need = Ajouter

designer-change-piece = Modifier { $name }
designer-remove-piece = Retirer { $name }
designer-invent = Inventez une pièce : comme les autres, elle se construit avec des pierres.
designer-new-piece = Nouvelle pièce
designer-full = { $reason } Retirez-en une pour faire de la place.

designer-code-taken = Le code { $code } est pris par votre pièce « { $name } ».
designer-bad-name = Un nom ne peut contenir ni virgule ni signe égal.
designer-no-move = Elle n’a pas encore de déplacement.
designer-built-in = Une pièce existante…
designer-copy-name = { $piece } bis
designer-start-from-built-in = Partir d’une pièce existante
designer-betza-prompt = Saisissez un déplacement, cliquez sur la grille, ou partez d’une pièce ci-dessus.
designer-betza = Déplacement, en notation de Betza
designer-betza-placeholder = par exemple WN
designer-no-suggestion = Un coût sera suggéré dès que la pièce aura un déplacement.
designer-suggestion = Vaut environ { $worth } sur 19×19, la tour valant 5. Coût suggéré : { $cost }.
designer-use-cost = Utiliser ce coût
designer-piece-name = Nom
designer-optional = facultatif
designer-piece-code = Code
designer-change-title = Modifier votre pièce
designer-piece-resumed = Voici la pièce que vous aviez laissée inachevée.
designer-piece-discard = L’effacer
designer-try = Essayer la pièce
designer-particulars = Nom et coût
designer-piece-undo = Annuler
designer-piece-redo = Rétablir
designer-save-piece = Enregistrer la pièce
designer-add-piece = Ajouter la pièce

designer-gallery-nr = Noctambule
designer-gallery-ca = Chameau
designer-gallery-ze = Zèbre
designer-gallery-cn = Canon
designer-gallery-gh = Sauterelle
designer-gallery-gr = Griffon
designer-gallery-be = Berolina
designer-gallery-st = Intendant

designer-brush-both = Déplacement et capture
designer-brush-moves = Déplacement seul
designer-brush-captures = Capture seule
designer-brush-once = Un seul bond
designer-brush-rides = Glisser ou répéter
designer-mirror-all = Tout autour
designer-mirror-sides = Gauche et droite
designer-mirror-none = Une seule case
designer-offset =
    { $way ->
        [forward] { $count } en avant
        [back] { $count } en arrière
        [right] { $count } à droite
       *[left] { $count } à gauche
    }
designer-offsets = { $along }, { $across }
designer-leap-both =
    { $rides ->
        [yes] déplacement et capture, à répétition
       *[no] déplacement et capture
    }
designer-leap-move-only =
    { $rides ->
        [yes] déplacement seul, à répétition
       *[no] déplacement seul
    }
designer-leap-capture-only =
    { $rides ->
        [yes] capture seule, à répétition
       *[no] capture seule
    }
designer-square = { $offset } : { $leaps }
designer-unshown = Non affiché : { $betza }
designer-unshown-title = La grille ne peut pas afficher { $betza }, et le laisse dans le déplacement.
designer-remove-unshown = Retirer { $betza } du déplacement
designer-draw = Dessiner son déplacement
designer-grid = Cases qu’elle atteint, l’avant étant en haut
designer-brush-use = Ce qu’elle peut y faire
designer-brush-range = Combien de fois elle bondit
designer-mirror = Les cases que marque un clic

designer-blocker-enemy = Ennemi
designer-blocker-friend = Ami
designer-reach =
    Depuis { $square } : { $moves ->
        [one] { $moves } déplacement
       *[other] { $moves } déplacements
    } et { $captures ->
        [one] { $captures } capture
       *[other] { $captures } captures
    }.
designer-blocker = Ce que place un clic
designer-clear = Vider le plateau
designer-hatched = Sur les cases hachurées, elle ne pourrait que capturer.
designer-try-note = Cliquez pour placer ou enlever un obstacle. Faites glisser la pièce, ou cliquez sur elle puis sur une case.
designer-your-piece = votre pièce

designer-help-steps = une case tout droit ; une case en diagonale
designer-help-jumps = un saut de deux cases tout droit ; en diagonale
designer-help-long-jumps = un saut de trois cases tout droit ; en diagonale
designer-help-leaps = les bonds du cavalier (1, 2), du chameau (1, 3) et du zèbre (2, 3)
designer-help-chess-pieces = comme le roi, la tour, le fou et la dame
designer-help-parts = éléments accolés : elle se déplace comme l’un ou l’autre
designer-help-riders = une lettre doublée répète le bond en ligne ; un nombre, autant de fois au plus
designer-help-directions = devant une lettre : seulement en avant, en arrière, à gauche, à droite, verticalement, sur le côté
designer-help-knight-directions = les deux bonds étroits vers l’avant, les deux larges, les quatre
designer-help-modes = seulement vers une case vide ; seulement pour capturer
designer-help-lame = boiteuse : les cases de son trajet doivent être vides
designer-help-hoppers = un glissement qui franchit une pièce ou une pierre : vers toute case derrière elle ; vers la première
designer-help-two-legs = deux temps, via une case vide, tout droit ou en s’éloignant
designer-help-optional-leg = elle peut s’arrêter après le premier temps ; avec « a », le second va dans n’importe quel sens
designer-help = Écrire en Betza
