learn-step-mate-in-one =
    .task = 一步杀
    .text = 白方先走。
learn-step-mate-in-two =
    .task = 两步杀
    .text = 找出让对方怎么防都输的一步。
    .praise = 这就是关键的一步。
learn-step-now-mate =
    .task = 现在将杀
    .text = 黑方已经尽力了。
    .hint = 把每一种将军都看一遍。

learn-exercise-priestess = 鞭长莫及
    .summary = { learn-step-mate-in-one.task }
learn-step-priestess =
    .hint = 找一个格子，让女祭司同时控制c6、c7和d6。
    .praise = 她跳着将军，还封住了全部三条退路。

learn-exercise-lightning = 兵分两路
    .summary = { learn-step-mate-in-one.task }
learn-step-lightning =
    .hint = 相距三格时有两条路：先走后跳，或先跳后走。
    .praise = 黑方能堵g5或g6，却不能两个都堵。

learn-exercise-shaman = 拐弯抹角
    .summary = { learn-step-mate-in-one.task }
learn-step-shaman =
    .hint = 折行萨满走过去时转一次向，攻击王时再转一次。
    .praise = 它经d5或g6都能过去，垫一个子挡不住两条路。

learn-exercise-twisted = 大斜线
    .summary = { learn-step-mate-in-one.task }
learn-step-twisted =
    .hint = 找一个将军的位置，让回旋骑士有两个不同的格子可以中转。
    .praise = 它经e5或f6都能过去，垫一个子挡不住两条路。

learn-exercise-largest = 物尽其用
    .summary = 最大的棋子
learn-step-largest =
    .task = 合成最大的棋子
    .text = 哪种棋子能用上这条链中最多的棋石？
    .hint = 没有棋子能用完七颗。留下一颗直石，但别让链断开。
    .praise = 大主教用上了七颗中的六颗。

learn-exercise-fork = 天生捉双
    .summary = 能捉双的棋子
learn-step-fork =
    .task = 合成一枚能捉双的棋子
    .text = 一枚新棋子必须同时攻击车和象。
    .hint = 从e4出发，一个要走马步，另一个要直跳。
    .praise = 只有大臣两个都够得着。在哪里合成，和合成什么同样重要。

learn-exercise-trident = 一箭三雕
    .summary = 能捉双的棋子
learn-step-trident =
    .task = 同时攻击三枚棋子
    .text = 一枚新棋子必须同时攻击车、象和大臣。
    .hint = 有一颗棋石与三者都相距一个马步，它离你唯一的直石有两步。
    .praise = 一条长链把直石送到了需要棋子的地方。

learn-exercise-alchemy = 无中生有
    .summary = 能将杀的棋子
learn-step-alchemy =
    .task = 合成一枚棋子来将杀
    .text = 有些规则，比如炼金术，允许在国际象棋阶段合成。
    .hint = 从c3斜跳两次就能到王。
    .praise = 巨象先跳到e5，再一跳就扑到王。

learn-exercise-minister = 一份厚礼
    .summary = { learn-step-mate-in-two.task }
learn-step-minister =
    .hint = 送出大象，引开防守的棋子。
learn-step-minister-mate =
    .praise = 大象为大臣开了路。

learn-exercise-general = 消除防御
    .summary = { learn-step-mate-in-two.task }
learn-step-general =
    .hint = 跳跃大将能将军的两个格子，都由黑方同一枚棋子守着。
learn-step-general-mate =
    .praise = 战车一除，跳跃大将就杀进来了。

learn-exercise-archbishop = 交叉火力
    .summary = { learn-step-mate-in-two.task }
learn-step-archbishop =
    .hint = 先从远处将一军。
learn-step-archbishop-mate =
    .praise = 黑方垫子，大主教将杀；黑王逃跑，英雄将杀。

learn-exercise-hero = 黑方，请吧
    .summary = { learn-step-mate-in-two.task }
learn-step-hero =
    .hint = 先别将军。让马靠近一些，等黑方自毁防线。
learn-step-hero-mate =
    .praise = 黑方不得不走，可怎么走都会放折行英雄进来。
