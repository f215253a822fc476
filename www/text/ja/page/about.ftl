about-title = 遊び方
about-credit = goChessはJoe Joyceが考案し、オプションを組み合わせて遊ぶ仕組みとして2007年にChess Variant Pagesで発表しました。キングを守る休戦、猶予のターン、地、整列、共有上限、小さい盤、プリセットは、Joyceではなく私たちが定めたものです。
about-licences = goChessはフリーソフトウェアです。{ $link }をご覧ください。
about-licences-link = 本体と同梱ソフトウェアのライセンス
about-rules = この対局のルール
about-rules-bold = 標準ルールと違う部分は太字です。
about-rules-pieces = 駒
about-rules-text = ルールテキスト
