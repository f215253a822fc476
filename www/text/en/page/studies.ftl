## The list of studies.

studies-title = Studies
studies-about = A study is a set of games and positions with your comments, variations and drawings. You can publish it as one file or one web page.
studies-new = New study
studies-chapters =
    { $count ->
        [one] { $count } chapter
       *[other] { $count } chapters
    }
studies-newer = A study from a later version
studies-damaged = A damaged study
studies-loose-chapters = Its chapters are among the games.
studies-save-unreadable = Save as a file

## One study.

study-heading = Study
study-untitled = Untitled study
study-numbered-chapter = Chapter { $number }
study-title = Title
study-author = Author
study-chapters = Chapters
study-chapter-name = Name of chapter { $number }
study-open-chapter = Open
study-raise-chapter = Move chapter { $number } up
study-lower-chapter = Move chapter { $number } down
study-delete-chapter = Delete chapter { $number }…
# Counts the details of a chapter that gave way when two versions were merged.
study-set-aside = { $count } set aside
study-unsaved-chapter = Not saved: it lasts only as long as this tab.
study-add-game = Add this game
study-add-position = Add this position
study-add-file = Add a file’s games…
study-about-chapters = A chapter is a copy of what is on the board. Open it to add moves, variations, comments and drawings.
study-delete = Delete the study…
study-delete-question =
    { $count ->
        [0] Delete the study?
        [one] Delete the study and its { $count } chapter?
       *[other] Delete the study and its { $count } chapters?
    }
study-confirm-delete = Delete
study-keep = Keep
study-done = Done
study-save-record = Save as a record
study-save-page = Save as a web page
study-needs-script = This study needs JavaScript.

## Beside a chapter's board.

study-comment = Comment
# To draw arrows and rings.
study-draw = Draw
study-edit = Edit study

## What can go wrong. $cause is a whole sentence.

study-damaged-chapter = That chapter is damaged. { $cause }
study-unreadable-chapter = It is damaged, or from a later version.
study-game-left-out = Game { $number } of the file was left out. { $cause }
study-game-merged = Game { $number } of the file was merged with your chapter, and older details are set aside.
study-taken-over = A later version of goChess has taken it over.
error-not-saved = The study cannot be saved. { $cause }
error-no-study = This study has been deleted.
error-no-chapters = No chapter of this study can be read.
error-too-many-chapters = A study may have { $limit } chapters, and this one would have { $count }.
error-bad-chapter = The chapter “{ $name }” cannot be written. { $cause }
error-no-script = A web page needs the file go-chess.js, which this site did not give. Check your network, and try again.
