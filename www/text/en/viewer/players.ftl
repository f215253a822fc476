## The computer. Its levels are named after stones, from the softest to the hardest.

computer-name = { $name } (level { $level })
computer-choice = { $name }, level { $level }
computer-level-pebble = Pebble
    .about = For a first game. It builds carelessly and leaves pieces hanging.
computer-level-chalk = Chalk
    .about = Takes what you leave, but seldom sees a threat.
computer-level-slate = Slate
    .about = Sees one reply ahead, and sometimes misses it.
computer-level-flint = Flint
    .about = Builds a sound army, and falls for forks.
computer-level-marble = Marble
    .about = Seldom blunders. You will need a plan.
computer-level-granite = Granite
    .about = Sees short combinations, and punishes loose pieces.
computer-level-jade = Jade
    .about = Looks several moves ahead, with little error.
computer-level-diamond = Diamond
    .about = The best that it can do.
computer-style-classic = Classic
    .about = It plays whatever wins most.
computer-style-fighter = Fighter
    .about = It drops against your stones, and marches on your king.
computer-style-builder = Builder
    .about = It stays at home, and builds many different pieces.
computer-style-cavalry = Cavalry
    .about = It builds pieces that leap, and none that slide.
computer-style-giants = Giants
    .about = It builds a few pieces, as large as the rules allow.

## What a player may not do.

players-opponents-action = That is for your opponent to do.
players-opponents-past = That would change what your opponent has played.
players-opponents-side = You do not play { side }.
