moves-none = まだ1手も進んでいません。
moves-earlier = これより前の手
moves-later = これより後の手
moves-variation = 変化
moves-earlier-variations = 前の変化{ $count }件
moves-more-variations = ほかの変化{ $count }件

moves-mover = { side }の{ $piece }
moves-built = { $piece } { $square }
moves-pass = パス
moves-resign = { side }投了
moves-timeout = { side }時間切れ負け
moves-timeout-draw = { side }時間切れ
moves-draw = 合意で引き分け

moves-inputs = { $built }：材料は{ $inputs }。
moves-inputs-linked = { $built }：材料は{ $inputs }、触媒は{ $catalysts }。
