invite-title = 友だちと対局
invite-text = 友だちにリンクを1つ送るだけ。すぐに対局することも、それぞれ都合のよいときに進めることもできます。
invite-known = この対局をオンラインで続けます。相手がいない間も、自分の手を進められます。
invite-create = 招待を作成
friend-name = あなたの名前
    .placeholder = 省略可
friend-no-network = 通信せず、リンクを手動で送る
friend-needs-https = オンライン対局には、httpsのページか、ファイルから開いたページが必要です。

privacy-title = だれに何が伝わるか
privacy-relays = { $subject }（{ $servers }）に、対局を暗号化して預け、{ $days }日後の削除を依頼します。サーバーは内容を読めませんが、あなたのIPアドレスと、いつ対局しているかはわかります。
    .subject = 中継サーバー
privacy-relays-watching = { $subject }（{ $servers }）は、ブラウザーどうしを引き合わせます。あなたのIPアドレスと、いつ観戦しているかが伝わります。
    .subject = 中継サーバー
privacy-ice = { $subject }（{ $servers }）は、ブラウザーどうしを直接つなぐ経路を探します。ここにもIPアドレスが伝わります。
    .subject = STUN・TURNサーバー
privacy-public-ice = GoogleとCloudflareの{ $subject }は、ブラウザーどうしを直接つなぐ経路を探します。ここにもIPアドレスが伝わります。
    .subject = STUNサーバー
privacy-friend = { $subject }には、あなたのIPアドレスと名前が伝わります。招待リンクを持つほかの人も、それらを知ることができ、対局も見られます。チャットは読めません。
    .subject = 友だち
privacy-player = { $subject }にも、このリンクを開いたほかの人にも、あなたのIPアドレスが伝わります。
    .subject = 招待した対局者
privacy-background = 双方に結果が届くまで、goChessはページを開いている間、中継サーバーに対局の状況を問い合わせます。

invitation-link = 招待リンク
    .title = 友だちを招待
invitation-send = このリンクを友だちに送ってください。最初に参加した人が席に着きます。このページは閉じてもかまいません。
invitation-return = 友だちは、このリンクで対局に戻れます。別のブラウザーで開かれた場合は、そちらに席を移してよいか、あなたに確認します。
invitation-copy = リンクをコピー
invitation-qr = リンクのQRコード
invitation-own-disk = このリンクは、あなたの端末内を指しています。ほかの人は、自分のgoChessに貼り付ければ開けます。
seat-link = 自分専用リンク
    .title = 別の端末で対局
    .text = このリンクを別のブラウザーで開くか、スマートフォンで読み取ってください。リンクを持つ人はあなたとして対局できるので、だれにも渡さないでください。
spectators-link = 観戦リンク
    .title = 観戦者を招待
    .text = あなたがこの対局を開いている間、このリンクで{ $max }人まで観戦できます。観戦者は着手できず、チャットも見られませんが、あなたのIPアドレスは伝わります。

invitation-newer = このリンクは新しいバージョンで作られています。開くにはgoChessを更新してください。
invitation-damaged = このリンクは壊れているか、途中で切れています。送り直してもらってください。
invitation-own = これはあなた自身の招待です。友だちに、別のブラウザーで開いてもらってください。
accept-title-play = 友だちから対局のお誘い
accept-title-watch = 友だちから観戦のお誘い
accept-title-move = ここで対局を続ける
accept-own-seat = あなたの席の専用リンクです。元の端末も引き続き使えます。
accept-rule-changes = 標準ルールとの違い
accept-no-clock = 無制限
accept-play = 参加する
accept-watch = 観戦する
accept-move = ここで続ける

servers-title = オンライン対局のサーバー
servers-relays = 中継サーバー
    .note = 今後作る招待に使うNostrのリレーです。使うサーバーは招待ごとに記録されます。
servers-ice = STUNとTURN
    .note = ブラウザーどうしの直接接続を助けます。直接接続は中継サーバー経由より高速です。「{ $none }」ならサーバーを使いません。同じネットワーク内なら、それで十分です。
servers-hint-site = 空欄でサイトの既定。例：{ $example }
servers-hint-public = 空欄で公開サーバー。例：{ $example }
servers-save = 保存
servers-bad-relay = 「{ $text }」は中継サーバーのアドレスではありません。{ $relay }のように書いてください。
servers-bad-ice = 「{ $text }」はサーバーのアドレスではありません。{ $stun }や{ $turn }のように書いてください。
servers-too-many = 中継サーバーは{ $max }件までです。

friend-panel = 友だちとの対局
friend-status-connected = 接続済み
friend-status-watching = ライブ観戦中
friend-status-connecting = 接続しています…
friend-status-waiting = 友だちを待っています…
friend-status-sending = 送信中…
friend-status-sent = 送信済み。ページを閉じても大丈夫です。
friend-status-sent-timed = 送信済み。
friend-status-by-hand = { reply-by-link }
friend-status-relayed = 最新の状態です。
friend-status-failed = 接続されていません。
friend-status-off = 接続していません。
friend-clocks-stopped = 時計は止まっています。
friend-spectators = { $count }人が観戦中
friend-connect = 接続
friend-connect-here = このタブで接続
friend-elsewhere = この対局は別のタブで接続されています。
friend-servers = サーバー…
friend-needs-both = この対局は、2人が同時に開いている必要があります。中継サーバーを使えば、相手がいない間も自分の手を進められます。
friend-use-relays = 中継サーバーを使う…
trouble-unreachable = どの中継サーバーにもつながりません。再試行を続けます。その間は、リンクを送って対局を進められます。
trouble-refused = どの中継サーバーも対局を受け付けないため、当面はリンクを送って進めてください。{ $relay }の応答：「{ $reason }」
trouble-limited = 中継サーバーから待機を求められています。許可されしだい送信します。
trouble-fast-clock = 直接接続できず、中継サーバー経由ではこの持ち時間には遅すぎます。手が届くまで待つことがありますが、その間あなたの持ち時間は減りません。

friend-options = オプション
friend-option-move-seat = 別の端末で対局
    .about = 自分専用リンクで、別の端末からも席に着けます。
friend-option-invitation = 招待リンク
    .about = 友だちが対局に戻るためのリンクです。
friend-option-spectators = 観戦リンク
    .about = ほかの人が観戦するためのリンクです。
friend-option-notify = 通知を受け取る
    .about = goChessを開いている間、自分の番になると通知します。
friend-option-no-network = 通信をやめる
    .about = 以後は、お互いにリンクを手動で送ります。
    .timed = また、友だちに時間切れ勝ちを申告されることがあります。
friend-option-by-hand = ほかの方法で届かないときは、このリンクを友だちに送ってください。

seat-missing = これはオンライン対局ですが、このブラウザーには席がありません。招待リンクをここで開くか、元のブラウザーの「オプション」で「別の端末で対局」を選んでください。
seat-new-invitation = 新しく招待
seat-by-link = リンクで続ける
seat-other-side = { side }を持つ
seat-taken = この席は別のブラウザーが使っているため、ここでの着手は無効です。それがあなた自身の場合に備えて、席をこちらに移すよう友だちに確認しています。
seat-asked = 別のブラウザーが「{ $applicant }」という名前で、{ $name }の席を求めています。友だちがブラウザーを変えた場合にだけ渡してください。
seat-asked-unnamed = 別のブラウザーが{ $name }の席を求めています。友だちがブラウザーを変えた場合にだけ渡してください。
seat-give = 席を渡す

claim-grace = { $name }から応答がありません。{ $minutes }分たつと時計が止まり、相手の手番なら勝ちを申告できます。
claim-silent = { $name }から応答がありません。
claim-left = { $name }が退席しました。勝ちを申告することも、待つこともできます。時計は止まっています。
claim-overdue = { $name }の着手期限が過ぎました。勝ちを申告することも、待つこともできます。
claim-overdue-unseen = { $name }の着手期限が過ぎましたが、あなたの最後の手を見ていない可能性があります。勝ちを申告することも、待つこともできます。
claim-game = 勝ちを申告

notify-your-turn = { $name }が着手しました。あなたの番です。
notify-over = { $name }との対局が終わりました。
notify-asked = { $name }があなたの返事を待っています。
notify-rematch = { $name }との再戦が始まりました。
notify-chat = { $name }からメッセージが届きました。
unseen-your-turn = { $name }との対局で、あなたの時計が動いています。
unseen-goes-on = { $name }との持ち時間のある対局が進行中です。
unseen-return = 対局に戻る

friend-other-game = 友だちのブラウザーには、この対局とは別のものが表示されています。あなたの対局はそのままです。
friend-differs = あなたと友だちで、対局の内容が食い違っています。
friend-differs-both = { friend-after-shared }、あなたの側は「{ $here }」、相手の側は「{ $there }」です。
friend-differs-here = { friend-after-shared }、あなたの側には「{ $here }」があり、相手の側には何もありません。
friend-differs-there = { friend-after-shared }、あなたの側には何もなく、相手の側には「{ $there }」があります。
friend-after-shared =
    { $count ->
        [0] 開始局面の後
       *[other] { $count }手目の後
    }
friend-differs-advice = どちらに合わせるか、相談して決めてください。
friend-give-way = 相手に合わせる

friend-decline = 断る
friend-takeback-asked = { $name }が待ったを求めています。
friend-takeback-allow = 認める
friend-takeback-sent = 待ったを申し込みました。
friend-declined-takeback = 待ったは断られました。
friend-rematch-asked = { $name }が、白黒を入れ替えての再戦を申し込んでいます。
friend-rematch-asked-handicap = { $name }が、同じ色とハンデでの再戦を申し込んでいます。
friend-rematch-accept = 再戦する
friend-rematch-sent = 再戦を申し込みました。
friend-rematch-sent-away = 再戦を申し込みました。友だちも再戦を申し込むか、下のリンクを開くと伝わります。
friend-declined-rematch = 再戦は断られました。
friend-forecast-asked = { $name }が、双方に形勢を表示することを提案しています。
friend-forecast-accept = 表示する
friend-forecast-outdated = 友だちは、goChessを更新するまで形勢の表示に同意できません。

chat-log = チャット
chat-you = あなた
chat-line = { $name }：{ $text }
chat-message = メッセージ
    .placeholder = メッセージを入力
chat-send = 送信
chat-mute = チャットをミュート
chat-unmute = ミュートを解除
chat-friend-muted = { $name }はチャットをミュートしているため、今はメッセージが届きません。
