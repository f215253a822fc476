## Why something could not be stored. Each follows a sentence that says what.

storage-full = This browser’s storage is full.
storage-blocked = This browser blocks storage.
storage-taken-over = A later version of goChess has taken it over.
safari-note = Safari clears what a site has stored after seven days without a visit, unless the site is on the Home Screen or in the Dock. There it starts empty, so back up in Safari first, and then restore the backup there.

## A game that could not be saved.

unsaved-title = This game is not saved
# $reason is one of the sentences above.
unsaved-text = It could not be saved. { $reason } If you leave it, you will find it under My games, but only until this tab is closed.
unsaved-download = Save it as a file
unsaved-leave = Leave it
unsaved-stay = Stay in it

## A saved game in a list.

summary-title = { $rules }: { $white } – { $black }
summary-turn = { side } to play
summary-own-turn = Your turn
summary-actions =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
summary-newer = A game from a later version
    .detail = Update goChess to open it.
summary-damaged = A damaged game
    .detail = It cannot be read, but you can save what is left of it.

## My games.

my-games-title = My games
my-games-none = No games yet.
my-games-no-others = No other games yet.
my-games-unsaved = Not saved: it lasts only as long as this tab.
my-games-set-aside = { $count } set aside
my-games-save = Save as a file
my-games-ask-delete = Delete…
my-games-delete = Delete
my-games-keep = Keep
my-games-note = Games save themselves after every change, in this browser only.
my-games-persistent = It has agreed to keep them when it runs short of room.
my-games-not-persistent = It may clear them when it runs short of room.
my-games-backup-note = A backup holds all your games, studies, rule sets, formations and progress. It holds your seats in online games too, so keep it to yourself.
my-games-persist = Ask the browser to keep them
my-games-restore = Restore a backup…
my-games-back-up = Back up all
list-show-more = Show more
dialog-done = Done

## Restoring a backup. $things lists the four counts that follow.

backup-newer = This backup comes from a later version. Update goChess to open it.
backup-damaged = This is not a goChess backup, or it is damaged.
backup-restored = Restored { $things }.
backup-restored-part = Restored { $things }, but storage would not take { $left } more. Keep the file.
backup-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
backup-rule-sets =
    { $count ->
        [one] { $count } rule set
       *[other] { $count } rule sets
    }
backup-formations =
    { $count ->
        [one] { $count } formation
       *[other] { $count } formations
    }
backup-studies =
    { $count ->
        [one] { $count } study
       *[other] { $count } studies
    }
backup-results =
    { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
backup-merged =
    { $count ->
        [one] { $count } game was merged with the version here.
       *[other] { $count } games were merged with the version here.
    }
backup-set-aside =
    { $count ->
        [one] In { $count } game, older details are set aside, and can be put back.
       *[other] In { $count } games, older details are set aside, and can be put back.
    }
# $mark is added to the stored name, and is the same in every language.
backup-name-taken = “{ $name }” was taken, so the backup’s is marked “{ $mark }”.
backup-where = The games are under My games.

## What gave way when two versions of a game were merged.

set-aside-title = Set aside
set-aside-none = Nothing is set aside.
set-aside-note = These gave way when two versions of this game were merged. If you put one back, what it replaces is set aside in turn.
# $fields lists set-aside-field messages.
set-aside-news = The newer is kept, and the older set aside, for { $fields }.
set-aside-more = { $count } more
set-aside-now = Now: { $value }
set-aside-now-nothing = Now: nothing
set-aside-put-back = Put back
set-aside-discard = Discard
set-aside-position-gone = That position is no longer in the game. Play to it again first.

## What was set aside: inside a sentence, and as a heading.

set-aside-field-seats = the players
    .heading = The players
set-aside-field-clock = the clock times
    .heading = The clock times
set-aside-field-name = { side }’s name
    .heading = { side }’s name
set-aside-field-tag = the tag { $name }
    .heading = The tag { $name }
set-aside-field-prose = the comment { set-aside-place }
    .heading = The comment { set-aside-place }
set-aside-field-arrows = the arrows { set-aside-place }
    .heading = The arrows { set-aside-place }
set-aside-field-marks = the rings { set-aside-place }
    .heading = The rings { set-aside-place }
set-aside-field-labels = the labels { set-aside-place }
    .heading = The labels { set-aside-place }
set-aside-field-reach = the reach { set-aside-place }
    .heading = The reach { set-aside-place }
set-aside-field-crop = the crop { set-aside-place }
    .heading = The crop { set-aside-place }
set-aside-field-caption = the caption { set-aside-place }
    .heading = The caption { set-aside-place }
set-aside-place =
    { $length ->
        [0] at the start
       *[other] after action { $length } ({ $action })
    }

## What it was.

set-aside-text = “{ $text }”
set-aside-seat-human = { side }: at this screen.
set-aside-seat-link = { side }: a friend by link.
set-aside-seat-live = { side }: a friend, online.
set-aside-computer = { side }: the computer at level { $level }, in the style { $style }.
set-aside-times =
    { $count ->
        [one] The times of { $count } action.
       *[other] The times of { $count } actions.
    }
