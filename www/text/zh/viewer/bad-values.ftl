error-bad-attribute = 属性{ $name }必须是{ expected-value }，不能是“{ $excerpt }”。
error-bad-attribute-viewer = 此脚本只能显示对局和棋图。要使用mode="{ $value }"，请改为加载go-chess.js。
error-bad-picture = 选项{ $name }必须是{ expected-value }，不能是“{ $excerpt }”。
expected-value =
    { $expected ->
        [one-of] { $choices }之一
        [whole-number]
            { $max ->
                [none] 整数
               *[other] { $min }到{ $max }的整数
            }
        [short-text] 不超过{ $max }个字符的文本
        [labels] 格子列表，每格最多标注{ $max }个字符，如e4:A
        [fewer-frames] 距最后一帧不足{ $max }步的位置
        [arrows] 棋盘上的箭头列表，如e2e4或Re2e4
        [squares] 棋盘上的格子列表
        [square] 棋盘上的一个格子
        [corners] 棋盘上的两个对角，如a1-h8
        [pieces] 棋子代码列表
        [styles] 每个电脑各一种棋风
        [address] 网页地址
       *[step] 步数、合法着法，或步数后接合法着法
    }
