learn-step-mate-in-one =
    .task = Mat en un coup
    .text = Trait aux Blancs.
learn-step-mate-in-two =
    .task = Mat en deux coups
    .text = Trouvez le coup après lequel toutes les défenses perdent.
    .praise = C’est la clé.
learn-step-now-mate =
    .task = Maintenant, matez
    .text = Les Noirs ont fait ce qu’ils ont pu.
    .hint = Examinez tous vos échecs.

learn-exercise-priestess = Hors d’atteinte
    .summary = { learn-step-mate-in-one.task }
learn-step-priestess =
    .hint = Trouvez une case d’où la grande prêtresse garde aussi c6, c7 et d6.
    .praise = Elle fait échec d’un saut, et garde les trois issues.

learn-exercise-lightning = Deux chemins
    .summary = { learn-step-mate-in-one.task }
learn-step-lightning =
    .hint = À trois cases de distance, deux chemins : un pas puis un saut, ou l’inverse.
    .praise = Les Noirs peuvent bloquer g5 ou g6, mais pas les deux.

learn-exercise-shaman = Au tournant
    .summary = { learn-step-mate-in-one.task }
learn-step-shaman =
    .hint = Le chaman sinueux tourne en chemin, puis à nouveau pour atteindre le roi.
    .praise = Il passe par d5 ou par g6, et on ne peut pas bloquer les deux.

learn-exercise-twisted = La grande diagonale
    .summary = { learn-step-mate-in-one.task }
learn-step-twisted =
    .hint = Faites échec de là où le cavalier tortueux a deux cases d’appui différentes.
    .praise = Il passe par e5 ou par f6, et on ne peut pas bloquer les deux.

learn-exercise-largest = Sans gaspiller
    .summary = La plus grosse pièce
learn-step-largest =
    .task = Construisez la plus grosse pièce
    .text = Quelle pièce utilise le plus de pierres de cette chaîne ?
    .hint = Aucune pièce ne prend les sept. Laissez un wazir, sans rompre la chaîne.
    .praise = L’archevêque en utilise six sur sept.

learn-exercise-fork = Née pour la fourchette
    .summary = La pièce qui fait fourchette
learn-step-fork =
    .task = Construisez pour attaquer les deux
    .text = Une seule nouvelle pièce doit attaquer la tour et le fou.
    .hint = Depuis e4, une cible est à un bond de cavalier, l’autre à un saut tout droit.
    .praise = Seul le ministre atteint les deux. La case compte autant que la pièce.

learn-exercise-trident = Trois d’un coup
    .summary = La pièce qui fait fourchette
learn-step-trident =
    .task = Attaquez les trois
    .text = Une seule nouvelle pièce doit attaquer la tour, le fou et le ministre.
    .hint = Les trois sont à un bond de cavalier d’une pierre, à deux pas de votre seul wazir.
    .praise = Une longue chaîne amène le wazir là où il faut la pièce.

learn-exercise-alchemy = Surgi de nulle part
    .summary = La pièce qui mate
learn-step-alchemy =
    .task = Construisez une pièce qui mate
    .text = Certaines règles, comme Alchimie, permettent de construire pendant les échecs.
    .hint = Le roi est à deux sauts en diagonale de c3.
    .praise = L’oliphant saute en e5, puis sur le roi.

learn-exercise-minister = Un cadeau
    .summary = { learn-step-mate-in-two.task }
learn-step-minister =
    .hint = Offrez l’éléphant, pour dévier un défenseur.
learn-step-minister-mate =
    .praise = L’éléphant a ouvert la voie au ministre.

learn-exercise-general = Éliminer le défenseur
    .summary = { learn-step-mate-in-two.task }
learn-step-general =
    .hint = Une même pièce noire garde les deux cases d’où le général sauteur ferait échec.
learn-step-general-mate =
    .praise = La machine de guerre disparue, le général sauteur peut entrer.

learn-exercise-archbishop = Feu croisé
    .summary = { learn-step-mate-in-two.task }
learn-step-archbishop =
    .hint = Commencez par un échec à distance.
learn-step-archbishop-mate =
    .praise = Si l’on s’interpose, l’archevêque mate. Si le roi fuit, c’est le héros.

learn-exercise-hero = À vous, les Noirs
    .summary = { learn-step-mate-in-two.task }
learn-step-hero =
    .hint = Pas encore d’échec. Approchez le cavalier, et laissez les Noirs affaiblir leur défense.
learn-step-hero-mate =
    .praise = Les Noirs devaient jouer, et chaque coup laissait entrer le héros sinueux.
