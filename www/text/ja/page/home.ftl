page-title = goChess
page-title-your-turn = あなたの番です · goChess
page-title-home = goChess：囲碁で始まり、チェスで終わる
page-cannot-start = このブラウザーではgoChessを起動できませんでした：{ $reason }

home-line = 囲碁で始まり、チェスで終わる。
home-credit = Joe Joyce考案のゲーム。
home-introduction = goChessはJoe Joyceが考案したゲームです。石を打ち、駒を作り、チェックメイトを目指します。
home-play = 対局する
home-play-hint =
    { $level ->
        [1] やさしいコンピューターと
       *[other] { $name }（レベル{ $level }）と
    }
home-learn = 入門
home-learn-hint = 5分でわかる
home-friend-hint = リンクを送るだけ
home-daily-puzzle = 今日のパズル
home-puzzles = ほかのパズル

demo-description = 短い対局の例です。石を打ち、それぞれの部隊を作り、白がチェックメイトします。
demo-step-drop = 石を打つ
demo-step-combine = 部隊を作る
demo-step-chess = チェスを指す
demo-mate = チェックメイト
demo-pause = デモを一時停止
demo-resume = デモを再生

home-games = あなたの対局
home-all-games = すべての対局（{ $count }）
home-game-against = { $name }と対局
home-game-against-friend = 友だちと対局
home-game-between = { $black } 対 { $white }

masthead-home = トップ画面
masthead-share = 共有
masthead-menu = メニュー

menu-group-this-game = この対局
menu-review = この対局を振り返る
menu-rules = この対局のルール
menu-players = 対局者
menu-notes = 名前とコメント
menu-picture = 画像・GIF
menu-formations = 陣形
menu-group-games = 対局
menu-play-friend = 友だちと対局
menu-my-games = マイ対局
menu-open = ファイルやテキストを開く
menu-studies = 研究
menu-last-file = 前回のファイルの対局
menu-group-learn = 学ぶ
menu-how-to-play = 遊び方
menu-lessons = レッスン
menu-group-tools = ツール
menu-editor = 局面編集
menu-lab = テストラボ
menu-keyboard = キーボード
menu-settings = 設定
