## The dialogs "How to play" and "Rules of this game".

about-title = How to play
about-credit = Joe Joyce invented goChess, and published it on the Chess Variant Pages in 2007 as a system of options. The truce around the kings, the grace turn, territory, the line-up, shared caps, the smaller boards and the presets are our rulings, not his.
# $link is about-licences-link.
about-licences = goChess is free software. See { $link }.
about-licences-link = its licences, and those of the software that it includes
about-rules = Rules of this game
about-rules-bold = What differs from the standard game is in bold.
about-rules-pieces = Pieces
about-rules-text = Rules text
