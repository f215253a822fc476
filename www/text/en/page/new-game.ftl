new-game = New game
new-game-start = Start
new-game-design = Design your own rules…

## The rules.

new-game-rules = Rules
new-game-about-starter = For a first game: 8×8, and the chess pieces that you know.
new-game-about-draft = On 9×9, race for unusual pieces: there is only one of each.
new-game-about-full = Joe Joyce’s game on 19×19, with our choice of his options.
new-game-about-shogi = goShogi: the stones become shogi pieces, and captures drop again.
new-game-more-games = More games
new-game-standard-note = Standard is the nearest to Joe Joyce’s own description.
new-game-ready = Start at chess
new-game-ready-about = Skip the stones: choose two ready armies, and play chess on 9×9.
new-game-army = { side }’s army
ready-army-familiar = Familiar
ready-army-cavalry = Cavalry
ready-army-heroes = Heroes
ready-army-giants = Giants

## The players.

new-game-opponent = Opponent
new-game-opponent-computer = Computer
new-game-opponent-live = A friend
new-game-opponent-screen = At this screen
new-game-opponent-watch = Watch
new-game-how-live = You send a friend one link, and play at once or over days.
new-game-how-screen = Two people take turns on this device.
new-game-side = You play
new-game-level = Level
# The computer’s name at a level, as the heading of a sentence about it.
new-game-level-name = { $name }.

## The rest.

new-game-more-options = More options
new-game-style = Style
new-game-style-random = Random
new-game-style-by-lot = Its style is drawn by lot.
new-game-handicap = Handicap
new-game-handicap-none = None
new-game-handicap-extra-stones =
    { $count ->
        [one] Black has { $count } extra stone
       *[other] Black has { $count } extra stones
    }
new-game-handicap-extra-turns =
    { $count ->
        [one] Black has { $count } extra turn to build
       *[other] Black has { $count } extra turns to build
    }

## Above an invitation. $rules names a preset, such as Starter.

new-game-summary = The game is { $rules }, and you play { side }.
new-game-change = Change…
