piece-name-f = 斜石
piece-name-w = 直石
piece-name-a = 飞象
piece-name-e = 大象
piece-name-b3 = 三格象
piece-name-s = 萨满
piece-name-b = 象
piece-name-bs = 折行萨满
piece-name-o = 巨象
piece-name-tn = 回旋骑士
piece-name-b9 = 九格象
piece-name-d = 冲车
piece-name-wm = 战车
piece-name-r3 = 三格车
piece-name-h = 英雄
piece-name-r = 车
piece-name-bh = 折行英雄
piece-name-lw = 闪电战车
piece-name-fn = 灵动骑士
piece-name-r9 = 九格车
piece-name-p = 兵
piece-name-ho = 前跃马
piece-name-nw = 蹩腿马（先直）
piece-name-nf = 蹩腿马（先斜）
piece-name-n = 马
piece-name-g = 卫士
piece-name-k = 王
piece-name-hp = 女祭司
piece-name-m = 大臣
piece-name-we = 战象
piece-name-jg = 跳跃大将
piece-name-ab = 大主教
piece-name-c = 首相
piece-name-q = 皇后
piece-name-pg = 直进大将
piece-name-am = 女战神
piece-name-zg = 折行大将

piece-name-fu = 步兵
piece-name-ky = 香车
piece-name-ke = 桂马
piece-name-gi = 银将
piece-name-ki = 金将
piece-name-ka = 角行
piece-name-hi = 飞车
piece-name-to = と金
piece-name-ny = 成香
piece-name-nk = 成桂
piece-name-ng = 成银
piece-name-um = 龙马
piece-name-ry = 龙王

pile-name = 石堆
piece-of-side = { side }{ $piece }
pile-of-side = { side }石堆（{ $stones }）

piece-cap =
    { $shared ->
        [yes] 最多{ $max }枚（共用）
       *[no] 最多{ $max }枚
    }
