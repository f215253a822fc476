## The page as a whole. goChess is a name, and stays as it is.

page-title = goChess
page-title-your-turn = Your turn · goChess
page-title-home = goChess: it begins as Go and ends as chess
page-cannot-start = goChess could not start in this browser: { $reason }

## The first screen.

home-line = It begins as Go and ends as chess.
home-credit = A game by Joe Joyce.
home-introduction = goChess is Joe Joyce’s game: drop stones, build them into pieces, then checkmate.
home-play = Play
# $name is that of the computer at this level, such as Pebble.
home-play-hint =
    { $level ->
        [1] against a gentle computer
       *[other] against { $name }, level { $level }
    }
home-learn = Learn
home-learn-hint = in five minutes
home-friend-hint = send one link
home-daily-puzzle = Daily puzzle
home-puzzles = More puzzles

demo-description = A short game: stones are dropped, are built into two armies, and White gives checkmate.
demo-step-drop = Drop stones
demo-step-combine = Build an army
demo-step-chess = Play chess
demo-mate = Checkmate
demo-pause = Pause the example
demo-resume = Run the example

home-games = Your games
home-all-games = All games ({ $count })
home-game-against = Against { $name }
home-game-against-friend = Against a friend
# $black and $white are the players’ names.
home-game-between = { $black } against { $white }

## The header and its menu.

masthead-home = First screen
masthead-share = Share
masthead-menu = Menu

menu-group-this-game = This game
menu-review = Review this game
menu-rules = Rules of this game
menu-players = Players
menu-notes = Names and comments
menu-picture = Picture or GIF
menu-formations = Formations
menu-group-games = Games
menu-play-friend = Play a friend
menu-my-games = My games
menu-open = Open a file or text
menu-studies = Studies
menu-last-file = Games of the last file
menu-group-learn = Learning
menu-how-to-play = How to play
menu-lessons = Lessons
menu-group-tools = Tools
menu-editor = Position editor
menu-lab = Playtest lab
menu-keyboard = Keyboard
menu-settings = Settings
