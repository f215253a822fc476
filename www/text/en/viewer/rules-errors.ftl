### Why rules cannot be played. What is written as key=value is notation, and stays as it is.

## Beginnings that several messages share.

# $setting and $others are options with their values.
options-conflict = { $setting } cannot go with { $others }
code-refused = “{ $code }” cannot be the code of an own piece
betza-unreadable =
    { $key ->
        [none] This Betza text cannot be read
       *[other] The Betza text of { $key } cannot be read
    }

## What an option takes, for the list $values in error-bad-value-values.

values-range = { NUMBER($min, useGrouping: 0) } to { NUMBER($max, useGrouping: 0) }
values-flags = any of { $flags } joined by +

## The errors.

error-rules-too-long = The rules text is longer than { $limit } characters.
error-unknown-preset = There is no preset called “{ $name }”. An option is written as key=value.
error-misplaced-preset = The preset “{ $name }” must come first, before any option.
error-unknown-option = There is no option called “{ $key }”.
error-bad-value-values = “{ $value }” is not a value of { $key }, which takes { $values }.
error-bad-value-cost = “{ $value }” is not a value of { $key }, which takes 2 to 12 stones, such as 2W1F or 3F.
error-bad-value-cap = “{ $value }” is not a value of { $key }, which takes 0 to 99 or none.
error-bad-value-name = “{ $value }” is not a value of { $key }, which takes up to 30 characters, without “,” or “=”.
error-bad-value-needs = “{ $value }” is not a value of { $key }, which takes different pieces' codes joined by +, such as R+B, or none.
error-bad-value-no-needs = “{ $value }” is not a value of { $key }, which takes none, as the king is built first.
error-bad-value-other-needs = “{ $value }” is not a value of { $key }, which takes other pieces: none can need itself.
error-conflicting-options-home-too-deep = { options-conflict }: a home may cover half of the board at most.
error-conflicting-options-stacked-catalyst = { options-conflict }: a stack has no chain for a catalyst to link.
error-conflicting-options-stacked-regroup = { options-conflict }: a regroup takes three stones or pieces, and a stack has only two.
error-conflicting-options-atoms-cannot-leave = { options-conflict }: with one phase there is no moment at which the stones could leave.
error-conflicting-options-always-combining = { options-conflict }: with one phase, building is always open.
error-conflicting-options-needs-phases = { options-conflict }: that belongs to the phases before { last-phase }.
error-conflicting-options-no-combine-phase = { options-conflict }: there is no building phase to have them in.
error-conflicting-options-endless-drops = { options-conflict }: the drops would never end.
error-conflicting-options-no-turn-for-king = { options-conflict }: nobody would have a turn in which to build a king.
error-conflicting-options-two-sorts-of-drops = { options-conflict }: stones and pieces from hand would be dropped at once.
error-conflicting-options-needs-chess-set = { options-conflict }: that belongs to the chess pieces.
error-conflicting-options-needs-nine-sliders = { options-conflict }: that piece exists only with sliders=nine.
error-conflicting-options-need-of-other-set = { options-conflict }: the piece needed is of the other set.
error-conflicting-options-need-is-nine-slider = { options-conflict }: the piece needed exists only with sliders=nine.
error-conflicting-options-need-is-banned = { options-conflict }: the piece needed cannot be built.
error-conflicting-options-circular-needs = { options-conflict }: none of these could be built first.
error-conflicting-options-line-up-needs-removed-atoms = { options-conflict }: the line-up turns the loose stones into pawns, so it needs atoms=removed.
error-conflicting-options-line-up-ends-combining = { options-conflict }: after the line-up there is nothing left to build with.
error-conflicting-options-line-up-needs-two-ranks = { options-conflict }: the line-up needs a rank for the pieces and one for the pawns.
error-conflicting-options-safe-home-needs-territory = { options-conflict }: a safe home is about territory, so it needs territory=filled.
error-conflicting-options-safe-home-needs-closed-home = { options-conflict }: a home is safe only if the opponent cannot drop there, with enemy-home=closed.
error-bad-piece-code-taken = { code-refused }: the { $piece } has it.
error-bad-piece-code-shogi = { code-refused }: it is kept for a shogi piece.
error-bad-piece-code-malformed = { code-refused }: a code is one or two letters, or a letter and a digit.
error-bad-betza-empty = { betza-unreadable }: it is empty, and needs a move such as N or mRcpR.
error-bad-betza-too-long = { betza-unreadable }: “{ $sign }” at place { $place } is past the limit of { $limit } characters.
error-bad-betza-not-betza = { betza-unreadable }: “{ $sign }” at place { $place } is not Betza notation that goChess knows.
error-bad-betza-unknown-leap = { betza-unreadable }: “{ $sign }” at place { $place } is no leap that goChess knows: use W F D N A H C Z G, or K R B Q.
error-bad-betza-unknown-modifier = { betza-unreadable }: “{ $sign }” at place { $place } is no modifier that goChess knows.
error-bad-betza-lone-modifier = { betza-unreadable }: “{ $sign }” at place { $place } is a modifier, and no leap in upper case follows it.
error-bad-betza-second-modifier = { betza-unreadable }: “{ $sign }” at place { $place } cannot go with the “{ $earlier }” before it.
error-bad-betza-cannot-be-lame = { betza-unreadable }: “{ $sign }” at place { $place } makes only D, A, H, G and N lame.
error-bad-betza-cannot-hop = { betza-unreadable }: “{ $sign }” at place { $place } makes a hopper only of a W or F rider, such as R, B or Q.
error-bad-betza-lone-half = { betza-unreadable }: “{ $sign }” at place { $place } needs f, b, l or r before it.
error-bad-betza-no-direction = { betza-unreadable }: “{ $sign }” at place { $place } makes no direction of this leap with “{ $earlier }”.
error-bad-betza-lone-range = { betza-unreadable }: “{ $sign }” at place { $place } is a range, which follows a single letter: N2.
error-bad-betza-bad-range = { betza-unreadable }: “{ $sign }” at place { $place } begins the range { $range }, which must be 0 or 2 to 18.
error-bad-betza-outside-brackets = { betza-unreadable }: “{ $sign }” at place { $place } belongs in brackets, as in [W?aD].
error-bad-betza-before-brackets = { betza-unreadable }: “{ $sign }” at place { $place } cannot go before brackets, as only m and c can.
error-bad-betza-unclosed = { betza-unreadable }: “{ $sign }” at place { $place } is never closed: write two legs as in [W-F].
error-bad-betza-not-first-leg = { betza-unreadable }: “{ $sign }” at place { $place } stands where the first leg, W, F, D, A or K, must.
error-bad-betza-not-joint = { betza-unreadable }: “{ $sign }” at place { $place } stands where “-” or “?” must.
error-bad-betza-not-second-leg = { betza-unreadable }: “{ $sign }” at place { $place } stands where the second leg, W, F, D, A, K, R or B, must.
error-bad-betza-not-bracket = { betza-unreadable }: “{ $sign }” at place { $place } stands where “]” must.
error-missing-cost = An own piece needs a cost, such as { $key }=2W2F.
error-too-many-pieces = A game may have { $limit } own pieces at most.
