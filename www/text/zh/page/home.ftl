page-title = goChess
page-title-your-turn = 轮到你了 · goChess
page-title-home = goChess：以围棋开局，以国际象棋决胜
page-cannot-start = goChess无法在此浏览器中启动：{ $reason }

home-line = 以围棋开局，以国际象棋决胜。
home-credit = 由Joe Joyce发明。
home-introduction = goChess由Joe Joyce发明：落下棋石，合成棋子，再将杀对手。
home-play = 开始对弈
home-play-hint =
    { $level ->
        [1] 对手是温和的电脑
       *[other] 对阵{ $name }（{ $level }级）
    }
home-learn = 学习
home-learn-hint = 五分钟上手
home-friend-hint = 发个链接就行
home-daily-puzzle = 每日一题
home-puzzles = 更多谜题

demo-description = 一盘短局：双方落下棋石，合成两支军队，最后白方将杀。
demo-step-drop = 落下棋石
demo-step-combine = 组建军队
demo-step-chess = 下国际象棋
demo-mate = 将杀
demo-pause = 暂停演示
demo-resume = 播放演示

home-games = 你的对局
home-all-games = 全部对局（{ $count }）
home-game-against = 对阵{ $name }
home-game-against-friend = 对阵朋友
home-game-between = { $black }对{ $white }

masthead-home = 首页
masthead-share = 分享
masthead-menu = 菜单

menu-group-this-game = 本局
menu-review = 复盘本局
menu-rules = 本局规则
menu-players = 棋手
menu-notes = 名字与评注
menu-picture = 图片或GIF
menu-formations = 阵型
menu-group-games = 对局
menu-play-friend = 与朋友对弈
menu-my-games = 我的对局
menu-open = 打开文件或文本
menu-studies = 研讨
menu-last-file = 上个文件中的对局
menu-group-learn = 学习
menu-how-to-play = 玩法说明
menu-lessons = 课程
menu-group-tools = 工具
menu-editor = 局面编辑器
menu-lab = 规则实验室
menu-keyboard = 快捷键
menu-settings = 设置
