## Inviting a friend.

invite-title = Play a friend live
invite-text = Send your friend one link. Your browsers then talk to each other directly.
invite-voids = The earlier invitation will no longer work.
invite-create = Create invitation
live-name = Your name
    .placeholder = Optional
    .note = Your friend and any spectators see this name or, without it, the one that your side has under Players.
live-needs-https = Live play needs a page that is served over https, or opened from a file.
live-needs-webrtc = This browser has WebRTC turned off.

## Who learns what. $subject is the message's own .subject, in bold. $servers lists addresses.

privacy-title = Who learns what
privacy-relays = { $subject } introduce the browsers: { $servers }. They see your network address, and when you play.
    .subject = Relays
privacy-public-relays = { $subject } introduce the browsers: five public Nostr relays, run by strangers. They see your network address, and when you play.
    .subject = Relays
privacy-ice = { $subject } find a way between them: { $servers }. They see your address too.
    .subject = STUN and TURN servers
privacy-public-ice = { $subject } find a way between them: those of Google and Cloudflare. They see your address too.
    .subject = STUN servers
privacy-friend = { $subject } learns your address too, as does anyone else who accepts the link.
    .subject = Your friend
privacy-player = { $subject } learns your address too, as does anyone else who accepts the link.
    .subject = The player who invites you
privacy-encrypted = The game and the chat are encrypted from browser to browser. No server can read them.

## The two links.

invitation-title = Invite your friend
invitation-link = Invitation link
invitation-send = Send this link to your friend, and keep this page open. The first to accept it takes the seat.
invitation-return = This link brings your friend back to the game, in the browser in which they played.
invitation-copy = Copy link
invitation-qr = The link as a QR code
invitation-own-disk = This link points at your own disk. Others open it by pasting it into their goChess.
spectators-title = Invite spectators
spectators-link = Spectators’ link
spectators-text = Up to { $max } people can watch by this link while your page is open. They cannot play or see the chat, and they learn your network address.

## Opening an invitation.

invitation-unopenable = That invitation cannot be opened. { $reason }
invitation-newer = It comes from a later version. Update goChess to open it.
invitation-damaged = It is damaged or cut short. Ask for it again.
invitation-own = That is your own invitation. It is for your friend to open, in another browser.
accept-title-play = A friend invites you to play
accept-title-watch = A friend invites you to watch
accept-no-clock = None.
accept-play = Accept
accept-watch = Watch

## Servers. $relay, $stun, $turn and $example are addresses.

servers-title = Servers for live play
servers-relays = Relays
    .note = Nostr relays, for the invitations that you make from now on. Each invitation names its own.
# $none is the word to type.
servers-ice = STUN and TURN
    .note = TURN carries the game where a network forbids a direct connection. “{ $none }” uses no server, which is enough within one network.
servers-hint-site = Empty for this site’s, or { $example }
servers-hint-public = Empty for public ones, or { $example }
servers-save = Save
servers-bad-relay = “{ $text }” is no relay. One looks like { $relay }.
servers-bad-ice = “{ $text }” is no server. They look like { $stun } and { $turn }.
servers-too-many = There may be { $max } relays at most.

## The connection.

live-panel = Live game
live-status-connected = Connected
live-status-watching = Watching live
live-status-waiting = Waiting for your friend…
live-status-seeking = Connecting…
live-status-off = Not connected.
live-clocks-stopped = The clocks are stopped.
live-connect = Connect
live-connect-here = Connect here
live-invitation = Invitation
live-new-invitation = New invitation
live-servers = Servers…
live-by-link = Go on by link
live-stop-watching = Stop watching
live-spectators =
    { $count ->
        [0] Spectators
       *[other] { $count } watching
    }
live-failed = No connection can be made. { $reason }
live-no-relay = No relay can be reached. Check your network, or try other relays in a new invitation. It keeps trying.
live-nobody = Nobody has joined yet. If your friend has accepted, a network may forbid direct connections: another network, or a TURN server, may help.
live-friend-away = No connection to your friend. They must have this game open, and both devices the right time. If so, a network may forbid direct connections: another network, or a TURN server, may help. It keeps trying.
live-elsewhere = This game is connected in another tab.
live-seat-taken = Someone else has taken this seat. Ask your friend for a new invitation, or for the spectators’ link.
live-key-lost = This browser no longer has the key to this live game.

## Two copies that differ. $here and $there are the actions that follow the $count that both have.

live-other-game = Your friend’s browser shows something that is not this game. Yours is unchanged.
live-differs = You and your friend do not have the same game.
live-differs-both = { live-after-shared } you have “{ $here }”, and they have “{ $there }”.
live-differs-here = { live-after-shared } you have “{ $here }”, and they have nothing.
live-differs-there = { live-after-shared } you have nothing, and they have “{ $there }”.
live-after-shared =
    { $count ->
        [one] After { $count } action
       *[other] After { $count } actions
    }
live-differs-advice = Agree which of you gives way.
live-give-way = Take their version

## Requests. $name is the friend's.

live-decline = Decline
live-takeback-asked = { $name } asks to take back their last action.
live-takeback-allow = Allow it
live-takeback-sent = You have asked to take back your last action.
live-declined-takeback = Your friend has declined the takeback.
live-rematch-asked = { $name } offers a rematch, with the colours swapped.
live-rematch-asked-handicap = { $name } offers a rematch, with the same colours and handicap.
live-rematch-accept = Play again
live-rematch-sent = You have offered a rematch.
live-declined-rematch = Your friend has declined the rematch.
live-forecast-asked = { $name } would like you both to see who is ahead.
live-forecast-accept = Show it
live-forecast-outdated = Your friend cannot agree to the forecast until they update goChess.

## The chat.

chat-log = Chat
chat-you = You
chat-line = { $name }: { $text }
chat-message = Message
    .placeholder = Say something
chat-send = Send
chat-mute = Mute chat
chat-unmute = Unmute chat
