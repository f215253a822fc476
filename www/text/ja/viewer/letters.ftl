error-action-syntax-ambiguous-letter = { action-unreadable }。{ $letter }はこの言語では{ $piece }ですが、駒のコードでもあるため、{ $one }とも{ $other }とも読めます。
error-record-syntax-ambiguous-letters = 「{ $text }」は、英語の駒文字でもこの言語の駒文字でも合法ですが、別々の手になります。移動元と移動先のマスを両方書いてください。
error-record-syntax-foreign-letters = 「{ $text }」には、ドイツ語など別の言語の駒文字が使われているようです。読み取れるのは英語のK、Q、R、B、Nと駒の絵記号です。goChessのページでは、その言語に切り替えると読み取れます。
letters-example = Nf3
