help-until =
    { $limit ->
        [stones]
            { $stones ->
                [one] bis { $stones } Stein gesetzt ist
               *[other] bis { $stones } Steine gesetzt sind
            }
        [turns]
            { $dropTurns ->
                [one] bis jede Seite einen Zug hatte
               *[other] bis jede Seite { $dropTurns } Züge hatte
            }
        [both] bis { $stones } Steine gesetzt sind oder jede Seite { $dropTurns } Züge hatte
       *[none] bis ihr beide passt
    }
help-home-rows =
    { $home ->
        [one] Heimatreihe
       *[other] { $home } Heimatreihen
    }
help-drop-single =
    { $enemyHome ->
        [closed] Setzt abwechselnd einen Stein, { help-until }, aber nie in die { help-home-rows } des Gegners. Wie im Go fängst du, was du umzingelst.
       *[open] Setzt abwechselnd einen Stein, { help-until }. Wie im Go fängst du, was du umzingelst.
    }
help-drop-paired =
    { $enemyHome ->
        [closed] Setze pro Zug zwei Steine, { help-until }: mindestens einen in deine { help-home-rows } und keinen in die des Gegners. Wie im Go fängst du, was du umzingelst.
       *[open] Setze pro Zug zwei Steine, { help-until }: mindestens einen in deine { help-home-rows }. Wie im Go fängst du, was du umzingelst.
    }
help-extra-stones =
    Als Vorgabe beginnt Schwarz mit { $count ->
        [one] einem zusätzlichen Stein
       *[other] { $count } zusätzlichen Steinen
    }.
help-territory = Dann bekommst du einen Stein auf jedem leeren Punkt, der näher an deinen Steinen liegt.
help-territory-safe = Dann bekommst du einen Stein auf jedem leeren Punkt deiner Heimat und auf jedem im Mittelfeld, der näher an deinen Steinen liegt.
help-marks =
    { $mark ->
        [any] Ein Stein neben irgendeinem anderen ist ein Wesir (+), ein einzelner ein Fers (×).
       *[friends] Ein Stein neben einem deiner Steine ist ein Wesir (+), jeder andere ein Fers (×).
    }
help-king-cost = Du brauchst { $cost } für einen König, sonst verlierst du.
help-build-early =
    { $count ->
        [0] Von Anfang an
        [one] Nach dem ersten Stein
       *[other] Nach { $count } Steinen
    } darfst du ziehen oder bauen, statt zu setzen.

help-fuse =
    { $combine ->
        [stacking] Steine aufeinanderstapeln, um Figuren zu bauen
        [both] Figuren bauen, indem du Steine stapelst oder benachbarte verschmilzt
       *[adjacency]
            { $touch ->
                [orthogonal] Steine, die direkt nebeneinanderliegen, zu Figuren verschmelzen
               *[any] Steine, die sich berühren, auch über Eck, zu Figuren verschmelzen
            }
    }
help-build =
    { $count ->
        [0] Du kannst { help-fuse }. Der König kommt zuerst.
        [one] Einen Zug lang kannst du { help-fuse }. Der König kommt zuerst.
       *[other] { $count } Züge lang kannst du { help-fuse }. Der König kommt zuerst.
    }
help-extra-turns =
    Als Vorgabe hat Schwarz zuerst { $count ->
        [one] einen zusätzlichen Zug
       *[other] { $count } zusätzliche Züge
    }.
help-costs = Jede Figur hat ihre Kosten in Wesiren und Fersen.
help-caps =
    { $count ->
        [0] Manche Figuren gibt es nur in begrenzter Zahl.
        [one] Du darfst jede Figur einmal haben.
       *[other] Du darfst jede Figur { $count }-mal haben.
    }
help-caps-shared =
    { $count ->
        [0] Manche Figuren gibt es nur in begrenzter Zahl, und die deines Gegners zählen mit.
        [one] Jede Figur gibt es für euch beide nur einmal: Was dein Gegner gebaut hat, kannst du nicht mehr bauen.
       *[other] Jede Figur gibt es für euch beide zusammen { $count }-mal.
    }
help-at-most = max. { $count }
help-ladder = Arbeite dich hoch: Für eine Figur muss eine der nächstkleineren Größe auf dem Brett stehen.
help-needs = Für manche Figuren müssen erst bestimmte andere auf dem Brett stehen.
help-fission = Beim Bauen darf mehreres auf einmal entstehen.
help-catalyst = Deine anderen Steine dürfen eine Kette verbinden, ohne verbraucht zu werden.
help-march =
    { $march ->
        [none] Stattdessen darfst du einen Stein ziehen. Eine Figur aber bleibt, wo du sie baust.
        [half] Stattdessen darfst du einen Stein ziehen oder eine Figur innerhalb deiner Hälfte, aber nicht den König.
       *[anywhere] Stattdessen darfst du einen Stein oder eine Figur ziehen, aber nicht den König.
    }
help-truce = Noch wird beim Ziehen nicht geschlagen, und kein König darf angegriffen werden.

help-line-up = Deine Figuren ziehen sich an deinen Brettrand zurück, und deine übrigen Steine werden davor zu Bauern.
help-leftovers =
    { $atoms ->
        [removed] Übrige Steine verlassen das Brett, wenn die { last-phase }phase beginnt.
        [capture] In der { last-phase }phase ziehen und schlagen übrige Steine wie jede Figur.
        [retaliate] In der { last-phase }phase ziehen und blockieren übrige Steine. Sie schlagen nur eine Figur, die gerade einen Stein geschlagen hat.
       *[passive] In der { last-phase }phase ziehen und blockieren übrige Steine, schlagen aber nicht.
    }
help-chess =
    { $castling ->
        [yes] Spielt Schach bis zum Matt.
       *[no] Spielt Schach bis zum Matt, ohne Rochade.
    }
help-chess-own-promotions = { help-chess } Ein Bauer wird nur in eine Figur umgewandelt, die deine Armee zu Beginn hatte.
help-shogi = Spielt Shogi bis zum Matt: Geschlagene Figuren darfst du selbst einsetzen, und in der gegnerischen Heimat darfst du Figuren befördern.
help-grace =
    Keine Seite darf in { $count ->
        [one] ihrem ersten Zug
       *[other] ihren ersten { $count } Zügen
    } Schach geben.
help-build-on =
    { $count ->
        [0] Du darfst weiterhin bauen, statt zu ziehen.
        [one] Noch einen Zug lang darfst du bauen, statt zu ziehen.
       *[other] Noch { $count } Züge lang darfst du bauen, statt zu ziehen.
    }

help-together = In jedem Zug darfst du setzen, bauen oder ziehen. Wer mattsetzt, gewinnt.
help-together-king = Ohne König greifen deine Figuren nichts an. Hast du am Ende des Setzens keinen, verlierst du.

help-goal-claim = Setze Steine, um dir mehr vom Brett zu sichern als dein Gegner.
help-goal-points = Jeder Punkt, den du dir sicherst, wird ein Stein, und aus Steinen baust du deine Armee.
help-goal-gather = Setze die Steine für deine Armee und umzingle gegnerische, um sie zu fangen.
help-goal-pawns = Übrige Steine werden zu Bauern, einer pro Linie.
help-goal-squares = Die { last-phase-title }phase beginnt mit den Figuren dort, wo sie stehen.
