help-until =
    { $limit ->
        [stones] 合計{ $stones }個を打つまで
        [turns] それぞれ{ $dropTurns }ターンの間
        [both] 合計{ $stones }個を打つか、それぞれ{ $dropTurns }ターンを終えるまで
       *[none] 双方がパスするまで
    }
help-home-rows = 端の{ $home }段
help-drop-single =
    { $enemyHome ->
        [closed] { help-until }、敵陣（{ help-home-rows }）以外に交互に石を打ちます。囲碁と同じく、囲んだ石は取れます。
       *[open] { help-until }、交互に石を打ちます。囲碁と同じく、囲んだ石は取れます。
    }
help-drop-paired =
    { $enemyHome ->
        [closed] { help-until }、1ターンに2個ずつ石を打ちます。少なくとも1個は自陣（{ help-home-rows }）に打ち、敵陣には打てません。囲碁と同じく、囲んだ石は取れます。
       *[open] { help-until }、1ターンに2個ずつ石を打ちます。少なくとも1個は自陣（{ help-home-rows }）に打ちます。囲碁と同じく、囲んだ石は取れます。
    }
help-extra-stones = ハンデとして、黒は最初に置き石を{ $count }個打ちます。
help-territory = その後、自分の石のほうが近い空点は、すべて自分の石で埋まります。
help-territory-safe = その後、自陣の空点すべてと、両陣の間で自分の石のほうが近い空点が、自分の石で埋まります。
help-marks =
    { $mark ->
        [any] ほかの石の縦横の隣に打った石はワジール（+）、離れた石はフェルズ（×）になります。
       *[friends] 自分の石の縦横の隣に打った石はワジール（+）、それ以外はフェルズ（×）になります。
    }
help-king-cost = キングの材料（{ $cost }）がないと負けです。
help-build-early =
    { $count ->
        [0] 最初から、石を打つ代わりに動かしたり駒を作ったりできます。
       *[other] 石が{ $count }個打たれた後は、打つ代わりに動かしたり駒を作ったりできます。
    }

help-fuse =
    { $combine ->
        [stacking] 石を重ねて駒を作ります
        [both] 石を重ねるか、接している石を合成して駒を作ります
       *[adjacency]
            { $touch ->
                [orthogonal] 縦横に接している石を合成して駒を作ります
               *[any] 縦横や斜めに接している石を合成して駒を作ります
            }
    }
help-build =
    { $count ->
        [0] { help-fuse }。最初に作るのは{ last-phase.king }です。
       *[other] それぞれ{ $count }ターンの間、{ help-fuse }。最初に作るのは{ last-phase.king }です。
    }
help-extra-turns = ハンデとして、黒は最初に{ $count }ターン多く使えます。
help-costs = 駒ごとに、必要なワジールとフェルズの数（コスト）が決まっています。
help-caps =
    { $count ->
        [0] 数に上限のある駒もあります。
       *[other] 駒は各種類{ $count }個まで持てます。
    }
help-caps-shared =
    { $count ->
        [0] 数に上限のある駒もあり、相手の駒もその数に含めます。
        [1] 駒は双方合わせて各種類1個だけです。相手が作った駒は作れません。
       *[other] 駒は双方合わせて各種類{ $count }個までです。
    }
help-at-most = { $count }個まで
help-ladder = 小さい駒から順に作ります。駒を作るには、1段階小さい駒が盤上に必要です。
help-needs = 先に特定の駒が盤上にないと作れない駒もあります。
help-fission = 1回の合成で複数のものを作れます。
help-catalyst = 自分のほかの石を、消費せずに橋渡しとして使えます。
help-march =
    { $march ->
        [none] 代わりに石を動かすこともできますが、駒は作った場所から動かせません。
        [half] 代わりに石を動かしたり、盤の自分側の半分で駒を動かしたりもできます。キングは動かせません。
       *[anywhere] 代わりに石や駒を動かすこともできます。キングは動かせません。
    }
help-truce = まだ動かして取ることはできず、キングへの攻撃も禁止です。

help-line-up = 駒は自分側の端に下がり、余った石はその前に並ぶポーンになります。
help-leftovers =
    { $atoms ->
        [removed] 余った石は、{ last-phase }が始まるときに盤から取り除かれます。
        [capture] { last-phase }では、余った石も駒と同じように動いて取れます。
        [retaliate] { last-phase }では、余った石は動いたり道をふさいだりできますが、取れるのは直前に石を取った駒だけです。
       *[passive] { last-phase }では、余った石は動いたり道をふさいだりできますが、取ることはできません。
    }
help-chess =
    { $castling ->
        [yes] チェスを指し、チェックメイトを目指します。
       *[no] キャスリングなしのチェスを指し、チェックメイトを目指します。
    }
help-chess-own-promotions =
    { $castling ->
        [yes] チェスを指し、チェックメイトを目指します。ポーンの昇格先は、開始時の部隊にあった駒だけです。
       *[no] キャスリングなしのチェスを指し、チェックメイトを目指します。ポーンの昇格先は、開始時の部隊にあった駒だけです。
    }
help-shogi = 将棋を指し、詰みを目指します。取った駒は持ち駒として打てて、敵陣では駒が成れます。
help-grace =
    { $count ->
        [1] 最初のターンは、どちらも{ last-phase.check }できません。
       *[other] 最初の{ $count }ターンは、どちらも{ last-phase.check }できません。
    }
help-build-on =
    { $count ->
        [0] 動かす代わりに、引き続き駒を作ることもできます。
       *[other] さらに{ $count }ターンの間、動かす代わりに駒を作れます。
    }

help-together = どの手番でも、打つ、作る、動かすのどれかを選べます。チェックメイトすれば勝ちです。
help-together-king = キングを作るまで、駒は攻撃できません。石打ちの終了時にキングがないと負けです。

help-goal-claim = 石を打って、相手より広い場所を確保しましょう。
help-goal-points = 確保した点はすべて石になり、その石で部隊を作ります。
help-goal-gather = 部隊の材料になる石を打ち、相手の石は囲んで取りましょう。
help-goal-pawns = 余った石は、各列に1個ずつポーンになります。
help-goal-squares = 駒の配置はそのままで、{ last-phase-title }が始まります。
