## What a link may carry after its game.

error-link-damaged-drawn = The drawings in this link are damaged. To open the game alone, cut it at “&drawn=”.
error-link-damaged-record = The names and comments in this link are damaged. To open the game alone, cut it at “&record=”.
