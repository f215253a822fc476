## The marks in a diagram of a piece's moves.

legend-step = step or slide
legend-jump = jump
legend-two-legs = by way of an empty square
legend-screen = a piece to hop over
legend-hop = after the hop
legend-move-only = move only
legend-capture-only = capture only
legend-ride = repeated jump
