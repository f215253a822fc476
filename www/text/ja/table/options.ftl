option-size = 盤の大きさ
option-size-number = 盤は{ $count }×{ $count }です。

option-home = 陣の段数
option-home-number =
    { $count ->
        [1] 自分側の端の1段が自陣です。
       *[other] 自分側の端から{ $count }段が自陣です。
    }

option-drops = 石の打ち方
option-drops-single = 1ターンに石を1個打ちます。
    .name = 1個ずつ
option-drops-paired = 1ターンに石を2個打ち、少なくとも1個は自陣に打ちます。
    .name = 2個ずつ

option-enemy-home = 敵陣
option-enemy-home-open = 敵陣にも打てます。
    .name = 打てる
option-enemy-home-closed = 敵陣には打てません。
    .name = 打てない

option-mark = 印の決め方
option-mark-friends = 自分の石や駒の縦横の隣に打った石はワジール（+）、それ以外はフェルズ（×）になります。
    .name = 味方の隣
option-mark-any = 敵味方を問わず、石や駒の縦横の隣に打った石はワジール（+）、それ以外はフェルズ（×）になります。
    .name = 敵味方の隣

option-ko = コウ
option-ko-simple = コウは直後の手番では取り返せません。
    .name = 通常
option-ko-superko = 通常のコウに加え、以前と同じ白黒の配置に戻る手も打てません。
    .name = スーパーコウ

option-stones = 石の数
option-stones-number = 双方合わせて{ $count }個打つと、石打ちが終わります。
option-stones-none = 石の数に制限はありません。
    .name = 無制限

option-drop-turns = 石打ちのターン数
option-drop-turns-number = それぞれ{ $count }ターンで、石打ちが終わります。
option-drop-turns-none = 石打ちのターン数に制限はありません。
    .name = 無制限

option-combine = 駒の作り方
option-combine-adjacency = ひとつながりに接している石や駒を合成します。
    .name = 隣接
option-combine-stacking = 石や駒を、別の石や駒の上に動かして合成します。
    .name = 重ねる
option-combine-both = 石や駒は、ひとつながりに接していても、上に重ねても合成できます。
    .name = 両方

option-touch = 接し方
option-touch-any = 縦横の隣も斜めの隣も、接しているとみなします。
    .name = 斜めも
option-touch-orthogonal = 縦横の隣だけを、接しているとみなします。
    .name = 縦横のみ

option-combine-turns = 駒作りのターン数
option-combine-turns-number =
    { $count ->
        [0] 石打ちが終わると、すぐに{ last-phase-title }が始まります。
       *[other] それぞれ{ $count }ターンで部隊を作ります。
    }
option-combine-turns-auto = 黒の石打ち2ターンにつき、それぞれ3ターンを駒作りに使えます。
    .name = 自動

option-fission = 分裂
option-fission-none = 合成でできるものは、常に1個です。
    .name = なし
option-fission-free = ワジールとフェルズの数が同じなら、石や駒を自由に作り変えられます。
    .name = 自由
option-fission-exchange = 石や駒2個を、別の2個に変えられます。
    .name = 交換
option-fission-regroup = 石や駒3個以上を、別の3個以上に変えられます。
    .name = 再編
option-fission-spill = 駒を作るとき、余りの石を残せます。
    .name = 余り
option-fission-split = 駒や山1つを、複数に分解できます。
    .name = 分解

option-catalyst = 触媒
option-catalyst-yes = 自分のほかの石や駒を、消費せずに橋渡しとして使えます。
    .name = あり
option-catalyst-no = つながりに含まれるものは、すべて消費されます。
    .name = なし

option-build-order = 作る順番
option-build-order-free = キングの後は、どの順番でも駒を作れます。
    .name = 自由
option-build-order-ladder = 駒を作るには、キング以外に、1段階小さい駒かそれ以上の大きさの駒が必要です。
    .name = 段階制

option-sliders = 走り駒
option-sliders-full = 9マスビショップと9マスルークはありません。
    .name = 無制限
option-sliders-nine = 9マスビショップと9マスルークが加わり、距離無制限の動きは1つにつき石が1個多く必要です。
    .name = 9マス

option-atoms = 未合成の石
option-atoms-passive = { last-phase }では、未合成の石は動いたり道をふさいだりできますが、取ることも{ last-phase.check }もできません。
    .name = 取れない
option-atoms-retaliate = { last-phase }では、未合成の石が取れるのは、直前に別の石を取った駒だけです。
    .name = 取り返す
option-atoms-capture = { last-phase }では、未合成の石も駒と同じように取ったり{ last-phase.check }したりできます。
    .name = 取れる
option-atoms-removed =
    { $lineUp ->
        [yes] ポーンの列に入りきらない未合成の石と山は、{ last-phase }が始まるときに取り除かれます。
       *[no] 未合成の石と山は、{ last-phase }が始まるときに盤から取り除かれます。
    }
    .name = 取り除く

option-pawn-steps = ポーンの歩幅
option-pawn-steps-number =
    { $count ->
        [1] ポーンは常に1マスずつ進みます。
       *[other] 自陣にいるポーンは{ $count }マスまで進めます。
    }

option-pawn-zone = ポーンの範囲
option-pawn-zone-half = ポーンは盤の自分側の半分で作り、{ last-phase }が始まるまでそこから出せません。
    .name = 半分
option-pawn-zone-anywhere = ポーンは最終段以外ならどこにでも作れます。
    .name = どこでも

option-promotion = 昇格
option-promotion-army = ポーンは、自分の部隊にあった種類の駒に昇格します。
    .name = 部隊の駒
option-promotion-any = ポーンは、作れる種類の駒ならどれにでも昇格できます。
    .name = どの駒でも

option-grace = 猶予
option-grace-number =
    { $count ->
        [0] { last-phase }の初手から{ last-phase.check }できます。
       *[other] { last-phase }の最初の{ $count }ターンは、どちらも{ last-phase.check }できません。
    }

option-schedule = フェーズ
option-schedule-phases = まず石を打ち、次に駒を作り、最後に{ last-phase }を指します。
    .name = 順番に
option-schedule-together = フェーズは1つだけで、どの手番でも、打つ、作る、動かすのどれかを選べます。
    .name = 同時進行

option-combine-from = 駒作りの前倒し
option-combine-from-number =
    { $count ->
        [0] 最初から、石を打つ代わりに動かしたり駒を作ったりできます。
       *[other] 石が{ $count }個打たれた後は、打つ代わりに動かしたり駒を作ったりできます。
    }
option-combine-from-none = 石打ちが終わるまで、動かすことも作ることもできません。
    .name = なし

option-combine-until = 駒作りの延長
option-combine-until-number =
    { $count ->
        [0] { last-phase }が始まると、駒は作れなくなります。
       *[other] { last-phase }の最初の{ $count }ターンは、引き続き駒を作れます。
    }
option-combine-until-always = { last-phase }の間も、ずっと駒を作れます。
    .name = 最後まで

option-chess-fission = { last-phase }中の分裂
option-chess-fission-yes = { last-phase }の間も、分裂のルールを適用します。
    .name = あり
option-chess-fission-no = { last-phase }の間、合成でできるものは常に1個です。
    .name = なし

option-quiet-turns = 膠着の上限
option-quiet-turns-number = 駒を取らず、ポーンを動かさず、何も打たないまま、それぞれ{ $count }ターンが過ぎると引き分けです。
quiet-turns-end-drops = 同じターン数の間だれも石を打たないと、石打ちのフェーズが終わります。

option-castling = キャスリング
option-castling-yes = まだ動いていないキングは、同じ段で3列以上離れた、まだ動いていないルークとキャスリングできます。
    .name = あり
option-castling-no = キャスリングはありません。
    .name = なし

option-territory = 地
option-territory-none = 空点は数えません。
    .name = なし
option-territory-filled = 石打ちが終わると、それぞれの空点は近いほうの側の石で埋まります。
    .name = 埋める

option-cap = 上限
option-cap-number =
    { $shared ->
        [yes] { $ownCaps ->
                [yes] 個別の上限がある駒を除き、双方合わせて各種類{ $count }個まで持てます。
               *[no] 駒は双方合わせて各種類{ $count }個まで持てます。
            }
       *[no] { $ownCaps ->
                [yes] 個別の上限がある駒を除き、各種類{ $count }個まで持てます。
               *[no] 駒は各種類{ $count }個まで持てます。
            }
    }
option-cap-none =
    { $ownCaps ->
        [yes] 数が制限されるのは、個別の上限がある駒だけです。
       *[no] どの駒も、いくつでも持てます。
    }
    .name = なし

option-march = 行軍
option-march-anywhere = { last-phase }の前でも、完成した駒はどこへでも動かせます。
    .name = どこでも
option-march-half = { last-phase }の前は、完成した駒の行き先は盤の自分側の半分に限られます。
    .name = 半分
option-march-none = 完成した駒は{ last-phase }が始まるまで動かせません。
    .name = なし

option-extra-stones = 置き石
option-extra-stones-number =
    { $count ->
        [0] どちらにも置き石はありません。
       *[other] ハンデとして、黒は最初に置き石を{ $count }個打ちます。
    }

option-extra-turns = ハンデのターン数
option-extra-turns-number =
    { $count ->
        [0] 駒作りのターン数は双方同じです。
       *[other] ハンデとして、黒が先に駒作りを始め、{ $count }ターン多く使えます。
    }

option-set = 駒
option-set-chess = 石はチェスの駒になります。
    .name = チェス
option-set-shogi = 石は将棋の駒になります。取った駒は持ち駒として打てて、ほとんどの駒は敵陣で成れます。
    .name = 将棋

option-draws = 引き分け
option-draws-automatic = 同じ局面が繰り返されるか、双方がキングだけになると、対局は終わります。
    .name = 自動
option-draws-claimed = 同形反復やキングだけの局面になっても、対局者が終えるまで続きます。
    .name = 申告制

option-line-up = 整列
option-line-up-yes = { last-phase }が始まるとき、駒は自分側の端に下がり、余った石はその前に並ぶポーンになります。
    .name = あり
option-line-up-no = 駒の配置はそのままで、チェスが始まります。
    .name = なし

option-shared-caps = 共有上限
option-shared-caps-yes = 上限は双方の駒を合わせて数えるため、相手が作った分は作れなくなります。
    .name = あり
option-shared-caps-no = 上限は白と黒で別々に数えます。
    .name = なし

option-safe-home = 自陣の保護
option-safe-home-yes = 自陣は自分のものです。石打ちが終わると、自陣の空点をすべて得ます。
    .name = あり
option-safe-home-no = 陣の中の空点も、ほかの点と同じく近いほうの側のものになります。
    .name = なし

options-section-game = 全般
options-section-drop = 石打ち
options-section-combine = 駒作り
options-section-chess = { last-phase-title }
