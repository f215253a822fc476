analysis-title = Analysis
analysis-open = Analyse
analysis-close = Close the analysis
analysis-pause = Stop thinking
analysis-resume = Think on
analysis-copy = Copy link
analysis-failed = The computer cannot analyse. { $cause }
analysis-share = White’s chances: { $percent }%
analysis-candidates = The best actions, with { side }’s chances
analysis-line = Line { $number }
analysis-stones = Expected stones: White { $white }, Black { $black }
# $count is a number in short form, such as "1.2M".
analysis-thinking = Thinking: { $count } positions
analysis-paused = Stopped
analysis-settled = Done
analysis-live = The computer gives no advice until your online game is over.
analysis-bad-link = This position cannot be opened. { $cause }
menu-analysis = Analysis board
