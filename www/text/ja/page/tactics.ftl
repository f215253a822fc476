learn-step-mate-in-one =
    .task = 1手でメイト
    .text = 白番です。
learn-step-mate-in-two =
    .task = 2手でメイト
    .text = どう受けても助からない一手を見つけましょう。
    .praise = それが決め手です。
learn-step-now-mate =
    .task = メイトしよう
    .text = 黒は精いっぱい受けました。
    .hint = できるチェックをすべて調べましょう。

learn-exercise-priestess = 手の届かない所から
    .summary = { learn-step-mate-in-one.task }
learn-step-priestess =
    .hint = 女教皇がc6、c7、d6にも利くマスを探しましょう。
    .praise = 跳ぶ動きでチェックし、3つの逃げ道もすべて押さえています。

learn-exercise-lightning = 2つの道
    .summary = { learn-step-mate-in-one.task }
learn-step-lightning =
    .hint = 3マス離れると道は2つ。進んでから跳ぶ道と、跳んでから進む道です。
    .praise = 黒はg5かg6をふさげますが、両方は無理です。

learn-exercise-shaman = 曲がり角の先
    .summary = { learn-step-mate-in-one.task }
learn-step-shaman =
    .hint = 曲がりシャーマンは、そこへ行くときも、キングへ向かうときも曲がります。
    .praise = d5からもg6からも届くので、1手では両方を防げません。

learn-exercise-twisted = 長い斜めの道
    .summary = { learn-step-mate-in-one.task }
learn-step-twisted =
    .hint = ねじれナイトの経由できるマスが2つある位置から、チェックしましょう。
    .praise = e5からもf6からも届くので、1手では両方を防げません。

learn-exercise-largest = 無駄を少なく
    .summary = いちばん大きな駒
learn-step-largest =
    .task = いちばん大きな駒を作ろう
    .text = このつながりの石を、いちばん多く使う駒はどれでしょう？
    .hint = 7個全部を使う駒はありません。つながりを切らずに、ワジールを1個外します。
    .praise = アークビショップなら、7個のうち6個を使います。

learn-exercise-fork = 生まれながらのフォーク
    .summary = フォークになる駒
learn-step-fork =
    .task = 両方を攻撃する駒を作ろう
    .text = 新しい駒1個で、ルークとビショップを攻撃しましょう。
    .hint = e4から見て、片方はナイトの動きで、もう片方はまっすぐ跳んで届きます。
    .praise = 両方に届くのは大臣だけです。何を作るかと同じくらい、場所も大切です。

learn-exercise-trident = 一度に3つ
    .summary = フォークになる駒
learn-step-trident =
    .task = 3個すべてを攻撃しよう
    .text = 新しい駒1個で、ルーク、ビショップ、大臣を攻撃しましょう。
    .hint = 1個だけのワジールから2マス先の石なら、3個すべてにナイトの動きで届きます。
    .praise = 長いつながりが、駒の欲しい場所までワジールを運んでくれます。

learn-exercise-alchemy = どこからともなく
    .summary = メイトになる駒
learn-step-alchemy =
    .task = メイトになる駒を作ろう
    .text = 錬金術など、チェスの途中でも駒を作れるルールがあります。
    .hint = キングは、c3から斜めに2回跳んだ先にいます。
    .praise = オリファントはe5へ跳び、もう一度跳んでキングに届きます。

learn-exercise-minister = 贈り物
    .summary = { learn-step-mate-in-two.task }
learn-step-minister =
    .hint = エレファントを差し出して、守り駒をおびき出しましょう。
learn-step-minister-mate =
    .praise = エレファントが大臣の道を開きました。

learn-exercise-general = 守り駒をはがす
    .summary = { learn-step-mate-in-two.task }
learn-step-general =
    .hint = ジャンプ将軍がチェックできる2つのマスを、黒の駒1個が守っています。
learn-step-general-mate =
    .praise = ウォーマシンが消えて、ジャンプ将軍が飛び込めました。

learn-exercise-archbishop = 十字砲火
    .summary = { learn-step-mate-in-two.task }
learn-step-archbishop =
    .hint = 遠くからのチェックで始めましょう。
learn-step-archbishop-mate =
    .praise = 合駒ならアークビショップで、逃げればヒーローでメイトです。

learn-exercise-hero = 黒さん、どうぞ
    .summary = { learn-step-mate-in-two.task }
learn-step-hero =
    .hint = チェックはまだです。ナイトを寄せて、黒が自分で守りを崩すのを待ちましょう。
learn-step-hero-mate =
    .praise = 黒は指すしかなく、どの手でも曲がりヒーローの侵入を許します。
