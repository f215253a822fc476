studies-title = 研究
studies-about = 研究は、対局や局面にコメント、変化、描き込みを付けてまとめたものです。1つのファイルやウェブページとして公開できます。
studies-new = 新しい研究
studies-chapters = 全{ $count }章
studies-newer = 新しいバージョンの研究
studies-damaged = 壊れた研究
studies-loose-chapters = 各章は対局の一覧にあります。
studies-save-unreadable = ファイルに保存

study-heading = 研究
study-untitled = 無題の研究
study-numbered-chapter = 第{ $number }章
study-title = タイトル
study-author = 作者
study-chapters = 章
study-chapter-name = 第{ $number }章の名前
study-open-chapter = 開く
study-raise-chapter = 第{ $number }章を上へ
study-lower-chapter = 第{ $number }章を下へ
study-delete-chapter = 第{ $number }章を削除…
study-set-aside = 退避{ $count }件
study-unsaved-chapter = 未保存：このタブを閉じると消えます。
study-add-game = この対局を追加
study-add-position = この局面を追加
study-add-file = ファイルの対局を追加…
study-about-chapters = 章は、盤上の内容のコピーです。開くと、手、変化、コメント、描き込みを追加できます。
study-delete = 研究を削除…
study-delete-question =
    { $count ->
        [0] この研究を削除しますか？
       *[other] この研究を、全{ $count }章とともに削除しますか？
    }
study-confirm-delete = 削除
study-keep = 残す
study-done = 完了
study-save-record = 棋譜として保存
study-save-page = ウェブページとして保存
study-needs-script = この研究を見るにはJavaScriptが必要です。

study-comment = コメント
study-draw = 描き込む
study-edit = 研究を編集

study-damaged-chapter = その章は壊れています。{ $cause }
study-unreadable-chapter = 壊れているか、新しいバージョンで作られています。
study-game-left-out = ファイルの第{ $number }局は省きました。{ $cause }
study-game-merged = ファイルの第{ $number }局を既存の章と統合し、古い内容を退避しました。
study-taken-over = 新しいバージョンのgoChessに引き継がれています。
error-not-saved = 研究を保存できません。{ $cause }
error-no-study = この研究は削除されています。
error-no-chapters = この研究には、読み込める章がありません。
error-too-many-chapters = 研究は{ $limit }章までですが、このままでは{ $count }章になります。
error-bad-chapter = 章「{ $name }」を書き出せません。{ $cause }
error-no-script = ウェブページに必要なgo-chess.jsを、このサイトから取得できませんでした。ネットワークを確認して、もう一度お試しください。
