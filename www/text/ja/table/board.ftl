board-instructions = 盤です。矢印キーでカーソルを動かし、Enterで決定します。疑問符キーでキーの一覧を表示します。
board-zoom-out = 盤全体を表示

board-piece-hanging = { $piece }（取られそう）
board-piece-in-atari = { $piece }（アタリ）
board-tap-again = { $square }：もう一度タップ

board-empty = 空き
board-for-piece = 打つと{ $piece }
board-likely-owner = { side }の地になりそう
board-mark-selected = 選択中
board-mark-move = 移動できます
board-mark-capture = 取れます
board-mark-candidate = 合成できます
board-mark-target = ここに置けます
board-mark-catalyst = 触媒
board-mark-check = チェックされています
board-mark-checker = 攻撃しています
board-mark-threatened = 攻撃されています
board-mark-hanging = 取られそう
board-mark-atari = アタリ
board-mark-hint = ヒント
