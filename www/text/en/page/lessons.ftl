### The lessons. The learner is always White. An exercise has a title and a summary. Each of its
### steps has a task, a text that explains it, a hint, and praise for the right answer.
### A small phone has room for about 80 letters of each, and 35 of a task.

## Five minutes to a first game.

learn-exercise-territory = Claim the board
    .summary = Empty points become stones
learn-step-claim =
    .task = Drop a stone in the middle
    .text = You are White. The two rows at your edge are your home, and yours already.
    .hint = Choose any point where two lines meet, above your two home rows.
    .praise = When the drops end, each point between the homes goes to the nearer side.
learn-step-last-stone =
    .task = Claim more than Black
    .text = This is the last of 34 drops. Small marks show who would get each empty point.
    .hint = The right side is open. Get behind Black’s lone stone.
    .praise = Every point that you claimed is now a stone. More stones, a larger army.

learn-exercise-capture = Surround and capture
    .summary = The one rule from Go
learn-step-capture-one =
    .task = Capture the black stone
    .text = A stone is captured when every line out of it is shut.
    .hint = Three of its sides are shut. Shut the fourth.
    .praise = One stone fewer for Black’s army.
learn-step-capture-two =
    .task = Capture two at once
    .text = Stones joined by a line live or die together.
    .hint = The pair in the middle has one way out. Diagonals do not join stones.
    .praise = Both are gone.
learn-step-save =
    .task = Save your stone
    .text = Black is one drop from capturing it.
    .hint = Join a new stone to it, on its one open side.
    .praise = Together they have three ways out.

learn-exercise-marks = Two kinds of stone
    .summary = Wazirs and ferzes
learn-step-wazir =
    .task = Drop a stone right beside yours
    .text = Where a stone lands decides its mark, and what it can become.
    .hint = Go one step along a line from your stone.
    .praise = Beside one of yours, it is a wazir (+).
learn-step-ferz =
    .task = Now one at a corner of yours
    .text = Go one diagonal step, where no line joins it to them.
    .hint = It must not be above, below or beside a white stone.
    .praise = Any other stone is a ferz (×). Walls make wazirs, and loose shapes ferzes.

learn-exercise-army = Build an army
    .summary = Stones become pieces
learn-step-build-king =
    .task = Choose the King, and build it
    .text = Stones that touch fuse into pieces. The King comes first: one + and one ×.
    .hint = Choose the King in the row of pieces. Then press Build, if that appears.
    .praise = In a game you have eight turns to build.
learn-step-build-rook =
    .task = Build a Rook
    .text = It takes four wazirs (+).
    .hint = Choose the Rook in the row of pieces. Then press Build, if that appears.
    .praise = Wazirs make pieces that move straight.
learn-step-build-bishop =
    .task = Build a Bishop
    .text = It takes four ferzes (×). Corners touch too.
    .hint = Choose the Bishop in the row of pieces. Then press Build, if that appears.
    .praise = A Knight takes one of each, and the Queen four of each.

learn-exercise-mate = Line up, and mate
    .summary = Leftover stones become pawns
learn-step-line-up =
    .task = Pass to begin chess
    .text = Black has passed. Pieces will fall back, and leftover stones become pawns.
    .hint = Press the Pass button.
    .praise = Leftover stones are pawns now, one to a file.
learn-step-first-mate =
    .task = Mate in one
    .text = From here it is chess, without castling.
    .hint = Black’s own pawns shut the king in.
    .praise = Drop, build, mate: you know the whole game.

## Go skills.

learn-exercise-double-atari = Two threats at once
    .summary = The fork of Go
learn-step-double-atari =
    .task = Threaten two stones at once
    .text = A stone with one way out left is “in atari”. Put two in atari.
    .hint = One empty point lies beside both.
    .praise = Black can save only one.
learn-step-take-the-other =
    .task = Capture the other
    .text = It still has one way out.
    .hint = Look below e5.
    .praise = A stone with two ways out is worth watching, on both sides.

learn-exercise-homes = Use your home
    .summary = Black may not drop there
learn-step-drive-home =
    .task = Trap the intruder
    .text = Black may not drop in your two home rows. Leave it no other way out.
    .hint = Shut its way to the middle.
    .praise = It cannot run.
learn-step-take-at-home =
    .task = Capture it
    .text = Its last way out is in your home.
    .hint = Drop right below it.
    .praise = In a game there is no hurry: such a stone can wait for your last drop.
learn-step-run-home =
    .task = Save your stone
    .text = Black is one drop from capturing it.
    .hint = Run towards your home.
    .praise = One way out is enough, if it is in your home: Black can never fill it.

learn-exercise-ko = Forbidden points
    .summary = Suicide and ko
learn-step-suicide =
    .task = Try the ringed point
    .text = Black surrounds it on every side.
    .hint = Drop a stone on d5.
    .praise = Refused! A new stone needs a way out, unless it captures.
learn-step-ko =
    .task = Try to take back
    .text = Black’s stone on e5 has just captured yours, on the ringed point.
    .hint = Drop a stone on d5.
    .praise = Refused! It could go on for ever.
learn-step-ko-elsewhere =
    .task = Drop elsewhere first
    .text = This is a ko: you must wait one turn.
    .hint = Any other point will do.
    .praise = Black has left the ko open.
learn-step-ko-retake =
    .task = Now take back
    .text = One turn has passed.
    .hint = Drop a stone on d5.
    .praise = Now it is Black who must wait.

## Draft.

learn-exercise-shared-caps = One of each
    .summary = Build it before your opponent
learn-step-pick-first =
    .task = Build the only Rook
    .text = In Draft there is one of each piece between you, and Black wants it too.
    .hint = Choose the Rook in the list. Here it costs five wazirs.
    .praise = Yours. But Black takes the Bishop.
learn-step-pick-second =
    .task = Build from all three ferzes
    .text = One other piece costs the same as a Bishop.
    .hint = Choose the Shaman, with the pointed hat, in the list.
    .praise = Look at your opponent’s stones, and build first what you both want.

learn-exercise-legs = Two-leg pieces
    .summary = Steps and jumps
learn-step-jump =
    .task = Take the Knight
    .text = Most new pieces step one square or jump two. A jump clears anything.
    .hint = Jump straight over your own pawn.
    .praise = No wall stops a jump. The Elephant does the same diagonally.
learn-step-step-and-jump =
    .task = Take the Rook
    .text = A Hero can step and jump in one move. Those are its two legs.
    .hint = Choose the Hero, then the Rook. It steps to e4 and jumps from there.
    .praise = A step to an empty square, then a jump. The Shaman does so diagonally.
learn-step-two-jumps =
    .task = Take the Rook
    .text = A Lightning Warmachine can even jump twice.
    .hint = It lands on e5, and jumps again.
    .praise = To stop it, fill the square between its legs.

## Joyce's 19×19 game.

learn-exercise-pairs = Pairs and home
    .summary = Two stones a turn
learn-step-pair-away =
    .task = Drop a stone in the middle
    .text = Here a turn is two stones, and empty points count for nothing.
    .hint = Anywhere between the two homes.
    .praise = That is the first of your pair.
learn-step-pair-home =
    .task = Drop the second at home
    .text = One of each pair must go in your home rows.
    .hint = Any point in the two lowest rows.
    .praise = One away and one at home, in either order.
learn-step-pair-trap =
    .task = Trap the intruder
    .text = It has two ways out, and you have two stones.
    .hint = Shut either open side of the stone on d3.
    .praise = One way out is left.
learn-step-pair-capture =
    .task = Finish the capture
    .text = It is still your turn.
    .hint = Fill the last empty point next to d3.
    .praise = With pairs, two ways out are not enough. Watch your own stones too.

learn-exercise-king = Build your king
    .summary = From stones that stand apart
learn-step-gather =
    .task = Move them together
    .text = Only stones that touch fuse. A wazir steps straight, a ferz diagonally.
    .hint = Either stone can step to c2.
    .praise = Now they touch.
learn-step-place-king =
    .task = Build your King
    .text = Choose it in the list, then its square.
    .hint = It may stand on either stone’s square, and stays there until chess.
    .praise = Build it early: with no king when building ends, you lose.

learn-exercise-truce = The truce
    .summary = Chess without a line-up
learn-step-truce =
    .task = Try to attack the king
    .text = You are still building. Move your Rook along the arrow.
    .hint = Choose the Rook, then d2, though it has no dot.
    .praise = Refused! A truce protects the kings.
learn-step-aim =
    .task = Aim at the Knight instead
    .text = Pieces may move within their own half.
    .hint = Put the Rook on the Knight’s file.
    .praise = Your Rook is ready. Black passes.
learn-step-begin-chess =
    .task = Pass to begin chess
    .text = Two passes in a row end the building.
    .hint = Press the Pass button.
    .praise = Nothing lines up, and loose stones leave.
learn-step-strike =
    .task = Take the Knight
    .text = For five turns you may capture, but not check.
    .hint = Your Rook is already aiming at it.
    .praise = Before you pass, look at what the enemy is aiming at.

learn-exercise-bent = Bent pieces
    .summary = They turn between their legs
learn-step-turn =
    .task = Take one of the Rooks
    .text = A Bent Hero steps and jumps, and may turn in between on an empty square.
    .hint = Your own pieces shut both ways to e4. Jump to c5, and turn.
    .praise = It turned on c5, the one open way.
learn-step-block =
    .task = Block the check
    .text = Black’s Bent Hero attacks your king. Fill the square where it turns.
    .hint = It jumps to e1, then steps to your king. Get there first.
    .praise = With no empty square to turn on, it cannot get through.

## goShogi.

learn-exercise-hands = Hands
    .summary = Captured pieces change sides
learn-step-take-gold =
    .task = Take the Gold General
    .text = A shogi piece points at its opponent. Yours point up.
    .hint = The Silver General steps diagonally.
    .praise = It lies on your stand now, and is yours.
learn-step-drop-gold =
    .task = Drop it, and mate
    .text = Choose it on your stand, then an empty square.
    .hint = Right before the king, where your pawn guards it.
    .praise = A gold on the king’s head: the oldest mate in shogi.
learn-step-drop-knight =
    .task = Fork king and Rook
    .text = This Knight jumps only forward.
    .hint = Drop it two ranks below them, on the file between.
    .praise = From hand, a piece strikes anywhere at once.

learn-exercise-promotion = Promotion
    .summary = Pieces turn red
learn-step-promote-pawn =
    .task = Promote the pawn
    .text = A move that begins or ends in your opponent’s home may promote.
    .hint = One step forward, then choose the Tokin.
    .praise = It moves as a Gold General now. If taken, it is a pawn again.
learn-step-promote-rook =
    .task = Promote the Rook
    .text = A Dragon King is a Rook that also steps diagonally.
    .hint = Straight up the file.
    .praise = Rook, Bishop and pawn lose nothing by promoting.

learn-exercise-pawn-rules = The pawn rules
    .summary = Where a pawn may not be dropped
learn-step-two-pawns =
    .task = Try to attack the Bishop
    .text = Drop your pawn on the ringed square.
    .hint = Choose the pawn on your stand, then c4, though it has no dot.
    .praise = Refused! Only one plain pawn to a file.
learn-step-free-file =
    .task = Attack the Knight instead
    .text = You have no pawn on its file.
    .hint = A pawn captures straight ahead.
    .praise = That file was free.
learn-step-pawn-mate =
    .task = Try to mate with the pawn
    .text = The king has nowhere to go. Drop your pawn on the ringed square.
    .hint = Choose the pawn on your stand, then g6.
    .praise = Refused! A dropped pawn may not mate.
learn-step-lance-mate =
    .task = Mate with the Lance
    .text = Any other piece may be dropped to mate.
    .hint = Put it where the pawn may not go.
    .praise = Checkmate. You know goShogi.
