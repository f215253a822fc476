## Inviting a friend.

invite-title = Play a friend
invite-text = Send your friend one link. You can then play at once, or each whenever it suits you.
invite-known = The game goes on online, so that each of you can play while the other is away.
invite-create = Create invitation
friend-name = Your name
    .placeholder = Optional
friend-no-network = Use no network: send links by hand
friend-needs-https = An online game needs a page that is served over https, or opened from a file.

## Who learns what. $subject is the message's own .subject, in bold. $servers lists addresses.

privacy-title = Who learns what
privacy-relays = { $subject } store the game, encrypted, and are asked to delete it after { $days } days: { $servers }. They cannot read it. They see your network address, and when you play.
    .subject = Relays
privacy-relays-watching = { $subject } introduce the browsers: { $servers }. They see your network address, and when you watch.
    .subject = Relays
privacy-ice = { $subject } find a direct way between the browsers: { $servers }. They see your address too.
    .subject = STUN and TURN servers
privacy-public-ice = { $subject } find a direct way between the browsers: those of Google and Cloudflare. They see your address too.
    .subject = STUN servers
privacy-friend = { $subject } learns your address and your name. So can anyone else who has the invitation, and they can read the game, but not the chat.
    .subject = Your friend
privacy-player = { $subject } learns your address too, as does anyone else who opens the link.
    .subject = The player who invites you
privacy-background = Until you both have the result, goChess asks the relays for the game whenever you have the page open.

## The links. Each message names its field, and its .title heads its dialog.

invitation-link = Invitation link
    .title = Invite your friend
invitation-send = Send this link to your friend. The first to accept it takes the seat, and you need not keep this page open.
invitation-return = This link brings your friend back to the game. If they open it in another browser, you are asked whether that may have their seat.
invitation-copy = Copy link
invitation-qr = The link as a QR code
invitation-own-disk = This link points at your own disk. Others open it by pasting it into their goChess.
seat-link = Private link
    .title = Play on another device
    .text = Open this link in your other browser, or scan it with your phone. Give it to nobody: whoever has it can play in your name.
spectators-link = Spectators’ link
    .title = Invite spectators
    .text = Up to { $max } people can watch by this link while you have the game open. They cannot play or see the chat, and they learn your network address.

## Opening an invitation.

invitation-newer = This link comes from a later version. Update goChess to open it.
invitation-damaged = This link is damaged or cut short. Ask for it again.
invitation-own = That is your own invitation. It is for your friend to open, in another browser.
accept-title-play = A friend invites you to play
accept-title-watch = A friend invites you to watch
accept-title-move = Go on with your game here
accept-own-seat = This is the private link to your seat. You can go on using your other device too.
accept-rule-changes = How they differ from the standard game
accept-no-clock = None.
accept-play = Accept
accept-watch = Watch
accept-move = Play here

## Servers. $relay, $stun, $turn and $example are addresses.

servers-title = Servers for online games
servers-relays = Relays
    .note = Nostr relays, for the invitations that you make from now on. Each invitation names its own.
# $none is the word to type.
servers-ice = STUN and TURN
    .note = They help two browsers to connect directly, which is faster than the relays. “{ $none }” uses no server, which is enough within one network.
servers-hint-site = Empty for this site’s, or { $example }
servers-hint-public = Empty for public ones, or { $example }
servers-save = Save
servers-bad-relay = “{ $text }” is no relay. One looks like { $relay }.
servers-bad-ice = “{ $text }” is no server. They look like { $stun } and { $turn }.
servers-too-many = There may be { $max } relays at most.

## The connection.

friend-panel = Game with a friend
friend-status-connected = Connected
friend-status-watching = Watching live
friend-status-connecting = Connecting…
friend-status-waiting = Waiting for your friend…
friend-status-sending = Sending…
friend-status-sent = Sent. You can close the page.
friend-status-sent-timed = Sent.
friend-status-by-hand = { reply-by-link }
friend-status-relayed = Up to date.
friend-status-failed = Not connected.
friend-status-off = Not connected.
friend-clocks-stopped = The clocks are stopped.
friend-spectators = { $count } watching
friend-connect = Connect
friend-connect-here = Connect here
friend-elsewhere = This game is connected in another tab.
friend-servers = Servers…
friend-needs-both = In this game you must both be here at once. With the relays, each can play while the other is away.
friend-use-relays = Use the relays…
trouble-unreachable = No relay can be reached. It keeps trying, and meanwhile a link can carry the game.
# $relay is an address, and $reason is the relay's own words, in English.
trouble-refused = No relay takes the game, so a link must carry it for now. { $relay } says: “{ $reason }”
trouble-limited = The relays have asked for a pause. The game is sent as soon as they allow.
trouble-fast-clock = There is no direct connection, and the relays are too slow for this clock. You will have to wait for actions at times, but that costs you no time.

## What else can be done. Each .about stands under its button.

friend-options = Options
friend-option-move-seat = Play on another device
    .about = A private link takes your seat there.
friend-option-invitation = Invitation
    .about = It brings your friend back to the game.
friend-option-spectators = Spectators
    .about = A link with which others can watch.
friend-option-notify = Notify me
    .about = When it is your turn, while goChess is open.
friend-option-no-network = Stop using the network
    .about = You then send each other links by hand.
    .timed = Your friend may also claim the game on time.
friend-option-by-hand = If nothing else gets through, send your friend this link.

## Seats. $name is the friend's, and $applicant is the name that the other browser gives.

seat-missing = This game is played online, but not from this browser. Open your invitation here, or choose “Play on another device” in the other browser’s Options.
seat-new-invitation = New invitation
seat-by-link = Go on by link
seat-other-side = I play { side }
seat-taken = Another browser has this seat, so what you play here does not count. If that was you, your friend is being asked to give the seat to this one.
seat-asked = Another browser asks for the seat of { $name }, under the name “{ $applicant }”. Give it only if your friend has changed browsers.
seat-asked-unnamed = Another browser asks for the seat of { $name }. Give it only if your friend has changed browsers.
seat-give = Give the seat

## A friend who is away. $name is theirs. $minutes is always more than one.

claim-grace = No word from { $name }. After { $minutes } minutes the clocks stop, and if it is their turn you may claim the game.
claim-silent = No word from { $name }.
claim-left = { $name } has left. You may claim the game, or wait: the clocks are stopped.
claim-overdue = { $name } has run out of days. You may claim the game, or wait.
claim-overdue-unseen = { $name } has run out of days, and may not have seen your last action. You may claim the game, or wait.
claim-game = Claim the game

## While the game is not on show. $name is the friend's.

notify-your-turn = { $name } has played. It is your turn.
notify-over = Your game with { $name } is over.
notify-asked = { $name } is waiting for your answer.
notify-rematch = Your rematch with { $name } has begun.
notify-chat = { $name } has written to you.
unseen-your-turn = Your clock is running in the game with { $name }.
unseen-goes-on = Your timed game with { $name } goes on.
unseen-return = Back to the game

## Two copies that differ. $here and $there are the actions that follow the $count that both have.

friend-other-game = Your friend’s browser shows something that is not this game. Yours is unchanged.
friend-differs = You and your friend do not have the same game.
friend-differs-both = { friend-after-shared } you have “{ $here }”, and they have “{ $there }”.
friend-differs-here = { friend-after-shared } you have “{ $here }”, and they have nothing.
friend-differs-there = { friend-after-shared } you have nothing, and they have “{ $there }”.
friend-after-shared =
    { $count ->
        [one] After { $count } action
       *[other] After { $count } actions
    }
friend-differs-advice = Agree which of you gives way.
friend-give-way = Take their version

## Requests. $name is the friend's.

friend-decline = Decline
friend-takeback-asked = { $name } asks to take back their last action.
friend-takeback-allow = Allow it
friend-takeback-sent = You have asked to take back your last action.
friend-declined-takeback = Your friend has declined the takeback.
friend-rematch-asked = { $name } offers a rematch, with the colours swapped.
friend-rematch-asked-handicap = { $name } offers a rematch, with the same colours and handicap.
friend-rematch-accept = Play again
friend-rematch-sent = You have offered a rematch.
friend-rematch-sent-away = You have offered a rematch. Your friend sees the offer if they ask for one too, or open the link below.
friend-declined-rematch = Your friend has declined the rematch.
friend-forecast-asked = { $name } would like you both to see who is ahead.
friend-forecast-accept = Show it
friend-forecast-outdated = Your friend cannot agree to the forecast until they update goChess.

## The chat.

chat-log = Chat
chat-you = You
chat-line = { $name }: { $text }
chat-message = Message
    .placeholder = Say something
chat-send = Send
chat-mute = Mute chat
chat-unmute = Unmute chat
chat-friend-muted = { $name } has muted the chat, and does not get your messages for now.
