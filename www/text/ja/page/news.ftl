news-dismiss = 閉じる
news-bad-link = そのリンクは開けません。{ $reason }
news-not-opened = 開けませんでした。{ $reason }
news-friends-not-loaded = オンライン対局を読み込めませんでした。ネットワークを確認して、ページを再読み込みしてください。
news-settings-unsaved = 設定は、このページを閉じるまでしか残りません。{ $reason }
news-unsaved = この対局は保存されておらず、このタブを閉じると消えます。{ $reason }
news-deleted = この対局は削除済みです。続きを進めた場合だけ、再び保存されます。
news-keep-deleted = やはり残す
news-back-up = すべてバックアップ
news-from-safari = Safariでの対局は、自動ではここに移りません。Safariの「マイ対局」で「すべてバックアップ」を選び、そのファイルをここで復元してください。
news-restore = バックアップを復元
news-update = goChessの新しいバージョンがあります。更新しても対局はそのままです。
news-update-now = 更新
news-review-live = オンライン対局は、終局後に振り返れます。
news-review-empty = まだ1手も進んでいないため、振り返る内容がありません。
news-merged-version = この対局に、別の版を統合しました。
news-merged-file = ファイルをあなたの対局と統合しました。
news-see-set-aside = 退避した内容を見る

news-from-friend = 友だちから対局が届きました。あなたは{ side }です。
news-finished-from-friend = 友だちから、終了した対局が届きました。
news-game-between = { $black }と{ $white }の対局です。
news-behind =
    この対局は、その{ $source ->
        [file] ファイル
       *[link] リンク
    }より{ $count }手先まで進んでいます。
news-show-as-it-was = その時点を表示
news-another-game = 別の対局として開く
news-aside =
    その{ $source ->
        [file] ファイル
       *[link] リンク
    }には、あなたの対局にない手があります。変化として表示しており、対局は元のままです。
news-go-on-from =
    { $source ->
        [file] ファイルの手順で続ける
       *[link] リンクの手順で続ける
    }

reply-over = 対局が終わりました。
reply-draw-offered = 引き分けを提案しました。
reply-opponent-begins = 相手が先手です。
reply-turn-done = あなたの手番は終わりました。
reply-send = このリンクを相手に送ってください。
reply-draw-declined = 引き分けを断りました。
reply-by-link = リンクを手動で送ります。
reply-go-online = オンラインにする
link-share = 共有…
reply-link = 返信リンク
reply-copy = 返信リンクをコピー
