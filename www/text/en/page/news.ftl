## Cards beside the board. $reason is a sentence that says what went wrong.

news-dismiss = Dismiss
news-bad-link = That link cannot be opened. { $reason }
news-not-opened = That cannot be opened. { $reason }
news-friends-not-loaded = Online play could not be loaded. Check your network, and reload the page.
news-settings-unsaved = Your settings hold for this visit only. { $reason }
news-unsaved = This game is not being saved, and lasts only as long as this tab. { $reason }
news-deleted = You have deleted this game. It is saved again only if you play on.
news-keep-deleted = Keep it after all
news-back-up = Back up all
news-from-safari = Games that you played in Safari do not come here by themselves. Choose Back up all under My games there, and restore that file here.
news-restore = Restore a backup
news-update = A new version of goChess is ready. Your game stays as it is.
news-update-now = Update
news-review-live = An online game can be reviewed once it is over.
news-review-empty = Nothing has been played yet, so there is nothing to review.
news-merged-version = Another version of this game was merged with it.
news-merged-file = The file was merged with your game.
news-see-set-aside = See what is set aside

## A game that has just been opened. $source is "link" or "file".

news-from-friend = A friend has sent this game. You play { side }.
news-finished-from-friend = A friend has sent this finished game.
# $black and $white are the players’ names.
news-game-between = This is a game between { $black } and { $white }.
news-behind =
    This game has gone { $count ->
        [one] { $count } action
       *[other] { $count } actions
    } further than that { $source ->
        [file] file
       *[link] link
    }.
news-show-as-it-was = Show it as it was
news-another-game = It is another game
news-aside =
    That { $source ->
        [file] file
       *[link] link
    } has actions that are not in your game. They are on show as a variation, and your game is as it was.
news-go-on-from =
    { $source ->
        [file] Go on from the file
       *[link] Go on from the link
    }

## A game by link, after the player's turn.

reply-over = The game is over.
reply-draw-offered = You have offered a draw.
reply-opponent-begins = Your opponent begins.
reply-turn-done = Your turn is done.
reply-send = Send this link to your opponent.
reply-draw-declined = You have declined the draw.
reply-by-link = You send each other links by hand.
reply-go-online = Play online
link-share = Share…
reply-link = Reply link
reply-copy = Copy reply link
