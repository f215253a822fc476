## Fields that several dialogs have.

field-rules = Rules
field-your-side = You play

## Opening a file or a text.

open-title = Open
open-text = A goChess record or link, a position, a chess FEN, a PGN or SGF file of any number of games, a study, a playtest report or a backup. You can also drop a file on the page, or paste straight onto it.
open-field = Text to open
    .placeholder = Paste here
open-choose = Choose a file…
open-button = Open
# It stands in place of a file's name.
open-pasted = The pasted text
open-too-large = That file is too large: it may have { $megabytes } MB at most.
open-playtest-csv = That is a playtest saved as CSV, for a spreadsheet. To see its report again, open the one saved as JSON.
open-null-moves = A side line has a null move. From there on it is kept as a comment.

## The games of one file.

collection-title =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
collection-unnamed = Unnamed
collection-search = Search the games
    .placeholder = Player, event, year…
collection-found = { $found } of { $count } found.
collection-note = A game is saved under My games when you open it.

## A game of Go from an SGF file.

sgf-title = Carry on from a game of Go
sgf-move = Move { $move } of { $moves }
sgf-slider = The drops end after this move
sgf-both-sides = Both sides
sgf-begin = Begin building here

## Sharing a game. A .label is what a screen reader calls the field.

share-title = Share
share-game = Whole game
    .label = Link to the game
share-position = This position
    .label = Link to this position
share-position-text = Position text
share-own-disk = These links point at your own disk. Others can still open them by pasting them into their goChess.
share-save = Save
share-record = Game record
share-picture = Picture or GIF
share-offline = goChess as one offline file
share-offline-failed = The offline file could not be fetched. { $reason }
share-site-answered = The site answered { $status }.
share-embed = Embed in a page
share-script = Script
    .label = Script snippet
share-frame = Iframe
    .label = Iframe snippet
share-embed-note = They hold the names, comments and variations, and open at the position on show.
share-examples = The { $examples } show playable boards, diagrams and the catalogue.
    .link = examples
share-needs-site = Both need the files of the goChess site beside your page.

## Who plays each side.

seats-title = Players
seats-who = Who plays { side }
seats-human = At this screen
seats-link = A friend, by link
seats-live = A friend, online
seats-computer = Computer: { $name }
seats-style = { side }’s style
seats-style-choice = { $style } style
seats-name = { side }’s name
    .placeholder = Name
seats-note = Any seat can change hands during a game. Your friend is asked about whatever you play for their side.

## A game's names and comments.

notes-title = Names and comments
notes-tag-white = White
notes-tag-black = Black
notes-tag-event = Event
notes-tag-date = Date
notes-comment = Comment
notes-comment-at-start = Comment before the first action
notes-comment-after = Comment after { $action }
notes-move = The move
notes-position = The position
notes-note = These are kept in My games and in the record file. A link does not carry them.
