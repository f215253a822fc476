## What the signs of an annotator mean, such as ! and ±.

glyph-brilliant = An outstanding move
glyph-good = A strong move
glyph-interesting = A move worth trying
glyph-dubious = A doubtful move
glyph-mistake = A mistake
glyph-blunder = A blunder
glyph-forced = Nothing else will do
glyph-white-winning = White should win
glyph-white-better = White stands clearly better
glyph-white-edge = White stands a little better
glyph-level = The game is level
glyph-unclear = The game is hard to judge
glyph-black-edge = Black stands a little better
glyph-black-better = Black stands clearly better
glyph-black-winning = Black should win
glyph-zugzwang = Zugzwang
glyph-development = Ahead in development
glyph-initiative = With the initiative
glyph-attack = With an attack
glyph-compensation = With play for the material
glyph-counterplay = With counterplay
glyph-time-trouble = Short of time
glyph-idea = The idea
glyph-better-choice = The better choice
glyph-novelty = A new move
