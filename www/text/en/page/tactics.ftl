### Fairy tactics, in the form of the other lessons. A step takes what it lacks from one of these three.

learn-step-mate-in-one =
    .task = Mate in one
    .text = White to move.
learn-step-mate-in-two =
    .task = Mate in two
    .text = Find the move after which every defence loses.
    .praise = That is the key.
learn-step-now-mate =
    .task = Now mate
    .text = Black has done what it could.
    .hint = Look at every check that you have.

learn-exercise-priestess = Out of reach
    .summary = { learn-step-mate-in-one.task }
learn-step-priestess =
    .hint = Find a square from which the High Priestess also guards c6, c7 and d6.
    .praise = She checks by a jump, and guards all three ways out.

learn-exercise-lightning = Two roads
    .summary = { learn-step-mate-in-one.task }
learn-step-lightning =
    .hint = From three squares away there are two ways in: step and jump, or jump and step.
    .praise = Black can block g5 or g6, but not both.

learn-exercise-shaman = Round the corner
    .summary = { learn-step-mate-in-one.task }
learn-step-shaman =
    .hint = The Bent Shaman turns on its way there, and again on its way to the king.
    .praise = It gets through by d5 or by g6, and one block cannot stop both.

learn-exercise-twisted = The long diagonal
    .summary = { learn-step-mate-in-one.task }
learn-step-twisted =
    .hint = Check from where the Twisted Knight has two different squares to rest on.
    .praise = It gets through by e5 or by f6, and one block cannot stop both.

learn-exercise-largest = Waste little
    .summary = The largest piece
learn-step-largest =
    .task = Build the largest piece
    .text = Which piece uses the most of this chain?
    .hint = No piece takes all seven. Leave out a wazir, but keep the chain whole.
    .praise = The Archbishop uses six of the seven.

learn-exercise-fork = Born to fork
    .summary = The piece that forks
learn-step-fork =
    .task = Build a piece that attacks both
    .text = One new piece must attack the Rook and the Bishop.
    .hint = One is a knight’s leap from e4, and the other a straight jump.
    .praise = Only the Minister reaches both. Where you build matters as much as what.

learn-exercise-trident = Three at once
    .summary = The piece that forks
learn-step-trident =
    .task = Attack all three
    .text = One new piece must attack the Rook, the Bishop and the Minister.
    .hint = All three are a knight’s leap from one stone, which is two steps from your only wazir.
    .praise = A long chain carries the wazir to where the piece is wanted.

learn-exercise-alchemy = Out of thin air
    .summary = The piece that mates
learn-step-alchemy =
    .task = Build a piece that mates
    .text = Some rules, such as Alchemy, let you build during chess.
    .hint = The king is two diagonal jumps from c3.
    .praise = The Oliphant jumps to e5, and again onto the king.

learn-exercise-minister = A gift
    .summary = { learn-step-mate-in-two.task }
learn-step-minister =
    .hint = Offer the Elephant, to draw a defender away.
learn-step-minister-mate =
    .praise = The Elephant opened the way for the Minister.

learn-exercise-general = Remove the guard
    .summary = { learn-step-mate-in-two.task }
learn-step-general =
    .hint = One black piece guards both squares from which the Jumping General could check.
learn-step-general-mate =
    .praise = With the Warmachine gone, the Jumping General gets in.

learn-exercise-archbishop = Crossfire
    .summary = { learn-step-mate-in-two.task }
learn-step-archbishop =
    .hint = Begin with a check from a distance.
learn-step-archbishop-mate =
    .praise = A block allows the Archbishop’s mate, and a flight the Hero’s.

learn-exercise-hero = Your move, Black
    .summary = { learn-step-mate-in-two.task }
learn-step-hero =
    .hint = No check yet. Bring the Knight closer, and let Black spoil its own defence.
learn-step-hero-mate =
    .praise = Black had to move, and every move let the Bent Hero in.
