error-bad-attribute = 属性{ $name }に「{ $excerpt }」は使えません。{ expected-value }を指定してください。
error-bad-attribute-viewer = このスクリプトは棋譜と局面図の表示専用です。mode="{ $value }"を使うには、代わりにgo-chess.jsを読み込んでください。
error-bad-picture = オプション{ $name }に「{ $excerpt }」は使えません。{ expected-value }を指定してください。
expected-value =
    { $expected ->
        [one-of] { $choices }のいずれか
        [whole-number]
            { $max ->
                [none] 整数
               *[other] { $min }から{ $max }までの整数
            }
        [short-text] { $max }文字以内のテキスト
        [labels] マスと{ $max }文字以内のラベルのリスト（例：e4:A）
        [fewer-frames] 最後のコマとの差が{ $max }手未満になる値
        [arrows] 盤上の矢印のリスト（例：e2e4、Re2e4）
        [squares] 盤上のマスのリスト
        [square] 盤上のマス1つ
        [corners] 対角となる盤上の2マス（例：a1-h8）
        [pieces] 駒のコードのリスト
        [styles] コンピューターごとに1つの棋風
        [address] ページのアドレス
       *[step] 手数か、合法な手順か、手数に続けた手順
    }
