about-title = 玩法说明
about-credit = goChess由Joe Joyce发明，2007年以一套可选规则的形式发表于Chess Variant Pages。保护王的休战、保护期、地盘、列阵、共用上限、较小的棋盘以及各个预设，都是我们定的，并非出自他本人。
about-licences = goChess是自由软件。详见{ $link }。
about-licences-link = 它及其所含软件的许可证
about-rules = 本局规则
about-rules-bold = 与标准局不同之处以粗体显示。
about-rules-pieces = 棋子
about-rules-text = 规则文本
