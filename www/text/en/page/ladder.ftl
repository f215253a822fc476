## The ladder. Its opponents are the computer's levels, as characters made of stone.

ladder-title = Ladder
ladder-opponents = Opponents
# $style is the name of a style, such as Fighter.
ladder-facts = Level { $level } · { $style } · { $rating }
ladder-play = Play { $name }
ladder-meet = Meet { $name }
ladder-beaten = Beaten
ladder-next = Next
ladder-new-pieces =
    { $count ->
        [one] A new piece, for either side
       *[other] New pieces, for either side
    }
ladder-rated = Any win climbs the ladder. The game is also rated, unless you use a hint, Undo or a ready army, or let the computer play for you.
ladder-own-rating = Your rating is about { $rating }.
# The name of a rung's rules. $preset is Starter or Draft.
ladder-rules-title = { $preset } with { $name }’s pieces

ladder-rung-1 = Pebble rolled in from the beach this morning, and is happy just to play. It leaves its pieces lying about.
    .game = The game is Starter, with the pieces of a chess set.
ladder-rung-2 = Chalk picks a fight with every stone you drop. It takes whatever you leave, but seldom looks at what you threaten.
    .game = The game is Starter, with two more pieces.
ladder-rung-3 = Slate stays under its own roof, and builds one of everything. It checks your next move, most of the time.
    .game = The game is Starter, with Chalk’s pieces and three more.
ladder-rung-4 = Flint strikes sparks with pieces that leap, and scorns those that slide. It loves a fork, and falls for them too.
    .game = The game is Starter, with Slate’s pieces and two more.
ladder-rung-5 = Marble wears a crown, and will not suffer another. It marches on your king and seldom blunders, so you will need a plan.
    .game = The game is Starter, with Flint’s pieces and two more.
ladder-rung-6 = Granite builds a few pieces, as heavy as itself. Leave one of yours loose, and it is gone.
    .game = The game is Draft: 9×9, with one of each piece between you, and new costs.
ladder-rung-7 = Jade never slides where it can pounce, and it looks several moves ahead before it does.
    .game = The game is Draft, with two more pieces.
ladder-rung-8 = Diamond has no habits and no mercy. Nothing on the ladder is harder.
    .game = The game is Draft, with Jade’s pieces and two more.

## The rating, at the table.

# A rating that rests on few games.
rating-provisional = { $rating }?
rating-rated = This game is rated. Your rating is about { $rating }.
rating-rises = Your rating rises by { $points }, to { $rating }.
rating-falls = Your rating falls by { $points }, to { $rating }.
rating-stays = Your rating stays at { $rating }.
rating-played-on = Only the first ending of this game counts for your rating.
rating-not-chess = Ratings in goChess cannot be compared with ratings in chess.
rating-unrated = Unrated
rating-unrated-hint = Unrated: you had a hint.
rating-unrated-takeback = Unrated: you took an action back.
rating-unrated-delegation = Unrated: the computer played for you.
rating-unrated-armies = Unrated: you opened Ready armies.
rating-unrated-analysis = Unrated: the game was analysed before its end.
rating-unrated-seats = Unrated: the players were changed.
rating-unrated-elsewhere = Unrated: this game was partly played elsewhere, or before there were ratings.
rating-unrated-handicap = Unrated: this game has a handicap.
rating-unrated-position = Unrated: this game did not begin on an empty board.
rating-unrated-rules = Unrated: only the ladder counts, and Starter or Draft against the Classic style.

## The page of progress.

progress-title = Progress
progress-unsaved = Your results hold for this visit only. { $reason }
progress-kept = Your progress is kept in this browser and in its backups, even if you delete the games.
progress-game-rating = Rating in games
progress-rated-games =
    { $count ->
        [0] You have not finished a rated game yet.
        [one] After { $count } rated game.
       *[other] After { $count } rated games.
    }
progress-puzzle-rating = Rating in puzzles
progress-puzzles-solved =
    { $tried ->
        [0] You have not tried a puzzle yet.
       *[other] Solved at the first try: { $solved } of { $tried }.
    }
progress-to-puzzles = Solve puzzles
progress-provisional = The question mark goes once it has settled.
progress-graph = The rating went from { $first } to { $last }. Its highest was { $best }.
progress-results = Against the computer
progress-tally = { $won } won, { $drawn } drawn, { $lost } lost
progress-game-won = Won against { $name }
progress-game-drawn = Drew with { $name }
progress-game-lost = Lost to { $name }
progress-phases = Phase by phase
progress-phase-drop = Drops
    .measure = Who ended with more stones
progress-phase-combine = Building
    .measure = Who built the stronger army
progress-phase-chess = Chess
    .measure = Who took more material
progress-pieces = Your best pieces
    .about = Your score in the games in which you had each.
progress-piece =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $captures ->
        [one] { $captures } capture
       *[other] { $captures } captures
    }
