## A value that cannot be read. $name and $choices are typed as they stand, in any language.

error-bad-attribute = The attribute { $name } must be { expected-value }, not “{ $excerpt }”.
error-bad-attribute-viewer = This script only shows games and diagrams. For mode="{ $value }", load go-chess.js in its place.
error-bad-picture = The option { $name } must be { expected-value }, not “{ $excerpt }”.
expected-value =
    { $expected ->
        [one-of] one of { $choices }
        [whole-number]
            { $max ->
                [none] a whole number
               *[other] a whole number from { $min } to { $max }
            }
        [short-text] at most { $max } characters
        [labels] a list of squares with up to { $max } characters each, such as e4:A
        [fewer-frames] less than { $max } actions before the last frame
        [arrows] a list of arrows on the board, such as e2e4 or Re2e4
        [squares] a list of squares on the board
        [square] one square on the board
        [corners] two corners on the board, such as a1-h8
        [pieces] a list of pieces’ codes
        [styles] one style for each computer
        [address] the address of a page
       *[step] a number of actions, or legal actions, or the one and then the other
    }
