## The list of lessons.

learn-title = Learn goChess
learn-leave = Back to the game
learn-start = Start the first lesson
learn-resume = Continue: { $title }
learn-skip = Skip to the game
learn-optional = More, whenever you like
learn-count-done = { $done } of { $count } done
learn-done = Done
learn-example = Watch an example game
    .summary = From the first stone to mate, with comments
learn-credit = Joe Joyce invented goChess. Territory, the line-up, shared caps, the truce, the first turns without check and these small boards are ours, not his.
# $reason is a whole sentence.
learn-unsaved = Your progress holds for this visit only. { $reason }

## The parts of the course. .play is the button that starts the game which a part teaches.

learn-part-first = Five minutes to your first game
    .about = You know chess. Here is the little Go that you need, and how stones become an army.
    .play = Play your first game
learn-part-go = Go skills
    .about = Win more stones, and lose fewer.
    .play = Play Starter
learn-part-draft = Draft
    .about = The game to keep playing: new pieces, and only one of each.
    .play = Play Draft
learn-part-strategy = Strategy
    .about = How to play Starter and Draft well, as measured in the computer’s games.
    .play = Play Draft
learn-part-full = Joyce’s 19×19 game
    .about = Stones in pairs, and armies that fight where they were built.
    .play = Play on 19×19
learn-part-shogi = goShogi
    .about = The stones become shogi pieces.
    .play = Play goShogi
learn-part-tactics = Fairy tactics
    .about = Mates and forks with pieces that chess lacks.
    .play = Play Draft

## An open lesson.

learn-all = All lessons
learn-lesson-number = Lesson { $number } of { $count }
learn-number-of-step = Step { $number } of { $count }
learn-lesson-complete = Lesson complete
learn-hint = Hint
learn-show-me = Show me
learn-pass = Pass
learn-continue = Continue
learn-next = Next: { $title }
learn-how-they-move = How they move

## The answer, once the hint has not helped. $stones is a list of squares.

learn-answer-drop = Drop a stone on { $square }.
learn-answer-hand = Drop the { $piece } on { $square }.
learn-answer-move = Move the { $piece } from { $from } to { $to }.
learn-answer-combine = Build the { $piece } on { $square }, from { $stones }.
learn-answer-pass = Press Pass.

## What is wrong with an attempt. $built, $wanted, $victim and $piece are names of pieces.

learn-wrong-gives-up = No need to stop here. Try a hint.
learn-wrong-allowed = That is allowed. Now try the marked point.
learn-wrong-no-drop = Choose an empty point to drop a stone.
learn-wrong-no-move = This time, move: choose a stone, then a dot.
learn-wrong-no-pass = Your army is ready. Press Pass.
learn-wrong-no-build = Nothing was built. Choose a piece from the list.
learn-wrong-no-capture = That captures nothing. Fill a stone’s last way out.
learn-wrong-own-home = Your two home rows are yours already. Go further out.
learn-wrong-behind = That gives you { $white } stones to Black’s { $black }. Claim more.
learn-wrong-captured = Black fills { $square } and captures it.
learn-wrong-ferz = That is a ferz: no line joins it to your stone.
learn-wrong-wazir = A line joins that one to yours, so it is a wazir. Try a diagonal.
learn-wrong-too-far = That is a ferz, but too far away. Come one diagonal step from your stones.
learn-wrong-one-threat = That does not threaten both. Find the point that they share.
learn-wrong-runs = Black runs to d4. Shut that side first.
learn-wrong-not-middle = That claims less. Try row 4 or 5, away from the edge.
learn-wrong-small-point = There is more to claim in the middle of the open side.
learn-wrong-split = Black drops on c5, and your stones are split.
learn-wrong-joined = Black drops on e5, and its stones are joined.
learn-wrong-slow = That claims less. Get well ahead of Black, on a middle row.
learn-wrong-few-wazirs = That gives you { $count } wazirs. You can have { $wanted }.
learn-wrong-home-first = That is allowed, but it is in your home rows. Go further out first.
learn-wrong-two-ways = It still has two ways out, and you would have one stone left.
learn-wrong-apart = They do not touch yet. Side by side or corner to corner will do.
learn-wrong-king-moved = That escapes too. Can you do it without moving the king?
learn-wrong-unpromoted = Move into Black’s two home rows, and choose the red side.
learn-wrong-pawn-elsewhere = Drop the pawn right before the Knight.
learn-wrong-piece = You built the { $built }. This time, go for the { $wanted }.
learn-wrong-small = The { $built } uses { $count } stones. There is a larger piece.
learn-wrong-takes-nothing = That takes nothing. Go for the { $wanted }.
learn-wrong-victim = That takes the { $victim }. Go for the { $wanted }.
learn-wrong-attacks-nothing = Passing attacks nothing.
# $missed is a list of piece-on-square.
learn-wrong-misses = From { $square }, your { $piece } misses { $missed }.
learn-wrong-drawn = That only draws: Black is not in check, and the game is over.
learn-wrong-no-check = That is not even check.
# $defence is a whole sentence, here and below.
learn-wrong-only-check = Check, but not mate. { $defence }
learn-wrong-no-mate = { $defence } Now you have no mate.

## The example game.

learn-example-event = Example game
learn-comment-start = A game of Starter, which the computer played as White against a weaker level. Step forward to begin.
learn-comment-ferz = Black begins. A stone on its own is a ferz.
learn-comment-wazir = Beside a stone of its own side, a stone is a wazir.
learn-comment-atari = The stone on h5 has one way out left.
learn-comment-trapped = The stone on b3 cannot run: its last way out is in White’s home.
learn-comment-capture = Captured. Black has one stone fewer to build with.
learn-comment-danger = White’s four stones on the left have one way out, a2. Black may not drop there, so they are safe.
learn-comment-rescue = White takes b3 at leisure.
learn-comment-territory = All 34 stones are down, and the empty points are filled. White has 33 stones to Black’s 30.
learn-comment-king = White builds first, and the king must come first.
learn-comment-queen = Four wazirs and four ferzes make the Queen.
learn-comment-pawns = Black keeps its last stones for pawns.
learn-comment-line-up = The armies line up. White has a Rook more, and a pawn fewer.
learn-comment-bishop = White wins a Bishop, and attacks the Queen.
learn-comment-mate = Checkmate.
