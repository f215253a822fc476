piece-moves = Cette pièce { $ways }.
piece-moves-royal = Il faut la construire en premier, et ne jamais la laisser en échec.
piece-moves-either = { $ways }, ou { $way }

way-twice-turning = fait un ou deux pas ou sauts dans toutes les directions, et peut tourner entre les deux
way-twice-turning-orthogonally = fait un ou deux pas ou sauts orthogonalement, et peut tourner entre les deux
way-twice-turning-diagonally = fait un ou deux pas ou sauts en diagonale, et peut tourner entre les deux
way-one-of-each-turning-orthogonally = fait un pas, un saut ou l’un et l’autre orthogonalement, et peut tourner entre les deux
way-one-of-each-turning-diagonally = fait un pas, un saut ou l’un et l’autre en diagonale, et peut tourner entre les deux
way-twice-straight = fait un ou deux pas ou sauts dans toutes les directions, sans tourner
way-twice-straight-orthogonally = fait un ou deux pas ou sauts orthogonalement, sans tourner
way-twice-straight-diagonally = fait un ou deux pas ou sauts en diagonale, sans tourner
way-one-of-each-straight-orthogonally = fait un pas, un saut ou l’un et l’autre orthogonalement, sans tourner
way-one-of-each-straight-diagonally = fait un pas, un saut ou l’un et l’autre en diagonale, sans tourner
way-step-or-jump = fait un pas d’une case ou un saut de deux dans toutes les directions
way-step-or-jump-orthogonally = fait un pas d’une case ou un saut de deux orthogonalement
way-step-or-jump-diagonally = fait un pas d’une case ou un saut de deux en diagonale
way-pawn = avance d’une case, et capture d’une case en diagonale vers l’avant
way-berolina-pawn = avance d’une case en diagonale, et capture d’une case droit devant
way-cannon = glisse à toute distance orthogonalement, et ne capture qu’en franchissant exactement une pièce ou une pierre

way-step = fait un pas d’une case { $directions }
way-slide =
    { $range ->
        [0] glisse à toute distance { $directions }
       *[other] glisse de { $range } cases au plus { $directions }
    }
way-hop =
    { $range ->
        [0] va à toute distance { $directions } en franchissant exactement une pièce ou une pierre
       *[other] parcourt jusqu’à { $range } cases { $directions } en franchissant exactement une pièce ou une pierre
    }
way-short-hop =
    { $range ->
        [0] va à toute distance { $directions } pour retomber juste derrière la première pièce ou pierre
       *[other] parcourt jusqu’à { $range } cases { $directions } pour retomber juste derrière la première pièce ou pierre
    }
way-jump =
    { $squares ->
        [2] saute de deux cases { $directions }
       *[3] saute de trois cases { $directions }
    }
way-leap =
    bondit de { $long ->
        [2] deux
       *[3] trois
    } cases dans un sens et { $short ->
        [1] d’une
       *[2] de deux
    } sur le côté
way-some-leaps = bondit { $leaps }
oblique-leap =
    { $forward ->
        [3] de trois cases en avant
        [2] de deux cases en avant
        [1] d’une case en avant
        [-1] d’une case en arrière
        [-2] de deux cases en arrière
       *[-3] de trois cases en arrière
    } et { $aside ->
        [1] d’une
        [2] de deux
       *[3] de trois
    } { $side ->
        [left] à gauche
        [right] à droite
       *[sideways] sur le côté
    }
way-two-legs =
    { $first ->
        [step] fait un pas
       *[jump] saute de deux cases
    } { $firstDirection } sur une case vide, { $second ->
        [slide] puis glisse
        [step] puis fait un pas
        [jump] puis saute de deux cases
       *[alike] puis de même
    } { $course ->
        [any] { $secondDirection }, en tournant à volonté
        [straight] tout droit
       *[outward] { $secondDirection } en s’éloignant
    }

limit-lame-jump = { $way } si rien ne s’interpose
limit-lame-leap = { $way } si la case orthogonale par où elle commence est vide
limit-repeats =
    { $range ->
        [0] { $way }, autant de fois qu’elle veut sur une même ligne, par des cases vides
       *[other] { $way }, jusqu’à { $range } fois sur une même ligne, par des cases vides
    }
limit-moves-only = { $way }, mais sans jamais capturer
limit-captures-only = { $way }, mais seulement pour capturer

direction-any = dans toutes les directions
direction-orthogonal = orthogonalement
direction-diagonal = en diagonale
direction-forward = droit devant
direction-back = droit en arrière
direction-sideways = sur le côté
direction-left = à gauche
direction-right = à droite
direction-diagonally-forward = en diagonale vers l’avant
direction-diagonally-back = en diagonale vers l’arrière
direction-forward-left = en diagonale avant gauche
direction-forward-right = en diagonale avant droite
direction-back-left = en diagonale arrière gauche
direction-back-right = en diagonale arrière droite
