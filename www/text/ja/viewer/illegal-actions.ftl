error-game-over = 対局は終わっています。
error-not-bare-king = 時間切れが引き分けになるのは、相手が{ last-phase.king }だけのときに限ります。
error-game-too-long = 1局の手数は、変化を含めて{ $limit }手までです。
error-too-many-variations = 1つの局面から試せる手は{ $limit }通りまでです。先に変化を削除してください。
error-off-board = この盤にそのマスはありません
error-empty-square = { $square }には何もありません。
error-not-yours = { $square }にあるのは相手のものです。今は{ side }の手番です。
error-occupied = { $square }はふさがっています。
error-drops-over = 石打ちは終わっています。
error-pair-unfinished = 先に2個目の石を打つか、見送ってください。
error-home-stone-owed = 2個のうち1個は自陣に打つ必要があります。
error-enemy-home = 敵陣には打てません。
error-suicide = { $square }に打つと、呼吸点がないのですぐに取られてしまいます。
error-ko = コウはすぐには取り返せません。この手番はほかの場所に打ってください。
error-superko = 以前と同じ白黒の配置に戻るため、スーパーコウの規則で打てません。
error-no-passing = { last-phase }が始まったらパスはできません。
error-still-dropping = まだ石打ちの途中なので、動かすことも作ることもできません。
error-pile-cannot-move = 山は動かせません。
error-king-must-wait = { last-phase.king }は{ last-phase }が始まるまで動かせません。
error-piece-must-wait = 完成した駒は{ last-phase }が始まるまで動かせません。
error-march-zone = { last-phase }が始まるまで、完成した駒の行き先は盤の自分側の半分に限られます。
error-out-of-reach = { $from }の{ $piece }は{ $to }には行けません。
error-blocked = { $from }から{ $to }への道はふさがっています。
error-no-capture-yet = { last-phase }が始まるまでは、動かして取ることはできません。
error-passive-atom = このゲームでは、未合成の石で取ることはできません。
error-no-retaliation = 石で取れるのは、直前に別の石を取った駒だけです。
error-kingless-capture = { last-phase.king }を作るまでは、動かして取ることはできません。
error-pawn-needs-victim = ポーンが斜めに進めるのは、取るときだけです。
error-pawn-zone = ポーンは盤の自分側の半分で作り、{ last-phase }が始まるまでそこから出せません。
error-pawn-on-last-rank = ポーンは最終段には作れず、{ last-phase }が始まる前にそこへ進むこともできません。
error-promotion-needed = 最終段に着いたポーンは必ず昇格します。駒を選んでください。
error-not-a-promotion = 昇格できるのは、最終段に着いたポーンだけです。
error-bad-promotion = このポーンは{ $piece }には昇格できません。
error-nothing-to-promote-to = 昇格できる駒がないため、このポーンは最終段に進めません。
error-king-in-check = { last-phase.king }が{ $square }の{ $piece }に{ last-phase.check }されてしまいます。
error-king-open-to-retaliation = { $square }の石に{ last-phase.king }を取り返されてしまいます。
error-truce =
    { $linedUp ->
        [yes] { last-phase }が始まるまで、{ last-phase.king }への攻撃は禁止です。整列すると、{ $square }の{ $piece }が{ side }の{ last-phase.king }を攻撃してしまいます。
       *[no] { last-phase }が始まるまで、{ last-phase.king }への攻撃は禁止です。{ $square }の{ $piece }が{ side }の{ last-phase.king }を攻撃してしまいます。
    }
error-grace = まだ{ last-phase.check }はできません。{ last-phase }の最初は、双方の{ last-phase.king }に短い猶予があります。
error-combining-over = 駒を作れる期間は終わりました。
error-combining-in-check = { last-phase.check }されている間は駒を作れません。
error-no-adjacency = このゲームでは重ねて駒を作ります。石や駒を、別の石や駒の上に動かしてください。
error-no-stacking = このゲームでは重ねられません。接している石や駒のつながりから作ります。
error-no-catalysts = このゲームに触媒はありません。
error-lone-catalysis = 触媒は材料どうしをつなぐものなので、石や駒が1個だけなら使えません。
error-unit-count = 1回の合成で使う石や駒は1〜12個、できるものは1〜12個、触媒は12個までです。
error-repeated-square = { $square }が2回使われています。
error-king-cannot-combine = 一度作った{ last-phase.king }は合成に使えません。
error-not-touching = これらはひとつながりになっていません。
error-atoms-mismatch = 中身は{ $held }ですが、ちょうど{ $needed }が必要です。
error-pile-too-large = 山に積める石は12個までです。
error-nothing-changes = それでは元と同じものになるだけです。
error-piece-to-piece = 駒をそのまま別の駒には変えられません。何かと合成してください。
error-fission-forbidden =
    { $phase ->
        [drop] 石打ちの間、合成でできるのは{ $allowed }だけです。
        [combine] 駒作りの間、合成でできるのは{ $allowed }だけです。
        [chess] { last-phase }の間、合成でできるのは{ $allowed }だけです。
       *[none] このゲームの合成でできるのは{ $allowed }だけです。
    }
error-king-first = 最初に作る駒は{ last-phase.king }です。{ $cost }が必要です。
error-second-king = { last-phase.king }は1個しか持てません。
error-not-in-this-game = このゲームでは{ $piece }は作れません。
error-cap-reached =
    { $shared ->
        [yes] このゲームでは、{ $piece }は双方合わせて{ $cap }個までです。
       *[no] このゲームでは、{ $piece }は{ $cap }個までです。
    }
error-pawns-line-up = このゲームではポーンは作りません。{ last-phase }が始まるとき、余った石がポーンになります。
error-camp-full = 駒はポーンの後ろに収まる数しか作れません。入るのは{ $squares }個までです。
error-ladder = { $piece }を作るには、{ last-phase.king }以外に石{ $size }個以上でできた駒が必要です。
error-atoms-removed = 未合成の石と山はもう取り除かれています。作れるのは駒だけです。
error-bad-placement = { $square }には置けません。作ったものは材料のあったマスに置き、足りないときだけ隣の空きマスを使います。
error-meeting-square-empty = 作ったものは、2つが重なる{ $square }に置く必要があります。
error-no-room = できたものを全部置くには、空きマスが足りません。
error-no-such-piece = { $atoms }でできる駒はありません。
error-missing-prerequisite = { $piece }を作るには、先に{ $needs }が必要です。
error-no-castling-right = キャスリングには、まだ動いておらず、3列以上離れたキングとルークが必要です。
error-castling-in-check = チェックされている間はキャスリングできません。
error-castling-through-check = キングの通る{ $square }が攻撃されているため、キャスリングできません。
error-move-only = { $piece }は{ $to }へ動けますが、そこで取ることはできません。
error-capture-only = { $piece }が{ $to }へ行けるのは、取るときだけです。
error-no-screen = { $piece }が{ $to }へ行くには、跳び越えるものが必要です。
error-not-in-hand = 持ち駒に{ $piece }はありません。
error-dead-end = 成っていない{ $piece }は、{ $square }では行き所がありません。
error-two-pawns = 二歩です。その列には、すでに{ $square }に歩があります。
error-pawn-drop-mate = 打ち歩詰めは反則です。
error-outside-zone = 成れるのは、敵陣に入る手、敵陣の中の手、敵陣から出る手だけです。
error-no-promotion-yet = 駒作りが終わるまでは成れません。
error-wrong-promotion =
    { $promoted ->
        [none] { $piece }は成れません。
       *[other] { $piece }は{ $promoted }にしか成れません。
    }

combination-fusion = 駒を1個作ること
combination-spill = 駒を1個作って余りの石を残すこと
combination-exchange = 石や駒2個を別の2個に変えること
combination-regroup = 石や駒3個以上を別の3個以上に変えること
combination-split = 駒や山を1つ分解すること
