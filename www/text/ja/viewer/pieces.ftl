piece-name-f = フェルズ
piece-name-w = ワジール
piece-name-a = アルフィル
piece-name-e = エレファント
piece-name-b3 = 3マスビショップ
piece-name-s = シャーマン
piece-name-b = ビショップ
piece-name-bs = 曲がりシャーマン
piece-name-o = オリファント
piece-name-tn = ねじれナイト
piece-name-b9 = 9マスビショップ
piece-name-d = ダバーバ
piece-name-wm = ウォーマシン
piece-name-r3 = 3マスルーク
piece-name-h = ヒーロー
piece-name-r = ルーク
piece-name-bh = 曲がりヒーロー
piece-name-lw = 電撃ウォーマシン
piece-name-fn = 自在ナイト
piece-name-r9 = 9マスルーク
piece-name-p = ポーン
piece-name-ho = ホース
piece-name-nw = 足止めナイト（ワジール先）
piece-name-nf = 足止めナイト（フェルズ先）
piece-name-n = ナイト
piece-name-g = ガード
piece-name-k = { last-phase.king }
piece-name-hp = 女教皇
piece-name-m = 大臣
piece-name-we = 戦象
piece-name-jg = ジャンプ将軍
piece-name-ab = アークビショップ
piece-name-c = チャンセラー
piece-name-q = クイーン
piece-name-pg = パラレル将軍
piece-name-am = アマゾン
piece-name-zg = ジグザグ将軍

piece-name-fu = 歩兵
piece-name-ky = 香車
piece-name-ke = 桂馬
piece-name-gi = 銀将
piece-name-ki = 金将
piece-name-ka = 角行
piece-name-hi = 飛車
piece-name-to = と金
piece-name-ny = 成香
piece-name-nk = 成桂
piece-name-ng = 成銀
piece-name-um = 竜馬
piece-name-ry = 竜王

pile-name = 山
piece-of-side = { side }の{ $piece }
pile-of-side = { side }の山（{ $stones }）

piece-cap =
    { $shared ->
        [yes] { $max }個まで（共有）
       *[no] { $max }個まで
    }
