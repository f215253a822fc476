news-dismiss = 知道了
news-bad-link = 无法打开该链接。{ $reason }
news-not-opened = 无法打开。{ $reason }
news-friends-not-loaded = 无法加载在线对弈。请检查网络并刷新页面。
news-settings-unsaved = 你的设置仅在本次访问中有效。{ $reason }
news-unsaved = 本局没有保存，关闭此标签页后就会丢失。{ $reason }
news-deleted = 你已删除本局。只有继续下，它才会重新保存。
news-keep-deleted = 还是保留
news-back-up = 全部备份
news-from-safari = 你在Safari中下的对局不会自动转到这里。请在Safari的“我的对局”中选择“全部备份”，再在这里恢复该文件。
news-restore = 恢复备份
news-update = goChess有新版本了。你的对局不受影响。
news-update-now = 更新
news-review-live = 在线对局结束后才能复盘。
news-review-empty = 还没有着法，无法复盘。
news-merged-version = 本局已与它的另一个版本合并。
news-merged-file = 文件已与你的对局合并。
news-see-set-aside = 查看搁置的内容

news-from-friend = 朋友发来了这盘棋。你执{ side.colour }。
news-finished-from-friend = 朋友发来了这盘已结束的棋。
news-game-between = 这是{ $black }与{ $white }的对局。
news-behind =
    本局已经比该{ $source ->
        [file] 文件
       *[link] 链接
    }多下了{ $count }步。
news-show-as-it-was = 查看当时的局面
news-another-game = 这是另一盘棋
news-aside =
    该{ $source ->
        [file] 文件
       *[link] 链接
    }含有你的对局中没有的着法，现已显示为变着。你的对局保持不变。
news-go-on-from =
    { $source ->
        [file] 按文件继续下
       *[link] 按链接继续下
    }

reply-over = 对局已结束。
reply-draw-offered = 你已提和。
reply-opponent-begins = 对手先下。
reply-turn-done = 你这回合下完了。
reply-send = 把这个链接发给对手。
reply-draw-declined = 你已拒绝和棋。
reply-by-link = 你们正在手动互发链接。
reply-go-online = 在线对弈
link-share = 分享…
reply-link = 回复链接
reply-copy = 复制回复链接
