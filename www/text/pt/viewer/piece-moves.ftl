piece-moves = Esta peça { $ways }.
piece-moves-royal = Deve ser a primeira a ser construída e não pode ficar em xeque.
piece-moves-either = { $ways }, ou { $way }
way-twice-turning = anda ou salta uma ou duas vezes em qualquer direção, podendo mudar de direção no meio
way-twice-turning-orthogonally = anda ou salta uma ou duas vezes na ortogonal, podendo mudar de direção no meio
way-twice-turning-diagonally = anda ou salta uma ou duas vezes na diagonal, podendo mudar de direção no meio
way-one-of-each-turning-orthogonally = anda, salta ou faz as duas coisas na ortogonal, podendo mudar de direção no meio
way-one-of-each-turning-diagonally = anda, salta ou faz as duas coisas na diagonal, podendo mudar de direção no meio
way-twice-straight = anda ou salta uma ou duas vezes em qualquer direção, em linha reta
way-twice-straight-orthogonally = anda ou salta uma ou duas vezes na ortogonal, em linha reta
way-twice-straight-diagonally = anda ou salta uma ou duas vezes na diagonal, em linha reta
way-one-of-each-straight-orthogonally = anda, salta ou faz as duas coisas na ortogonal, em linha reta
way-one-of-each-straight-diagonally = anda, salta ou faz as duas coisas na diagonal, em linha reta
way-step-or-jump = anda uma casa ou salta duas em qualquer direção
way-step-or-jump-orthogonally = anda uma casa ou salta duas na ortogonal
way-step-or-jump-diagonally = anda uma casa ou salta duas na diagonal
way-pawn = anda para a frente e captura uma casa à frente na diagonal
way-berolina-pawn = anda para a frente na diagonal e captura na casa logo à frente
way-cannon = desliza qualquer distância na ortogonal e só captura pulando por cima de exatamente uma peça ou pedra
way-step = anda uma casa { $directions }
way-slide =
    { $range ->
        [0] desliza qualquer distância { $directions }
       *[other] desliza até { $range } casas { $directions }
    }
way-hop =
    { $range ->
        [0] pula qualquer distância { $directions } por cima de exatamente uma peça ou pedra
       *[other] pula até { $range } casas { $directions } por cima de exatamente uma peça ou pedra
    }
way-short-hop =
    { $range ->
        [0] pula qualquer distância { $directions } e cai logo atrás da primeira peça ou pedra
       *[other] pula até { $range } casas { $directions } e cai logo atrás da primeira peça ou pedra
    }
way-jump =
    { $squares ->
        [2] salta duas casas { $directions }
       *[3] salta três casas { $directions }
    }
way-leap =
    salta { $long ->
        [2] duas
       *[3] três
    } casas em uma direção e { $short ->
        [1] uma
       *[2] duas
    } para o lado
way-some-leaps = salta { $leaps }
oblique-leap =
    { $forward ->
        [3] três casas para a frente
        [2] duas casas para a frente
        [1] uma casa para a frente
        [-1] uma casa para trás
        [-2] duas casas para trás
       *[-3] três casas para trás
    } e { $aside ->
        [1] uma
        [2] duas
       *[3] três
    } para { $side ->
        [left] a esquerda
        [right] a direita
       *[sideways] o lado
    }
way-two-legs =
    { $first ->
        [step] anda
       *[jump] salta duas casas
    } { $firstDirection } até uma casa vazia e { $second ->
        [slide] depois desliza
        [step] depois anda
        [jump] depois salta duas casas
       *[alike] depois
    } { $course ->
        [any] { $secondDirection }, para qualquer lado
        [straight] no mesmo sentido
       *[outward] { $secondDirection }, para fora
    }
limit-lame-jump = { $way } se não houver nada no meio
limit-lame-leap = { $way } se a casa ortogonal por onde sai estiver vazia
limit-repeats =
    { $range ->
        [0] { $way }, repetidamente na mesma linha, por casas vazias
       *[other] { $way }, até { $range } vezes na mesma linha, por casas vazias
    }
limit-moves-only = { $way }, mas nunca para capturar
limit-captures-only = { $way }, mas só para capturar
direction-any = em qualquer direção
direction-orthogonal = na ortogonal
direction-diagonal = na diagonal
direction-forward = para a frente
direction-back = para trás
direction-sideways = para os lados
direction-left = para a esquerda
direction-right = para a direita
direction-diagonally-forward = nas diagonais da frente
direction-diagonally-back = nas diagonais de trás
direction-forward-left = na diagonal esquerda para a frente
direction-forward-right = na diagonal direita para a frente
direction-back-left = na diagonal esquerda para trás
direction-back-right = na diagonal direita para trás
