designer-title = 规则设计器
designer-not-kept = 无法保存这套规则。{ $reason }请先复制规则文本再继续。
designer-forget = 删除“{ $name }”
designer-forgotten = 已删除保存的规则“{ $name }”。
designer-restore = 恢复
designer-resumed = 这是你上次没设计完的规则。
designer-discard = 丢弃
designer-start-from = 基于
designer-own-pieces = 自创棋子
designer-costs = 造价、上限与禁用
designer-prerequisites = 前置条件
designer-as-text = 文本形式
designer-rules-text = 规则文本
designer-undo = 撤销上次修改
designer-name = 这套规则的名称
designer-name-placeholder = 起个名字
designer-replace = 替换
designer-keep = 保存
designer-playtest = 测试
designer-use = 使用这套规则

designer-flags = { $option }：逐项选择
designer-no-effect = （在其他选项的当前设置下不起作用。）

designer-field-wazirs = { $piece }：直石
designer-field-ferzes = { $piece }：斜石
designer-field-cap = { $piece }：上限
designer-not-built = 无需合成：由剩余棋石变成。
designer-banned = { $piece }：禁用
designer-no-cap = 不限
designer-costs-by = 造价制定者
designer-costs-by-placeholder = 这是谁的造价表？
designer-column-piece = 棋子
designer-wazirs = 直石
designer-ferzes = 斜石
designer-column-shared-cap = 上限（共用）
designer-column-cap = 上限
designer-column-ban = 禁用

designer-needs = { $piece }需要{ $needs }
designer-drop-need = { $piece }：不再需要{ $need }
designer-needy-piece = 有前置条件的棋子
designer-needed-piece = 它需要的棋子
designer-needs-note = 只有所需的棋子都在盘上时，才能合成该棋子。它们可以在合成时被用掉。
designer-add-need = 添加

designer-change-piece = 修改{ $name }
designer-remove-piece = 移除{ $name }
designer-invent = 自创一种棋子，像其他棋子一样用棋石合成。
designer-new-piece = 新棋子
designer-full = { $reason }请移除一种，腾出位置。

designer-code-taken = 代码{ $code }已被你的{ $name }占用。
designer-bad-name = 名称不能含有英文逗号或等号。
designer-no-move = 它还没有走法。
designer-built-in = 内置棋子…
designer-copy-name = 新{ $piece }
designer-start-from-built-in = 以内置棋子为基础
designer-betza-prompt = 输入走法、点击网格中的格子，或以上方的棋子为基础。
designer-betza = 走法（Betza记法）
designer-betza-placeholder = 如WN
designer-no-suggestion = 棋子有了走法之后，会给出建议造价。
designer-suggestion = 在19×19棋盘上价值约{ $worth }（以车为5）。建议造价：{ $cost }。
designer-use-cost = 采用此造价
designer-piece-name = 名称
designer-optional = 选填
designer-piece-code = 代码
designer-change-title = 修改自创棋子
designer-piece-resumed = 这是你上次没设计完的棋子。
designer-piece-discard = 丢弃
designer-try = 试走
designer-particulars = 名称与造价
designer-piece-undo = 撤销
designer-piece-redo = 重做
designer-save-piece = 保存棋子
designer-add-piece = 添加棋子

designer-gallery-nr = 夜骑士
designer-gallery-ca = 骆驼
designer-gallery-ze = 斑马
designer-gallery-cn = 炮
designer-gallery-gh = 蚱蜢
designer-gallery-gr = 狮鹫
designer-gallery-be = 柏林兵
designer-gallery-st = 管家

designer-brush-both = 可走可吃
designer-brush-moves = 只走不吃
designer-brush-captures = 只吃不走
designer-brush-once = 跳一次
designer-brush-rides = 滑行或连跳
designer-mirror-all = 各向对称
designer-mirror-sides = 左右对称
designer-mirror-none = 单个格子
designer-offset =
    { $way ->
        [forward] 向前{ $count }格
        [back] 向后{ $count }格
        [right] 向右{ $count }格
       *[left] 向左{ $count }格
    }
designer-offsets = { $along }，{ $across }
designer-leap-both =
    { $rides ->
        [yes] 可走可吃，可连跳
       *[no] 可走可吃
    }
designer-leap-move-only =
    { $rides ->
        [yes] 只走不吃，可连跳
       *[no] 只走不吃
    }
designer-leap-capture-only =
    { $rides ->
        [yes] 只吃不走，可连跳
       *[no] 只吃不走
    }
designer-square = { $offset }：{ $leaps }
designer-unshown = 未显示：{ $betza }
designer-unshown-title = 网格无法显示{ $betza }，但它仍保留在走法中。
designer-remove-unshown = 从走法中去掉{ $betza }
designer-draw = 画出走法
designer-grid = 它能到达的格子，上方为前
designer-brush-use = 它在该格能做什么
designer-brush-range = 它能跳几次
designer-mirror = 每次点击标记哪些格子

designer-blocker-enemy = 敌子
designer-blocker-friend = 己方子
designer-reach = 从{ $square }出发：{ $moves }处可走，{ $captures }处可吃。
designer-blocker = 点击时放置什么
designer-clear = 清空棋盘
designer-hatched = 带斜纹的格子，它只有吃子时才能去。
designer-try-note = 点击可放置或拿走挡路的子。拖动棋子，或先点它再点格子。
designer-your-piece = 你的棋子

designer-help-steps = 直走一格；斜走一格
designer-help-jumps = 直跳两格；斜跳两格
designer-help-long-jumps = 直跳三格；斜跳三格
designer-help-leaps = 马(1, 2)、骆驼(1, 3)和斑马(2, 3)的跃法
designer-help-chess-pieces = 走法同王、车、象、皇后
designer-help-parts = 几部分并列：可按其中任意一种来走
designer-help-riders = 字母双写表示沿同一方向连跳；加数字表示最多连跳几次
designer-help-directions = 写在字母前：只能向前、向后、向左、向右、纵向、横向
designer-help-knight-directions = 向前较窄的两种跃法、较宽的两种、全部四种
designer-help-modes = 只能走到空格；只能吃子
designer-help-lame = 蹩腿：途经的格子必须为空
designer-help-hoppers = 滑行时越过一枚棋子或一颗棋石：落在其后任意一格；落在其后第一格
designer-help-two-legs = 分两段走，途经一个空格，沿原方向或向外继续
designer-help-optional-leg = 可以在第一段后停下；加上“a”，第二段可朝任意方向
designer-help = Betza记法怎么写
