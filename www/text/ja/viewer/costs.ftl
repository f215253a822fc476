costs-standard = コストは私たちが推定したものです。Joe Joyce自身の表は入手できていません。どのコストもルールで変更できます。
costs-by = コストの作者は{ $author }です。
costs-all-own = このルールは独自のコストを使います。
costs-many-own = このルールは{ $count }種類の駒に独自のコストを使います。ほかはこのプログラムの既定値で、Joe Joyceの表ではありません。
costs-some-own = このルールは{ $pieces }に独自のコストを使います。ほかはこのプログラムの既定値で、Joe Joyceの表ではありません。
