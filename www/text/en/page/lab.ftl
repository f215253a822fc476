## The playtest lab, and its form.

lab-title = Playtest lab
lab-form = What to test
lab-about = The computer plays itself under any rules, and the lab reports what happens.
lab-rules = Rules
lab-edit-rules = Edit…
lab-compare = Compare
lab-compare-nothing = Nothing
lab-compare-rules = Other rules
lab-compare-option = Values of an option
lab-compare-phases = What each phase is worth
lab-compare-kinds = One-kind armies
lab-second-rules = Compare with
lab-values = Values
lab-option-and-values = Option and values
# How many to play.
lab-games = Games
lab-games-heading = Games
lab-players = Strength, seed and challenger
lab-nodes = Nodes
lab-level = Level
lab-seed = Seed
lab-about-nodes = Nodes are the positions looked at for each action: more is stronger and slower. The same seed gives the same games.
lab-challenger-level = Challenger’s level
lab-same-level = same
lab-challenger-builds = Challenger builds
# The codes and the word "none" are typed as they stand here.
lab-about-challenger = A challenger takes White and Black by turns against the usual player. Its builds are codes such as FN+Q, or not-FN+Q, or none.
lab-start = Start
lab-stop = Stop
lab-play-more = Play more
lab-open = Open reports…
lab-differs = The report was played with other settings, so games with these cannot be added to it.
lab-use-settings = Use the report’s settings

## A run.

lab-working = Working
lab-games-played = Games played
lab-progress =
    { $total ->
        [one] { $done } of { $total } game
       *[other] { $done } of { $total } games
    }
lab-progress-seconds =
    { $seconds ->
        [one] { lab-progress }, about { $seconds } second left
       *[other] { lab-progress }, about { $seconds } seconds left
    }
lab-progress-minutes =
    { $minutes ->
        [one] { lab-progress }, about { $minutes } minute left
       *[other] { lab-progress }, about { $minutes } minutes left
    }
lab-status-playing = Playing.
lab-status-working = Working.
lab-status-report =
    { $count ->
        [one] The report has { $count } game.
       *[other] The report has { $count } games.
    }

## What can go wrong. $cause is a whole sentence.

lab-bad-number = “{ $field }” must be a whole number from { $min } to { $max }.
lab-stopped = The playtest stopped. { $cause }
lab-bad-file = { $file }: { $cause }
# In the place of a file's name.
lab-stored-report = The stored report
lab-report-changed = Another tab has added to that report, or deleted it. Choose again.
lab-not-stored = This browser would not store a report, so a reload loses it. Save it as JSON.

## The reports that are kept.

lab-archive = Other reports ({ $count })
lab-archive-unnamed = An earlier report
# $over is an option with its values, as typed.
lab-archive-option = { $rules }, by { $over }
lab-archive-phases = { $rules }, by phases
lab-archive-kinds = { $rules }, by kinds
lab-archive-save = Save the report { $title }
lab-archive-delete = Delete the report { $title }
lab-archive-deleted = The report “{ $title }” is deleted.
lab-archive-undelete = Bring it back

## The head of a report.

lab-game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
lab-game-count-each =
    { $count ->
        [one] { $count } game each
       *[other] { $count } games each
    }
lab-save-json = Save JSON
lab-save-csv = Save CSV
lab-results =
    { $draws ->
        [one] White won { $white }, Black won { $black }, and { $draws } was drawn
       *[other] White won { $white }, Black won { $black }, and { $draws } were drawn
    }
lab-conditions =
    { $count ->
        [one] Level { $level } at { $nodes } nodes, seed { $seeds }.
       *[other] Level { $level } at { $nodes } nodes, seeds { $seeds }.
    }
lab-seed-range = { $first } to { $last }
lab-outside-challenger = The challenger is { $name }.
# $builds is the text of the form's field.
lab-challenger = A challenger at level { $level } builds { $builds }.
lab-challenger-in-phase =
    { $phase ->
        [drop] A challenger at level { $level } in the drop phase builds { $builds }.
        [combine] A challenger at level { $level } in the building phase builds { $builds }.
       *[chess] A challenger at level { $level } in the { last-phase } phase builds { $builds }.
    }
lab-start-position = Every game begins from { $position }.
lab-about-intervals = Whiskers and ranges are 95% confidence intervals. They allow for chance, but not for the ways in which people play differently.

## A row of trials that differ in one thing.

lab-trial-kind = { $piece } only
lab-trial-phase =
    { $phase ->
        [drop] Level { $level } in the drops
        [combine] Level { $level } in building
       *[chess] Level { $level } in { last-phase }
    }
lab-sweep-phases = The less that the challenger scores, the more that phase is worth.
lab-sweep-kinds = The best one-kind army comes first. Of so many, one will lead partly by luck.

## The figures, by the keys that the engine gives them.

lab-section-results = Results
lab-figure-white-wins = White wins
lab-figure-black-wins = Black wins
lab-figure-draws = Draws
lab-figure-white-points = White’s points
lab-figure-challenger-points = Challenger’s points
lab-figure-early-mates = Early mates
    .note = A draw is half a point. A mate is early within five turns of { last-phase } or, all at once, before the last drop.
lab-figure-mates-in-ten = Mates within ten turns
lab-figure-mates-in-fifteen = Mates within fifteen turns after grace
lab-figure-more-atoms-wins = The side with more stones wins
    .note = Stones are counted when the drops end. Games with equal numbers are left out.

lab-section-endings = How games end
lab-figure-checkmate = Checkmate
lab-figure-no-king = No king in time
lab-figure-repetition = Repetition
lab-figure-quiet = Too long quiet
lab-figure-material = Nothing to mate with
lab-figure-stalemate = Stalemate
lab-figure-unfinished = Left unfinished

lab-section-lengths = Length in turns
lab-figure-drop-turns = Drops
lab-figure-combine-turns = Building
lab-figure-last-build-turn = Last piece built
lab-figure-turns-before-chess = All before { last-phase }
lab-figure-chess-turns = { last-phase-title }

lab-section-drops = Drops
lab-figure-stones-dropped = Stones a side drops
lab-figure-stones-lost = Stones a side loses
lab-figure-go-captures = Games with a capture
lab-figure-wipe-outs = Wipe-outs
    .note = In a wipe-out, drops capture at least half of one side’s stones.

lab-section-armies = Armies
lab-figure-pieces = Pieces in an army
lab-figure-kinds = Kinds in an army
lab-figure-kinds-in-game = Kinds in both armies
lab-figure-shared-kinds = Kinds that the armies share
lab-figure-commonest-kind = Share of its commonest kind
lab-figure-atoms-left-over = Stones left over
lab-figure-pawns = Pawns a side

lab-section-opening = How { last-phase } opens
lab-figure-opens-with-capture = With a capture
lab-figure-opening-captures = Captures in ten moves
    .note = Those are the first ten moves of { last-phase }, five by each side.

lab-no-value = none
lab-lengths = Games by their turns of { last-phase }
lab-lengths-plot = Length of { last-phase }: { $bars }
lab-no-lengths = no games
# $turns is a number, or a range such as 10–19.
lab-lengths-bar =
    { $count ->
        [one] { $count } game of { $turns } turns
       *[other] { $count } games of { $turns } turns
    }
lab-pieces = Pieces built
lab-about-pieces = How many an army has, on average.
lab-only-kings = Nothing was built but kings.

## The list of a report's games.

lab-trial = Trial
lab-set-of-rules = Set of rules
lab-filters = Games to list
lab-filter-all = All games
lab-filter-white = White wins
lab-filter-black = Black wins
lab-filter-draws = Draws
lab-filter-early-mates = Early mates
lab-filter-captures = Go captures
lab-filter-wipe-outs = Wipe-outs
lab-earlier-games = Earlier games
lab-later-games = Later games
lab-page = { $first }–{ $last } of { $count }
lab-no-games = No such games
lab-game = Game { $index }
lab-game-of-seed = Game { $index } of seed { $seed }
lab-game-unfinished = Left unfinished.
lab-game-length =
    { $turns ->
        [one] { last-phase-title } took { $turns } turn.
       *[other] { last-phase-title } took { $turns } turns.
    }
lab-army = { side }: { $pieces }
lab-challenger-army = { side }, the challenger: { $pieces }
lab-army-pieces = { $count }×{ "\u00A0" }{ $piece }
lab-no-pieces = no pieces
lab-back-to-report = Back to the report
lab-try-moves = Try moves
