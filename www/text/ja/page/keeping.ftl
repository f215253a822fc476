storage-full = このブラウザーの保存領域がいっぱいです。
storage-blocked = このブラウザーでは保存がブロックされています。
storage-taken-over = 新しいバージョンのgoChessに引き継がれています。
safari-note = Safariは、7日間アクセスのないサイトの保存データを消去します。ホーム画面やDockに追加すれば消えませんが、そちらは空の状態で始まります。先にSafariでバックアップし、追加した側で復元してください。

unsaved-title = この対局は保存されていません
unsaved-text = 保存できませんでした。{ $reason }離れても「マイ対局」には残りますが、このタブを閉じると消えます。
unsaved-download = ファイルに保存
unsaved-leave = 離れる
unsaved-stay = とどまる

summary-title = { $rules }：{ $white } – { $black }
summary-turn = { side }番
summary-own-turn = あなたの番
summary-actions = { $count }手
summary-newer = 新しいバージョンの対局
    .detail = 開くにはgoChessを更新してください。
summary-damaged = 壊れた対局
    .detail = 読み込めませんが、残っているデータは保存できます。

my-games-title = マイ対局
my-games-none = まだ対局がありません。
my-games-no-others = ほかの対局はまだありません。
my-games-unsaved = 未保存：このタブを閉じると消えます。
my-games-set-aside = 退避{ $count }件
my-games-save = ファイルに保存
my-games-ask-delete = 削除…
my-games-delete = 削除
my-games-keep = 残す
my-games-note = 対局は変更のたびに、このブラウザー内だけに自動保存されます。
my-games-persistent = 容量が不足しても、ブラウザーは対局を消さずに残します。
my-games-not-persistent = 容量が不足すると、ブラウザーが消すことがあります。
my-games-backup-note = バックアップには、すべての対局、研究、ルール、陣形、成績が入ります。オンライン対局の席も含まれるので、人には渡さないでください。
my-games-persist = 消さないようブラウザーに求める
my-games-restore = 復元…
my-games-back-up = すべてバックアップ
list-show-more = もっと見る
dialog-done = 完了

backup-newer = このバックアップは新しいバージョンで作られています。開くにはgoChessを更新してください。
backup-damaged = goChessのバックアップではないか、壊れています。
backup-restored = { $things }を復元しました。
backup-restored-part = { $things }を復元しましたが、残り{ $left }件は保存できませんでした。ファイルは残しておいてください。
backup-games = 対局{ $count }局
backup-rule-sets = ルール{ $count }件
backup-formations = 陣形{ $count }件
backup-studies = 研究{ $count }件
backup-results = 対局結果{ $count }件
backup-merged = { $count }局を、ここにある版と統合しました。
backup-set-aside = { $count }局で古い内容を退避しました。後で戻せます。
backup-name-taken = 「{ $name }」という名前はすでにあるため、バックアップ側に「{ $mark }」を付けました。
backup-where = 対局は「マイ対局」にあります。

set-aside-title = 退避した内容
set-aside-none = 退避した内容はありません。
set-aside-note = この対局の2つの版を統合したときに、使われなかった内容です。戻すと、今の内容が代わりに退避されます。
set-aside-news = { $fields }は新しいほうを残し、古いほうを退避しました。
set-aside-more = ほか{ $count }件
set-aside-now = 現在：{ $value }
set-aside-now-nothing = 現在：なし
set-aside-put-back = 戻す
set-aside-discard = 破棄
set-aside-position-gone = その局面は、もうこの対局にありません。先にその局面まで進め直してください。

set-aside-field-seats = 対局者
    .heading = 対局者
set-aside-field-clock = 時計の記録
    .heading = 時計の記録
set-aside-field-name = { side }の名前
    .heading = { side }の名前
set-aside-field-tag = タグ{ $name }
    .heading = タグ{ $name }
set-aside-field-prose = { set-aside-place }のコメント
    .heading = { set-aside-place }のコメント
set-aside-field-arrows = { set-aside-place }の矢印
    .heading = { set-aside-place }の矢印
set-aside-field-marks = { set-aside-place }の輪
    .heading = { set-aside-place }の輪
set-aside-field-labels = { set-aside-place }のラベル
    .heading = { set-aside-place }のラベル
set-aside-field-reach = { set-aside-place }の利き
    .heading = { set-aside-place }の利き
set-aside-field-crop = { set-aside-place }の切り抜き
    .heading = { set-aside-place }の切り抜き
set-aside-field-caption = { set-aside-place }のキャプション
    .heading = { set-aside-place }のキャプション
set-aside-place =
    { $length ->
        [0] 開始局面
       *[other] { $length }手目（{ $action }）
    }

set-aside-text = 「{ $text }」
set-aside-seat-human = { side }：この画面の人。
set-aside-seat-link = { side }：友だち（リンク）。
set-aside-seat-live = { side }：友だち（オンライン）。
set-aside-computer = { side }：コンピューター（レベル{ $level }、棋風は{ $style }）。
set-aside-times = { $count }手分の時間の記録。
