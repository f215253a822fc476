## The list of puzzles. A $rating is its digits, as text.

puzzle-title = Puzzles
puzzle-loading = Loading the puzzles…
puzzle-not-loaded = The puzzles could not be loaded. Check your connection.
puzzle-load-again = Try again
puzzle-missing = There is no puzzle at this address. One from a player’s own games opens only in that player’s browser.
puzzle-start = Solve puzzles
puzzle-intro = Puzzles from every phase, chosen to suit you.
puzzle-tally = You solved { $solved } of { $tried } at the first attempt.
puzzle-rating-note = This is not a chess rating.
puzzle-rating = Puzzle rating
puzzle-rating-settled = { $rating }
# The question mark says that it rests on only a few puzzles.
puzzle-rating-provisional = { $rating }?
puzzle-change-up = +{ $points }
puzzle-change-down = −{ $points }
puzzle-daily = Daily puzzle
    .about = The same for everyone
puzzle-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
puzzle-again = Second chances
    .none = A puzzle that you miss comes back here.
    .due =
        { $count ->
            [one] { $count } puzzle that you missed is back.
           *[other] { $count } puzzles that you missed are back.
        }
    .later =
        { $days ->
            [1] None today. The next comes back tomorrow.
           *[other] None today. The next comes back in { $days } days.
        }
puzzle-personal = From your games
    .about = Review a game, and try one of your mistakes again. It is then kept here as a puzzle.
puzzle-learned = You have learned this one.
puzzle-delete = Delete the puzzle of { $date }
puzzle-deleted = The puzzle is deleted.
puzzle-undelete = Undo
# How many of a theme's puzzles the player has tried.
puzzle-tried = { $tried }/{ $count }
puzzle-section-drops = The drops
puzzle-section-building = Building
puzzle-section-mates = Mates
puzzle-section-tactics = Tactics
puzzle-section-by-piece = By piece
puzzle-section-by-shogi-piece = By shogi piece

## The themes.

puzzle-theme-drops = Drops
    .about = Any puzzle with stones.
puzzle-theme-capture = Capture
    .about = Fill a group’s last way out.
puzzle-theme-ladder = Ladder
    .about = Each stone leaves the group just one way out.
puzzle-theme-double-atari = Double threat
    .about = One stone threatens two groups.
puzzle-theme-save = Save
    .about = Rescue a group in danger.
puzzle-theme-cut = Cut
    .about = One stone keeps two groups apart.
puzzle-theme-largest-point = Largest point
    .about = Find the point that is worth the most.
puzzle-theme-building = Building
    .about = Any puzzle about making pieces.
puzzle-theme-army = Make this army
    .about = Share the stones out, so that every piece gets its own.
puzzle-theme-deny = Get there first
    .about = Take the piece that the opponent needs.
puzzle-theme-mate = Mate
    .about = Of any length.
puzzle-theme-mate-in-1 = Mate in 1
    .about = End it at once.
puzzle-theme-mate-in-2 = Mate in 2
    .about = One move, and every defence loses.
puzzle-theme-mate-in-3 = Mate in 3
    .about = See three moves ahead.
puzzle-theme-chess = Chess
    .about = Any puzzle with the armies on the board.
puzzle-theme-shogi = Shogi
    .about = Any puzzle with the pieces of goShogi.
puzzle-theme-material = Win material
    .about = Come out of it with more.
puzzle-theme-fork = Fork
    .about = One piece attacks two at once.
puzzle-theme-skewer = Skewer
    .about = A piece must step aside, and the one behind it falls.
puzzle-theme-discovered-attack = Discovered attack
    .about = One piece moves, and opens the way for another.
puzzle-theme-sacrifice = Sacrifice
    .about = A piece is given up for something greater.
puzzle-theme-quiet-move = Quiet move
    .about = The key looks harmless, but cannot be met.
puzzle-theme-promotion = Promotion
    .about = A promotion decides it.
puzzle-theme-from-hand = From the hand
    .about = A captured piece comes back.
puzzle-theme-fairy-piece = Fairy piece
    .about = A piece that chess lacks does the work.

## What a puzzle asks. $side solves it, and has $turns turns. $pieces and $squares are lists, and
## $marked counts the squares.

puzzle-goal-mate =
    .task = Mate in { $turns }
    .text = { side } to move.
puzzle-goal-material =
    .task = Win material
    .text = { side } to move. Find the one way to gain the most.
puzzle-goal-capture =
    .task =
        { $turns ->
            [one] Capture with one stone
           *[other] Capture within { $turns } stones
        }
    .text =
        { $marked ->
            [one] { side } to drop. Take the ringed stone, on { $squares }.
           *[other] { side } to drop. Take any of the ringed stones: { $squares }.
        }
puzzle-goal-save =
    .task =
        { $marked ->
            [one] Save your stone
           *[other] Save your stones
        }
    .text =
        { $marked ->
            [one] { side } to drop. The ringed stone on { $squares } is in danger.
           *[other] { side } to drop. The ringed stones are in danger: { $squares }.
        }
puzzle-goal-point =
    .task = Find the best point
    .text = { side } to drop. One point is worth clearly more than any other.
puzzle-goal-army =
    .task = Make this army
    .text = Share { side }’s loose stones among these pieces, in any order.
puzzle-goal-deny =
    .task = Get there first
    .text = As { side }, build the largest piece that your opponent could build next. Only one of you can have it.
puzzle-goal-better =
    .task = Do better than in the game
    .text = { side } to play. You went wrong here.

## An open puzzle.

puzzle-all = All puzzles
puzzle-status-rated = Rated
puzzle-status-unrated = Not rated
puzzle-status-repeat = Tried before, so not rated
puzzle-recent = Your last results
    .open = Open this puzzle again
puzzle-solution = Solution
puzzle-skip = Skip
puzzle-right = That is right. Go on.
puzzle-ending-solved = Solved
puzzle-ending-hinted = Solved with a hint
puzzle-ending-failed = Solved in the end
puzzle-ending-shown = The solution
puzzle-next = Next puzzle
puzzle-returns =
    { $days ->
        [0] It is due today.
        [1] It comes back tomorrow.
       *[other] It comes back in { $days } days.
    }
# $themes is a list of their names.
puzzle-about = Difficulty { $rating }. { $themes }.
puzzle-address = This puzzle’s address
puzzle-copy = Copy link
# $verdict is a heading, without a full stop.
puzzle-spoken-ending = { $verdict }.
puzzle-spoken-rating = Your puzzle rating is { $rating }, a change of { $change }.

## The first hint.

puzzle-nudge-move = Look at the { $piece } on { $square }.
puzzle-nudge-hand = Use the { $piece } in your hand.
puzzle-nudge-army = Begin with the { $piece }.
puzzle-nudge-build = The piece is made of { $stones } stones.
# $file is a letter.
puzzle-nudge-drop = Look along the { $file }-file.
puzzle-nudge-pass = Is there anything left that is worth doing?

## What is wrong with an action. A sentence about the opponent's reply may follow.

puzzle-wrong-gives-up = No need to stop here. Try a hint.
puzzle-wrong-ends = That ends the game without a win.
puzzle-wrong-no-check = That is not check.
puzzle-wrong-only-check = Check, but not mate.
puzzle-wrong-no-mate = That does not force mate in time.
puzzle-wrong-slow = That mates too, but more slowly.
puzzle-wrong-mated = That gets you mated.
puzzle-wrong-no-gain = That misses the chance.
puzzle-wrong-small-gain = There is more to win than that.
puzzle-wrong-point = Another point is worth clearly more.
puzzle-wrong-no-capture = That does not capture a ringed stone.
puzzle-wrong-capture = That does not catch them in time.
puzzle-wrong-save = That does not save them.
puzzle-wrong-no-build = That builds nothing.
puzzle-wrong-piece-army = The { $piece } is not wanted. Begin again.
puzzle-wrong-piece-deny = The { $piece } is not the largest that your opponent could build.
puzzle-wrong-uses-piece = That uses up a finished piece. Begin again, with loose stones alone.
puzzle-wrong-stones = Now the { $lost } cannot be built. Begin again, with other stones.
puzzle-wrong-as-in-game = That is what you played in the game.
puzzle-wrong-better = The review found something clearly better.

## What a backup has restored.

puzzle-backup-attempts =
    { $count ->
        [one] { $count } attempt at a puzzle
       *[other] { $count } attempts at puzzles
    }
puzzle-backup-personal =
    { $count ->
        [one] { $count } puzzle from your games
       *[other] { $count } puzzles from your games
    }
