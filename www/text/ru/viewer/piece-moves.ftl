piece-moves = Фигура { $ways }.
piece-moves-royal = Её собирают первой и берегут от шаха.
piece-moves-either = { $ways }, либо { $way }
way-twice-turning = делает один-два шага или прыжка в любом направлении и может повернуть между ними
way-twice-turning-orthogonally = делает один-два шага или прыжка по прямой и может повернуть между ними
way-twice-turning-diagonally = делает один-два шага или прыжка по диагонали и может повернуть между ними
way-one-of-each-turning-orthogonally = делает по прямой шаг, прыжок или то и другое и может повернуть между ними
way-one-of-each-turning-diagonally = делает по диагонали шаг, прыжок или то и другое и может повернуть между ними
way-twice-straight = делает один-два шага или прыжка в любом направлении, не сворачивая
way-twice-straight-orthogonally = делает один-два шага или прыжка по прямой, не сворачивая
way-twice-straight-diagonally = делает один-два шага или прыжка по диагонали, не сворачивая
way-one-of-each-straight-orthogonally = делает по прямой шаг, прыжок или то и другое, не сворачивая
way-one-of-each-straight-diagonally = делает по диагонали шаг, прыжок или то и другое, не сворачивая
way-step-or-jump = шагает на одну клетку или прыгает на две в любом направлении
way-step-or-jump-orthogonally = шагает на одну клетку или прыгает на две по прямой
way-step-or-jump-diagonally = шагает на одну клетку или прыгает на две по диагонали
way-pawn = шагает вперёд, а бьёт на одну клетку вперёд по диагонали
way-berolina-pawn = шагает вперёд по диагонали, а бьёт на одну клетку прямо перед собой
way-cannon = скользит по прямой на любое расстояние, а бьёт, только перепрыгнув ровно через одну фигуру или камень
way-step = шагает на одну клетку { $directions }
way-slide =
    { $range ->
        [0] скользит на любое расстояние { $directions }
       *[other]
            скользит не дальше чем на { $range ->
                [one] { $range } клетку
                [few] { $range } клетки
                [many] { $range } клеток
               *[other] { $range } клеток
            } { $directions }
    }
way-hop =
    { $range ->
        [0] перепрыгивает ровно через одну фигуру или камень на любое расстояние { $directions }
       *[other]
            перепрыгивает ровно через одну фигуру или камень не дальше чем на { $range ->
                [one] { $range } клетку
                [few] { $range } клетки
                [many] { $range } клеток
               *[other] { $range } клеток
            } { $directions }
    }
way-short-hop =
    { $range ->
        [0] перепрыгивает на поле сразу за первой фигурой или камнем на любое расстояние { $directions }
       *[other]
            перепрыгивает на поле сразу за первой фигурой или камнем не дальше чем на { $range ->
                [one] { $range } клетку
                [few] { $range } клетки
                [many] { $range } клеток
               *[other] { $range } клеток
            } { $directions }
    }
way-jump =
    { $squares ->
        [2] прыгает на две клетки { $directions }
       *[3] прыгает на три клетки { $directions }
    }
way-leap =
    скачет на { $long ->
        [2] две
       *[3] три
    } клетки в одну сторону и на { $short ->
        [1] одну
       *[2] две
    } вбок
way-some-leaps = скачет { $leaps }
oblique-leap =
    { $forward ->
        [3] на три клетки вперёд
        [2] на две клетки вперёд
        [1] на одну клетку вперёд
        [-1] на одну клетку назад
        [-2] на две клетки назад
       *[-3] на три клетки назад
    } и на { $aside ->
        [1] одну
        [2] две
       *[3] три
    } { $side ->
        [left] влево
        [right] вправо
       *[sideways] вбок
    }
way-two-legs =
    { $first ->
        [step] шагает
       *[jump] прыгает на две клетки
    } { $firstDirection } на пустое поле, { $second ->
        [slide] а затем скользит
        [step] а затем шагает
        [jump] а затем прыгает на две клетки
       *[alike] а затем
    } { $course ->
        [any] { $secondDirection } в любую сторону
        [straight] дальше по той же линии
       *[outward] { $secondDirection } прочь от исходного поля
    }
limit-lame-jump = { $way } (если на пути ничего нет)
limit-lame-leap = { $way } (если пусто первое поле пути, соседнее по прямой)
limit-repeats =
    { $range ->
        [0] { $way }, снова и снова по одной линии через пустые поля
       *[other]
            { $way }, до { $range ->
                [one] { $range } раза
                [few] { $range } раз
                [many] { $range } раз
               *[other] { $range } раз
            } по одной линии через пустые поля
    }
limit-moves-only = { $way }, но без взятия
limit-captures-only = { $way }, но только со взятием
direction-any = в любом направлении
direction-orthogonal = по прямой
direction-diagonal = по диагонали
direction-forward = прямо вперёд
direction-back = прямо назад
direction-sideways = вбок
direction-left = влево
direction-right = вправо
direction-diagonally-forward = вперёд по диагонали
direction-diagonally-back = назад по диагонали
direction-forward-left = по диагонали вперёд-влево
direction-forward-right = по диагонали вперёд-вправо
direction-back-left = по диагонали назад-влево
direction-back-right = по диагонали назад-вправо
