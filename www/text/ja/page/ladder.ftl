ladder-title = 勝ち抜き戦
ladder-opponents = 対戦相手
ladder-facts = レベル{ $level } · { $style } · { $rating }
ladder-play = { $name }と対局
ladder-meet = { $name }に会う
ladder-beaten = 勝利済み
ladder-next = 次の相手
ladder-new-pieces = 双方が使える新しい駒
ladder-rated = どんな勝ち方でも先へ進めます。ヒント、待った、おすすめ部隊、おまかせを使わなければ、レーティングの対象にもなります。
ladder-own-rating = あなたのレーティングは約{ $rating }です。
ladder-rules-title = { $preset }（{ $name }の駒入り）

ladder-rung-1 = コイシは今朝、浜辺から転がってきたばかり。遊べるだけでごきげんで、駒はあちこちに置きっぱなしです。
    .game = ゲームはスターター。チェスの駒一式を使います。
ladder-rung-2 = チョークは、あなたの打つ石すべてにけんかを売ってきます。取れるものは何でも取りますが、こちらの狙いはろくに見ていません。
    .game = ゲームはスターター。駒が2種類増えます。
ladder-rung-3 = スレートは自分の屋根の下にこもり、何でも1個ずつ作ります。あなたの次の一手は確かめます。たいていは。
    .game = ゲームはスターター。チョークの駒に3種類が加わります。
ladder-rung-4 = ヒウチは跳ぶ駒で火花を散らし、走り駒には目もくれません。フォークが大好きで、自分もよく引っかかります。
    .game = ゲームはスターター。スレートの駒に2種類が加わります。
ladder-rung-5 = マーブルは王冠をかぶり、ほかの王を認めません。キングに攻めかかり、大悪手もめったにないので、作戦が必要です。
    .game = ゲームはスターター。ヒウチの駒に2種類が加わります。
ladder-rung-6 = ミカゲは、自分と同じくらい重い駒を少しだけ作ります。駒を浮かせたら、もう戻ってきません。
    .game = ゲームはドラフト。9×9で、駒は双方合わせて各1個。コストも変わります。
ladder-rung-7 = ヒスイは、跳びかかれるなら決して走りません。しかも跳ぶ前に、数手先まで読んでいます。
    .game = ゲームはドラフト。駒が2種類増えます。
ladder-rung-8 = ダイヤには癖も情けもありません。勝ち抜き戦で、これほど硬い相手はいません。
    .game = ゲームはドラフト。ヒスイの駒に2種類が加わります。

rating-provisional = { $rating }?
rating-rated = この対局はレーティングの対象です。あなたのレーティングは約{ $rating }です。
rating-rises = レーティングが{ $points }上がり、{ $rating }になりました。
rating-falls = レーティングが{ $points }下がり、{ $rating }になりました。
rating-stays = レーティングは{ $rating }のままです。
rating-played-on = レーティングに反映されるのは、この対局の最初の結果だけです。
rating-not-chess = goChessのレーティングは、チェスのレーティングとは比べられません。
rating-unrated = レーティング対象外
rating-unrated-hint = レーティング対象外：ヒントを使いました。
rating-unrated-takeback = レーティング対象外：待ったをしました。
rating-unrated-delegation = レーティング対象外：コンピューターにまかせました。
rating-unrated-armies = レーティング対象外：「おすすめ部隊」を開きました。
rating-unrated-analysis = レーティング対象外：終局前に解析しました。
rating-unrated-seats = レーティング対象外：対局者を変更しました。
rating-unrated-elsewhere = レーティング対象外：対局の一部が、別の場所かレーティングの導入前に行われました。
rating-unrated-handicap = レーティング対象外：ハンデのある対局です。
rating-unrated-position = レーティング対象外：空の盤から始めた対局ではありません。
rating-unrated-rules = レーティング対象外：対象は、勝ち抜き戦と、正統派が相手のスターターかドラフトだけです。

progress-title = 成績
progress-unsaved = 成績は、このページを閉じるまでしか残りません。{ $reason }
progress-kept = 成績は、対局を削除しても、このブラウザーとバックアップに残ります。
progress-game-rating = 対局のレーティング
progress-rated-games =
    { $count ->
        [0] レーティング対象の対局は、まだありません。
       *[other] 対象となった{ $count }局の結果です。
    }
progress-puzzle-rating = パズルのレーティング
progress-puzzles-solved =
    { $tried ->
        [0] まだパズルに挑戦していません。
       *[other] { $tried }問中{ $solved }問を1回で正解しました。
    }
progress-to-puzzles = パズルを解く
progress-provisional = 値が安定すると「?」が消えます。
progress-graph = レーティングは{ $first }から{ $last }になりました。最高は{ $best }です。
progress-results = 対コンピューター
progress-tally = { $won }勝{ $lost }敗{ $drawn }分
progress-game-won = { $name }に勝ち
progress-game-drawn = { $name }と引き分け
progress-game-lost = { $name }に負け
progress-phases = フェーズ別
progress-phase-drop = 石打ち
    .measure = 最後に石が多かったほう
progress-phase-combine = 駒作り
    .measure = 強い部隊を作ったほう
progress-phase-chess = チェス
    .measure = 駒得したほう
progress-pieces = 得意な駒
    .about = その駒を持っていた対局での成績です。
progress-piece = { $games }局、駒取り{ $captures }回
