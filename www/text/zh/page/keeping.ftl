storage-full = 此浏览器的存储空间已满。
storage-blocked = 此浏览器禁止了存储。
storage-taken-over = 存储已被较新版本的goChess接管。
safari-note = 如果七天没有访问，Safari会清除网站存储的数据，除非网站已添加到主屏幕或程序坞。添加后数据是空的，所以请先在Safari中备份，再到那里恢复。

unsaved-title = 本局未保存
unsaved-text = 本局无法保存。{ $reason }离开后仍可在“我的对局”中找到它，但关闭此标签页后就会丢失。
unsaved-download = 存为文件
unsaved-leave = 离开
unsaved-stay = 留下

summary-title = { $rules }：{ $white } – { $black }
summary-turn = 轮到{ side }
summary-own-turn = 轮到你了
summary-actions = { $count }步
summary-newer = 来自较新版本的对局
    .detail = 请更新goChess后再打开。
summary-damaged = 已损坏的对局
    .detail = 无法读取，但你可以保存残留的内容。

my-games-title = 我的对局
my-games-none = 还没有对局。
my-games-no-others = 还没有其他对局。
my-games-unsaved = 未保存：关闭此标签页后就会丢失。
my-games-set-aside = { $count }项已搁置
my-games-save = 存为文件
my-games-ask-delete = 删除…
my-games-delete = 删除
my-games-keep = 保留
my-games-note = 对局每次变动后都会自动保存，但只保存在此浏览器中。
my-games-persistent = 浏览器已同意在空间不足时保留它们。
my-games-not-persistent = 空间不足时，浏览器可能会清除它们。
my-games-backup-note = 备份包含你所有的对局、研讨、规则集、阵型和进度，还有在线对局的座位，所以不要给别人。
my-games-persist = 请求浏览器保留
my-games-restore = 恢复备份…
my-games-back-up = 全部备份
list-show-more = 显示更多
dialog-done = 完成

backup-newer = 此备份来自较新的版本。请更新goChess后再打开。
backup-damaged = 这不是goChess的备份，或者备份已损坏。
backup-restored = 已恢复{ $things }。
backup-restored-part = 已恢复{ $things }，但还有{ $left }项存不下。请保留备份文件。
backup-games = { $count }盘对局
backup-rule-sets = { $count }个规则集
backup-formations = { $count }个阵型
backup-studies = { $count }个研讨
backup-results = { $count }条战绩
backup-merged = 有{ $count }盘对局已与这里的版本合并。
backup-set-aside = 有{ $count }盘对局的旧内容已搁置，可以放回。
backup-name-taken = 名称“{ $name }”已被占用，因此备份中的那个加上了“{ $mark }”。
backup-where = 对局可在“我的对局”中找到。

set-aside-title = 已搁置
set-aside-none = 没有搁置的内容。
set-aside-note = 合并本局的两个版本时，这些内容被换了下来。放回其中一项，被它替换的内容就会转为搁置。
set-aside-news = 以下内容已保留新版、搁置旧版：{ $fields }。
set-aside-more = 另外{ $count }项
set-aside-now = 当前：{ $value }
set-aside-now-nothing = 当前：无
set-aside-put-back = 放回
set-aside-discard = 丢弃
set-aside-position-gone = 对局中已没有那个局面。请先重新下到那里。

set-aside-field-seats = 棋手
    .heading = 棋手
set-aside-field-clock = 用时
    .heading = 用时
set-aside-field-name = { side }的名字
    .heading = { side }的名字
set-aside-field-tag = 标签{ $name }
    .heading = 标签{ $name }
set-aside-field-prose = { set-aside-place }的评注
    .heading = { set-aside-place }的评注
set-aside-field-arrows = { set-aside-place }的箭头
    .heading = { set-aside-place }的箭头
set-aside-field-marks = { set-aside-place }的圆圈
    .heading = { set-aside-place }的圆圈
set-aside-field-labels = { set-aside-place }的标注
    .heading = { set-aside-place }的标注
set-aside-field-reach = { set-aside-place }的走子范围
    .heading = { set-aside-place }的走子范围
set-aside-field-crop = { set-aside-place }的裁剪
    .heading = { set-aside-place }的裁剪
set-aside-field-caption = { set-aside-place }的图注
    .heading = { set-aside-place }的图注
set-aside-place =
    { $length ->
        [0] 开局时
       *[other] 第{ $length }步（{ $action }）之后
    }

set-aside-text = “{ $text }”
set-aside-seat-human = { side }：本机棋手。
set-aside-seat-link = { side }：朋友（互发链接）。
set-aside-seat-live = { side }：朋友（在线对弈）。
set-aside-computer = { side }：电脑，{ $level }级，{ $style }棋风。
set-aside-times = { $count }步棋的用时。
