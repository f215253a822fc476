## In a sentence about a player, $who is "you" or "other", and $name is the other's name or side.

## The players' bars.

player-you = You
player-edit = { $name }: change the name, or who plays
player-level =
    { $style ->
       *[classic] Level { $level }
        [fighter] Fighter { $level }
        [builder] Builder { $level }
        [cavalry] Cavalry { $level }
        [giants] Giants { $level }
    }
player-captures =
    { $count ->
        [one] { $count } capture
       *[other] { $count } captures
    }
player-taken = Taken: { $pieces }
player-lead =
    { $pawns ->
        [one] Ahead by about a pawn
       *[other] Ahead by about { $pawns } pawns
    }

## The headline of the prompt. $standing is another headline.

headline-turn =
    { $who ->
        [you] Your turn
       *[other] { $name } to play
    }
headline-check =
    { $who ->
        [you] You are in check
       *[other] { $name } is in check
    }
headline-what-if = What if: { $standing }
headline-variation = Variation: { $standing }
headline-drops-over = The drops are over
headline-chess-begins = { last-phase-title } begins

## What is left of a phase.

left-stones =
    { $stones ->
        [one] { $stones } stone left
       *[other] { $stones } stones left
    }
left-turns =
    { $turns ->
        [one] { $turns } turn left
       *[other] { $turns } turns left
    }
left-stones-or-turns =
    { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    } or { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } left
left-to-build =
    { $turns ->
        [one] { $turns } turn left to build
       *[other] { $turns } turns left to build
    }
left-until-passes = Until both pass

## What to do now. $home is "closed" if the opponent's home takes no stones.

task-drop-single =
    { $home ->
        [closed] Drop a stone, anywhere outside your opponent’s home.
       *[open] Drop a stone.
    }
task-drop-first = Drop two stones, at least one in your home rows.
task-drop-second =
    { $home ->
        [closed] One more stone, anywhere outside your opponent’s home.
       *[open] One more stone, anywhere.
    }
task-drop-second-home = One more stone, in your home rows.
task-drop-extra = Drop a handicap stone. It will still be your turn.
task-drop-or-move = Drop a stone on an empty point, or move or build a piece.
task-build =
    { $king ->
        [missing] Choose your King: it is built first.
       *[built] Choose a piece to build, or pass.
    }
task-build-or-army =
    { $king ->
        [missing] Press { armies-open }, or choose your King to build piece by piece.
       *[built] Press { armies-open }, or choose pieces one by one.
    }
task-planner-armies = Take an army, and it is built for you.
task-planner-draft = Take pieces out or add others, then press { draft-build }.
task-spent = Nothing more can be built. Pass to go on.
task-spent-or-move = Nothing can be built now. Move stones together, or pass.
task-move = Move a piece.
task-move-or-hand = Move a piece, or drop one from your hand.
task-move-or-build = Move a piece, or build one.
task-check = Save your king from { $attackers }.
task-check-or-drop = Save your king from { $attackers }, with a move or a drop.
task-tap-again = Tap { $square } again to play it.
task-promote =
    { $game ->
        [shogi] Promote it, or leave it as it is.
       *[chess] Choose what your pawn becomes.
    }
task-place-from-hand = Choose a dot for the { $piece }.
task-place = Choose a marked square for your { $piece }.
task-confirm-build = Press { palette-build } to make the { $piece } from the marked stones.
task-choose-site = Choose a ringed stone for the { $piece } to stand on. Hatched squares will be attacked.
task-empty-pool = Pick results until the pool is empty.
task-choose-result = Choose what these become, or add more.
task-move-or-chain = Choose a dot to move, or more stones to build with.
task-move-or-stack = Choose a dot to move, or a ringed stone to stack on it.
task-await-link = Waiting for { $name }’s link.
task-await-friend = Waiting for { $name }.
task-paused = Paused.
task-paused-clocks = Paused. The clocks are stopped.
task-computer-stopped = The computer has stopped.
task-thinking = The computer is thinking…
task-following-army =
    { $who ->
        [you] Your army is being built.
       *[other] { $name }’s army is being built.
    }
task-following-formation =
    { $who ->
        [you] You follow a formation.
       *[other] { $name } follows a formation.
    }
task-passing = { side } has finished, and passes.
task-start = The start of the game.
task-variation-only = That holds in this variation only.
task-may-play-on = { side } can still play on.

## Warnings under the task.

alert-retaliation = A stone may retaliate on { $square }: now or never.
alert-stones-leave = Stones left loose will leave when { last-phase } begins.
alert-grace =
    { $turns ->
        [one] Grace: no check may be given on this turn.
       *[other] Grace: no check may be given for { $turns } more turns.
    }
alert-king-needs =
    { $who ->
        [you] You still need { $stones } for a king, or you lose.
       *[other] { $name } still needs { $stones } for a king, or loses.
    }
alert-how-wazir = A stone dropped beside one of yours is a wazir.
alert-how-ferz = A stone dropped on its own is a ferz.
alert-king-before-drops-end =
    { $who ->
        [you] You must build a king before the drops end, or lose.
       *[other] { $name } must build a king before the drops end, or lose.
    }
alert-king-within =
    { $who ->
        [you] You
       *[other] { $name }
    } must build a king { $turns ->
        [one] within { $turns } turn
       *[other] within { $turns } turns
    }, or lose.

## Who won each phase, and the game. A point is a pawn's worth.

story-go =
    { $who ->
        [you] You won the Go, with { $more } stones to { $less }.
       *[other] { $name } won the Go, with { $more } stones to { $less }.
    }
    .level = The Go ended level, with { $each } stones each.
story-armies =
    { $who ->
        [you] You built the stronger army, by about { $more } points to { $less }.
       *[other] { $name } built the stronger army, by about { $more } points to { $less }.
    }
    .level = The armies were level, at about { $each } points each.
story-chess =
    In { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } of { last-phase }, { $who ->
        [you] you
       *[other] { $name }
    } took { $taken ->
        [one] { $taken } piece
       *[other] { $taken } pieces
    } and lost { $lost }.
story-won =
    { $who ->
        [you] You won
       *[other] { $name } wins
    }
story-you-lost = You lost

## Around the prompt.

status-result = Result
status-thinking = Thinking
status-depth = Depth { $depth }
status-pinch = Pinch the board to zoom in.
hint-ask = Hint
hint-thinking = Thinking…
# $action is a sentence: "White dropped a stone on c3."
hint-action = In the computer’s line: { $action }
hint-play = Play it
hint-failed = The computer cannot help. { $why }

button-continue = Continue
button-pass = Pass
button-skip-stone = Skip this stone
button-pass-drops = Pass, and end the drops
button-pass-building = Pass, and begin { last-phase }
button-open-palette = Build a piece
button-keep-passing = Keep passing
button-do-phase = Do this phase for me
button-play-on = Play on for me
button-take-over =
    { $who ->
        [you] Let me play again
       *[other] Let { $name } play again
    }
button-play-square = Play { $square }
button-pause = Pause
button-resume = Resume
button-rematch = Rematch
button-review = Review
button-next-action = Next
button-latest = Back to the game
button-play-from-here = Play from here
button-delete-variation = Delete variation
button-leave-line = Leave this line
button-keep-line = Keep as a variation

control-undo = Undo
control-redo = Redo
control-draw = Offer a draw
control-resign = Resign

area-choices = Choices
area-lists = Moves and pieces
tab-moves = Moves
tab-pieces = Pieces
tab-position = Position
position-empty = Nothing on the board.

typing-label = Type an action
typing-examples = { $drop } drops, { $move } moves, { $build } builds, { $pass } passes. Chess takes { $short } too.
typing-not-your-turn = It is not your turn.

## What waits for an answer.

request-failure = The computer cannot play. { $why }
request-try-again = Try again
request-draw = { side } offers a draw.
request-agree = Agree a draw
request-play-on = Play on
request-draw-declined = { $name } would rather play on.
request-deleted = The variation is deleted.
request-restore = Restore it
request-plan-go-on = Go on
request-plan-dismiss = Put the plan away

## Questions over the board.

question-label = Question
question-keep-playing = Keep playing
question-think-again = Think again
question-pass-loses = If you pass now, the phase ends and you lose: you cannot show a king.
question-pass-draws = If you pass now, the phase ends with no king on either side, and the game is drawn.
question-pass-at-opponents-mercy = If you pass and your opponent passes too, the phase ends before you can have a king.
question-pass-anyway = Pass anyway
question-resign = Resign this game for { side }?
question-other-resigns = { side } gives up instead
question-begin = Begin { last-phase }
question-begins = This begins { last-phase }, and { side } moves first.
question-mate =
    { $turns ->
        [one] { side } could then force mate in { $turns } turn.
       *[other] { side } could then force mate in { $turns } turns.
    }
your-piece-on-square = your { $piece } on { $square }
question-hanging = That would leave { $pieces } hanging.
    .line-up = That would leave { $pieces } hanging once the armies line up.
question-many-hanging = That would leave { $count } of your pieces hanging.
    .line-up = That would leave { $count } of your pieces hanging once the armies line up.
keyboard-title = Keyboard
promotion-label = Promotion
promotion-title =
    { $game ->
        [shogi] Promote?
       *[chess] Promote to
    }

## For screen readers.

spoken-log = Actions
spoken-taken-back =
    { $count ->
        [one] { $count } action taken back.
       *[other] { $count } actions taken back.
    }
spoken-selected = Selected: { $squares }.
spoken-moves = Moves to { $squares }.
spoken-cannot-move = It cannot move.
# A choice, after the number of its key.
spoken-choice = { $key }, { $piece }.
spoken-builds = Builds: { $choices }
spoken-squares = Squares: { $squares }.
spoken-from-hand =
    { $count ->
        [one] { $piece } from hand. It may go on { $count } square.
       *[other] { $piece } from hand. It may go on { $count } squares.
    }
