## The chart of the pieces.

chart-description = The pieces: { $pieces }.
chart-credit = goChess is Joe Joyce’s game.
chart-our-costs = The costs are not his chart.
chart-column-code = Code
chart-column-piece = Piece
chart-column-cost = Cost
chart-column-betza = Betza
chart-column-moves = Moves

## In the place of a piece's cost. A code is short for a piece, as R is for the Rook.

chart-promoted = promoted { $code }
chart-stone = a stone
chart-needs = needs { $codes }

## The dialog that draws on a position, and saves it.

picture-title = Picture
picture-tools = Tool
picture-tool-arrow = Arrow
    .hint = Drag from one square to another, or click both. Draw it again to rub it out.
picture-tool-ring = Ring
    .hint = Click a square. Click it again to rub the ring out.
picture-tool-label = Label
    .hint = Click a square to label it, and again to rub the label out.
picture-tool-reach = Reach
    .hint = Click a piece to show where it can go.
picture-tool-crop = Crop
    .hint = Drag from one corner to the other, or click both.
picture-brush-green = Green
picture-brush-red = Red
picture-brush-blue = Blue
picture-brush-yellow = Yellow
picture-next-label = Next label
picture-whole-board = Whole board
picture-clear = Clear all
picture-caption = Caption
picture-kept = What you draw here stays with this position, in the game’s link and its record.
picture-send = Send what I draw here to my opponent, in my links
picture-private = What you drew on the game’s board is private: it is only in the pictures that you make here.
picture-keep-private = Keep it with the game
picture-save-png = Save PNG
picture-save-svg = Save SVG
picture-animation = Animation
# Both arguments are fields for a number.
picture-range = Actions { $first } to { $last }
picture-first-frame = First frame
picture-last-frame = Last frame
picture-save-gif = Save GIF
picture-making-gif = Making the GIF
picture-stop = Stop
picture-in-page = In a page
picture-snippet = Diagram snippet
picture-chart = The pieces of these rules
picture-chart-png = Chart as PNG
picture-chart-svg = As SVG
picture-chart-table = As a table
picture-no-canvas = This browser cannot draw on a canvas.
