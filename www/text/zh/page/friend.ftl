invite-title = 与朋友对弈
invite-text = 给朋友发一个链接就行。你们可以马上对弈，也可以各自有空再下。
invite-known = 本局将转为在线对弈，一方不在时，另一方也能下。
invite-create = 创建邀请
friend-name = 你的名字
    .placeholder = 选填
friend-no-network = 不联网：手动互发链接
friend-needs-https = 在线对弈需要通过https访问页面，或从本地文件打开。

privacy-title = 谁会知道什么
privacy-relays = { $subject }（{ $servers }）存储加密后的对局，goChess会请求它们在{ $days }天后删除。它们读不了对局，但能看到你的网络地址和下棋的时间。
    .subject = 中继
privacy-relays-watching = { $subject }（{ $servers }）为浏览器牵线。它们能看到你的网络地址和观战的时间。
    .subject = 中继
privacy-ice = { $subject }（{ $servers }）帮助浏览器建立直连。它们也能看到你的网络地址。
    .subject = STUN和TURN服务器
privacy-public-ice = { $subject }由Google和Cloudflare提供，帮助浏览器建立直连。它们也能看到你的网络地址。
    .subject = STUN服务器
privacy-friend = { $subject }会知道你的网络地址和名字。其他拿到邀请的人也能知道，还能看到对局，但看不到聊天。
    .subject = 你的朋友
privacy-player = { $subject }也会知道你的网络地址，其他打开此链接的人也一样。
    .subject = 邀请你的棋手
privacy-background = 在双方都收到对局结果之前，只要页面开着，goChess就会向中继查询本局。

invitation-link = 邀请链接
    .title = 邀请朋友
invitation-send = 把这个链接发给朋友。谁先接受，谁就入座。你不必一直开着此页面。
invitation-return = 朋友可以用这个链接回到对局。如果对方换了浏览器打开，会先问你是否把座位交给它。
invitation-copy = 复制链接
invitation-qr = 链接的二维码
invitation-own-disk = 此链接指向你的本地磁盘。别人需要把它粘贴到自己的goChess里打开。
seat-link = 私密链接
    .title = 换设备下
    .text = 在你的另一个浏览器中打开此链接，或用手机扫码。不要给任何人：拿到它就能以你的名义下棋。
spectators-link = 观战链接
    .title = 邀请观众
    .text = 你开着本局时，最多{ $max }人可以通过此链接观战。观众不能下棋，也看不到聊天，但会知道你的网络地址。

invitation-newer = 此链接来自较新的版本。请更新goChess后再打开。
invitation-damaged = 此链接已损坏或不完整。请让对方重发。
invitation-own = 这是你自己发出的邀请，应由朋友在另一个浏览器中打开。
accept-title-play = 朋友邀你对弈
accept-title-watch = 朋友邀你观战
accept-title-move = 在这里继续你的对局
accept-own-seat = 这是你的座位的私密链接。原来的设备也可以继续使用。
accept-rule-changes = 与标准局的区别
accept-no-clock = 不计时。
accept-play = 接受
accept-watch = 观战
accept-move = 在这里下

servers-title = 在线对弈服务器
servers-relays = 中继
    .note = Nostr中继，用于你今后创建的邀请。每份邀请都会写明自己所用的中继。
servers-ice = STUN和TURN
    .note = 它们帮助两个浏览器直连，比经过中继更快。填“{ $none }”则不用服务器，在同一网络内这就够了。
servers-hint-site = 留空则用本站的，或填{ $example }
servers-hint-public = 留空则用公共的，或填{ $example }
servers-save = 保存
servers-bad-relay = “{ $text }”不是中继地址。格式应如{ $relay }。
servers-bad-ice = “{ $text }”不是服务器地址。格式应如{ $stun }或{ $turn }。
servers-too-many = 最多只能有{ $max }个中继。

friend-panel = 与朋友的对局
friend-status-connected = 已连接
friend-status-watching = 正在观战
friend-status-connecting = 正在连接…
friend-status-waiting = 正在等待朋友…
friend-status-sending = 正在发送…
friend-status-sent = 已发送，可以关闭页面了。
friend-status-sent-timed = 已发送。
friend-status-by-hand = { reply-by-link }
friend-status-relayed = 已同步。
friend-status-failed = 未连接。
friend-status-off = 未连接。
friend-clocks-stopped = 棋钟已停。
friend-spectators = { $count }人观战
friend-connect = 连接
friend-connect-here = 在这里连接
friend-elsewhere = 本局已在另一个标签页中连接。
friend-servers = 服务器…
friend-needs-both = 本局需要双方同时在线。使用中继后，一方不在时，另一方也能下。
friend-use-relays = 使用中继…
trouble-unreachable = 所有中继都连不上，正在不断重试。在此期间，可以发链接继续下。
trouble-refused = 没有中继接收本局，暂时只能发链接来下。{ $relay }的答复是：“{ $reason }”
trouble-limited = 中继要求暂缓发送。一旦允许，对局就会发出。
trouble-fast-clock = 无法直连，而中继对这种用时来说太慢。你有时需要等着法传来，但这不占用你的时间。

friend-options = 选项
friend-option-move-seat = 换设备下
    .about = 用私密链接把你的座位带过去。
friend-option-invitation = 邀请
    .about = 让朋友回到本局。
friend-option-spectators = 观众
    .about = 供别人观战的链接。
friend-option-notify = 通知我
    .about = 轮到你时发出通知，goChess须保持打开。
friend-option-no-network = 停止联网
    .about = 之后你们手动互发链接。
    .timed = 朋友还可能因你超时而宣告获胜。
friend-option-by-hand = 如果其他方式都不通，就把这个链接发给朋友。

seat-missing = 本局是在线对局，但座位不在此浏览器中。请在这里打开你的邀请，或在另一个浏览器的“选项”中选择“换设备下”。
seat-new-invitation = 重新邀请
seat-by-link = 改为互发链接
seat-other-side = 我执{ side.colour }
seat-taken = 这个座位在另一个浏览器上，你在这里下的棋不算数。如果那也是你，请等朋友同意把座位交给此浏览器，请求已经发出。
seat-asked = 另一个浏览器以“{ $applicant }”的名义请求接替{ $name }的座位。只有朋友确实换了浏览器，才可以交给它。
seat-asked-unnamed = 另一个浏览器请求接替{ $name }的座位。只有朋友确实换了浏览器，才可以交给它。
seat-give = 同意接替

claim-grace = { $name }没有回应。满{ $minutes }分钟后棋钟会停下，届时若轮到对方，你可以宣告获胜。
claim-silent = { $name }没有回应。
claim-left = { $name }已离开。你可以宣告获胜，也可以等一等：棋钟已停。
claim-overdue = { $name }的天数已用完。你可以宣告获胜，也可以再等等。
claim-overdue-unseen = { $name }的天数已用完，但可能还没看到你的上一步。你可以宣告获胜，也可以再等等。
claim-game = 宣告获胜

notify-your-turn = { $name }下完了，轮到你了。
notify-over = 你与{ $name }的对局已结束。
notify-asked = { $name }在等你答复。
notify-rematch = 你与{ $name }的新一局已经开始。
notify-chat = { $name }给你发了消息。
unseen-your-turn = 在与{ $name }的对局中，你的棋钟正在走。
unseen-goes-on = 你与{ $name }的计时对局仍在进行。
unseen-return = 返回对局

friend-other-game = 朋友的浏览器显示的不是本局。你的对局保持不变。
friend-differs = 你和朋友的对局不一致。
friend-differs-both = { friend-after-shared }，你这边是“{ $here }”，对方那边是“{ $there }”。
friend-differs-here = { friend-after-shared }，你这边是“{ $here }”，对方那边没有着法。
friend-differs-there = { friend-after-shared }，你这边没有着法，对方那边是“{ $there }”。
friend-after-shared =
    { $count ->
        [0] 开局时
       *[other] 第{ $count }步之后
    }
friend-differs-advice = 请商量好以谁的为准。
friend-give-way = 以对方的为准

friend-decline = 拒绝
friend-takeback-asked = { $name }请求悔一步棋。
friend-takeback-allow = 同意
friend-takeback-sent = 你已请求悔一步棋。
friend-declined-takeback = 朋友不同意悔棋。
friend-rematch-asked = { $name }想交换黑白，再来一局。
friend-rematch-asked-handicap = { $name }想再来一局，黑白和让棋都不变。
friend-rematch-accept = 再来一局
friend-rematch-sent = 你已提议再来一局。
friend-rematch-sent-away = 你已提议再来一局。朋友也按“再来一局”或打开下面的链接后，就会看到。
friend-declined-rematch = 朋友谢绝了再来一局的提议。
friend-forecast-asked = { $name }想为双方显示形势。
friend-forecast-accept = 显示
friend-forecast-outdated = 朋友需要先更新goChess，才能同意显示形势。

chat-log = 聊天
chat-you = 你
chat-line = { $name }：{ $text }
chat-message = 消息
    .placeholder = 说点什么
chat-send = 发送
chat-mute = 屏蔽聊天
chat-unmute = 恢复聊天
chat-friend-muted = { $name }屏蔽了聊天，暂时收不到你的消息。
