moves-none = 还没有着法。
moves-earlier = 之前的着法
moves-later = 之后的着法
moves-variation = 变着
moves-earlier-variations = 前面还有{ $count }个变着
moves-more-variations = 还有{ $count }个变着

moves-mover = { side }{ $piece }
moves-built = { $piece }{ $square }
moves-pass = 停一手
moves-resign = { side }认输
moves-timeout = { side }超时判负
moves-timeout-draw = { side }超时
moves-draw = 议和

moves-inputs = { $built }：由{ $inputs }合成。
moves-inputs-linked = { $built }：由{ $inputs }合成，经{ $catalysts }连接。
