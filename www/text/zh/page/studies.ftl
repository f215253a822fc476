studies-title = 研讨
studies-about = 研讨是一组对局和局面，附有你的评注、变着和绘图。你可以把它发布为一个文件或一个网页。
studies-new = 新建研讨
studies-chapters = { $count }章
studies-newer = 来自较新版本的研讨
studies-damaged = 已损坏的研讨
studies-loose-chapters = 它的章节可在对局列表中找到。
studies-save-unreadable = 存为文件

study-heading = 研讨
study-untitled = 未命名研讨
study-numbered-chapter = 第{ $number }章
study-title = 标题
study-author = 作者
study-chapters = 章节
study-chapter-name = 第{ $number }章的名称
study-open-chapter = 打开
study-raise-chapter = 上移第{ $number }章
study-lower-chapter = 下移第{ $number }章
study-delete-chapter = 删除第{ $number }章…
study-set-aside = { $count }项已搁置
study-unsaved-chapter = 未保存：关闭此标签页后就会丢失。
study-add-game = 添加本局
study-add-position = 添加当前局面
study-add-file = 添加文件中的对局…
study-about-chapters = 章节是当前棋盘内容的副本。打开后可以添加着法、变着、评注和绘图。
study-delete = 删除研讨…
study-delete-question =
    { $count ->
        [0] 删除此研讨？
       *[other] 删除此研讨及其{ $count }个章节？
    }
study-confirm-delete = 删除
study-keep = 保留
study-done = 完成
study-save-record = 存为棋谱
study-save-page = 存为网页
study-needs-script = 此研讨需要启用JavaScript。

study-comment = 评注
study-draw = 绘图
study-edit = 编辑研讨

study-damaged-chapter = 该章节已损坏。{ $cause }
study-unreadable-chapter = 它已损坏，或来自较新的版本。
study-game-left-out = 已跳过文件中的第{ $number }盘对局。{ $cause }
study-game-merged = 文件中的第{ $number }盘对局已与你的章节合并，旧内容已搁置。
study-taken-over = 它已被较新版本的goChess接管。
error-not-saved = 无法保存研讨。{ $cause }
error-no-study = 此研讨已被删除。
error-no-chapters = 此研讨的所有章节都无法读取。
error-too-many-chapters = 一个研讨最多有{ $limit }章，而这个将达到{ $count }章。
error-bad-chapter = 无法写入章节“{ $name }”。{ $cause }
error-no-script = 生成网页需要go-chess.js文件，但未能从本站获取。请检查网络后重试。
