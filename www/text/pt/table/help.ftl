help-until =
    { $limit ->
        [stones]
            { $stones ->
                [one] até ser colocada { $stones } pedra
               *[other] até serem colocadas { $stones } pedras
            }
        [turns]
            { $dropTurns ->
                [one] por { $dropTurns } turno cada
               *[other] por { $dropTurns } turnos cada
            }
        [both] até serem colocadas { $stones } pedras ou cada um ter jogado { $dropTurns } turnos
       *[none] até os dois passarem
    }
help-home-rows =
    { $home ->
        [one] base de uma fileira
       *[other] base de { $home } fileiras
    }
help-drop-single =
    { $enemyHome ->
        [closed] Cada um coloca uma pedra por vez, fora da { help-home-rows } do adversário, { help-until }; como no Go, você captura o que cerca.
       *[open] Cada um coloca uma pedra por vez, { help-until }; como no Go, você captura o que cerca.
    }
help-drop-paired =
    { $enemyHome ->
        [closed] Coloque duas pedras por turno, pelo menos uma na sua { help-home-rows } e nenhuma na do adversário, { help-until }; como no Go, você captura o que cerca.
       *[open] Coloque duas pedras por turno, pelo menos uma na sua { help-home-rows }, { help-until }; como no Go, você captura o que cerca.
    }
help-extra-stones =
    Como handicap, as pretas começam com { $count ->
        [one] { $count } pedra
       *[other] { $count } pedras
    } a mais.
help-territory = Depois, você ganha uma pedra em cada ponto vazio que esteja mais perto das suas pedras.
help-territory-safe = Depois, você ganha uma pedra em cada ponto vazio da sua base, e nos pontos entre as bases que estejam mais perto das suas pedras.
help-marks =
    { $mark ->
        [any] Uma pedra ao lado de qualquer outra é um wazir (+), e uma isolada é um ferz (×).
       *[friends] Uma pedra ao lado de uma sua é um wazir (+), e qualquer outra é um ferz (×).
    }
help-king-cost = Você precisa de { $cost } para o rei; senão, perde.
help-build-early =
    { $count ->
        [0] Desde o início, você pode mover ou construir em vez de colocar.
        [one] Depois de { $count } pedra, você pode mover ou construir em vez de colocar.
       *[other] Depois de { $count } pedras, você pode mover ou construir em vez de colocar.
    }
help-fuse =
    { $combine ->
        [stacking] empilhe pedras para formar peças
        [both] empilhe pedras, ou funda as que se tocam, para formar peças
       *[adjacency]
            { $touch ->
                [orthogonal] forme peças fundindo pedras que estejam lado a lado
               *[any] forme peças fundindo pedras que se toquem, mesmo pela diagonal
            }
    }
help-build =
    { $count ->
        [0] Começando pelo rei, { help-fuse }.
        [one] Em { $count } turno para cada lado, { help-fuse }, começando pelo rei.
       *[other] Em { $count } turnos para cada lado, { help-fuse }, começando pelo rei.
    }
help-extra-turns =
    Como handicap, as pretas têm antes { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    } a mais.
help-costs = Cada peça tem seu custo em wazires e ferzes.
help-caps =
    { $count ->
        [0] Algumas peças têm quantidade limitada.
        [one] Você pode ter uma peça de cada tipo.
       *[other] Você pode ter { $count } peças de cada tipo.
    }
help-caps-shared =
    { $count ->
        [0] Algumas peças têm quantidade limitada, e as do adversário também contam para o limite.
        [one] Há uma só peça de cada tipo para os dois: o que o adversário construiu, você não pode construir.
       *[other] Há { $count } peças de cada tipo para dividir entre você e o adversário.
    }
help-at-most = até { $count }
help-ladder = Suba aos poucos: cada peça exige no tabuleiro uma do tamanho logo abaixo.
help-needs = Algumas peças exigem que outras já estejam no tabuleiro.
help-fission = Uma construção pode ter vários resultados.
help-catalyst = Suas outras pedras podem ligar uma cadeia sem ser consumidas.
help-march =
    { $march ->
        [none] Em vez disso, você pode mover uma pedra, mas a peça fica onde foi construída.
        [half] Em vez disso, você pode mover uma pedra, ou uma peça dentro da sua metade, mas não o rei.
       *[anywhere] Em vez disso, você pode mover uma pedra ou uma peça, mas não o rei.
    }
help-truce = Nenhum lance captura ainda, e nenhum rei pode ser atacado.
help-line-up = Suas peças recuam para a sua borda, e as pedras que sobram viram peões à frente delas.
help-leftovers =
    { $atoms ->
        [removed] As pedras que sobram saem do tabuleiro quando o { last-phase } começa.
        [capture] No { last-phase }, as pedras que sobram se movem e capturam como qualquer peça.
        [retaliate] No { last-phase }, as pedras que sobram se movem e bloqueiam, e só capturam a peça que acabou de capturar uma pedra.
       *[passive] No { last-phase }, as pedras que sobram se movem e bloqueiam, mas não capturam.
    }
help-chess =
    { $castling ->
        [yes] Jogue xadrez até o xeque-mate.
       *[no] Jogue xadrez até o xeque-mate, sem roque.
    }
help-chess-own-promotions =
    { $castling ->
        [yes] Jogue xadrez até o xeque-mate; o peão só é promovido a uma peça que seu exército tinha no início.
       *[no] Jogue xadrez até o xeque-mate, sem roque; o peão só é promovido a uma peça que seu exército tinha no início.
    }
help-shogi = Jogue shogi até o xeque-mate: a peça que você captura é sua para repor, e as peças podem ser promovidas na base do adversário.
help-grace =
    { $count ->
        [one] Nenhum lado pode dar xeque no seu primeiro turno.
       *[other] Nenhum lado pode dar xeque nos seus { $count } primeiros turnos.
    }
help-build-on =
    { $count ->
        [0] Você pode continuar construindo, em vez de mover.
        [one] Por mais { $count } turno, você pode construir em vez de mover.
       *[other] Por mais { $count } turnos, você pode construir em vez de mover.
    }
help-together = Em qualquer turno você pode colocar, construir ou mover, e vence quem der xeque-mate.
help-together-king = Enquanto você não tiver rei, suas peças não atacam nada; sem rei no fim da colocação, você perde.
help-goal-claim = Coloque pedras para conquistar mais do tabuleiro que o adversário.
help-goal-points = Cada ponto conquistado vira uma pedra, e as pedras formam seu exército.
help-goal-gather = Coloque as pedras do seu exército e cerque as do adversário para capturá-las.
help-goal-pawns = As pedras que sobrarem vão virar peões, um por coluna.
help-goal-squares = O { last-phase } vai começar com as peças onde estiverem.
