new-game = 新規対局
new-game-start = 開始
new-game-design = ルールを自作する…

new-game-rules = ルール
new-game-about-starter = はじめての対局に。8×8で、おなじみのチェスの駒を使います。
new-game-about-draft = 9×9で、珍しい駒を奪い合います。どの駒も1個だけです。
new-game-about-full = Joe Joyceの19×19のゲーム。Joyceのオプションから私たちが選んだ組み合わせです。
new-game-about-shogi = goShogi：石が将棋の駒になり、取った駒は持ち駒として打てます。
new-game-more-games = ほかのゲーム
new-game-standard-note = Joe Joyce自身の説明に最も近いのは「標準」です。
new-game-ready = チェスから開始
new-game-ready-about = 石は省略。できあがった部隊を2つ選び、9×9でチェスを指します。
new-game-army = { side }の部隊
ready-army-familiar = おなじみ
ready-army-cavalry = 騎兵
ready-army-heroes = 英雄
ready-army-giants = 巨人

new-game-opponent = 相手
new-game-opponent-computer = コンピューター
new-game-opponent-live = 友だち
new-game-opponent-screen = 対面
new-game-opponent-watch = 観戦
new-game-how-live = 友だちにリンクを1つ送り、すぐに、または何日もかけて対局します。
new-game-how-screen = 2人がこの端末を交互に使います。
new-game-side = あなたの色
new-game-level = レベル
new-game-level-name = { $name }：

new-game-more-options = 詳細設定
new-game-style = 棋風
new-game-style-random = ランダム
new-game-style-by-lot = 棋風は抽選で決まります。
new-game-handicap = ハンデ
new-game-handicap-none = なし
new-game-handicap-extra-stones = 黒に置き石{ $count }個
new-game-handicap-extra-turns = 黒の駒作りに{ $count }ターン追加

new-game-summary = ルールは{ $rules }、あなたは{ side }です。
new-game-change = 変更…
