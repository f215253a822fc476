### Why the lab refused its options, a game, a report or a merge.

# The beginning of each error-bad-report.
report-unreadable = This is not a playtest report in JSON, or it is damaged

error-bad-level = A level must be a whole number from 1 to 8.
error-bad-nodes = The number of nodes must be a whole number from 1 to 4,294,967,295.
error-bad-sweep-unreadable = A sweep is “phases”, “kinds”, or one option with 2 to 12 values, such as grace=1,2,3.
error-bad-sweep-with-vs = Choose “vs” or a sweep.
error-bad-sweep-with-challenger = This sweep has challengers of its own. Only their level can be set.
error-bad-sweep-no-kinds = These rules have no piece to build but the king.
error-unknown-piece = “{ $code }” is not the code of a piece. Write builds as FN+Q, not-FN+Q, none or any.
error-unbuildable-piece = The challenger cannot build only { $code }: these rules do not allow it.
error-limited-ladder = The challenger’s builds cannot be limited with build-order=ladder.
error-finished-start = The game is already over in the start position.
error-foreign-game = Game { $index } of seed { NUMBER($seed, useGrouping: 0) } is not a whole game under these rules.
error-repeated-game = Game { $index } of seed { NUMBER($seed, useGrouping: 0) } would be counted twice. Give each run its own seed.
error-different-trials-rules = These reports cannot be merged: they differ in their rules.
error-different-trials-start = These reports cannot be merged: they differ in their start position.
error-different-trials-strength = These reports cannot be merged: they differ in their strength of play.
error-different-trials-challenger = These reports cannot be merged: they differ in their challenger.
error-different-trials-release = These reports cannot be merged: they differ in their release of goChess.
error-too-many-games = A report holds at most { $limit } games for each set of rules.
error-bad-report-unreadable = { report-unreadable }.
error-bad-report-other-format = { report-unreadable }: it has no “format”: “gochess-playtest”.
error-bad-report-bad-field = { report-unreadable }: it has no readable “{ $field }”.
error-bad-report-trial-count = { report-unreadable }: it has { $trials } trials, not 1 to { $limit }.
error-later-report = This report was written by a later version of goChess.
