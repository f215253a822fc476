forecast-name = 形势判断
forecast-waiting = 正在判断形势…
forecast-you-lead = 你领先，约{ $more }比{ $fewer }
forecast-leads = { side }领先，约{ $more }比{ $fewer }
forecast-level = 均势，各约{ $more }颗
forecast-about = 落子结束时双方预计能得到的棋石数。浅色区域可能归白方，深色区域可能归黑方。
forecast-new-leader = 现在{ side }领先。

forecast-army = 足够合成
forecast-army-in-words = 如果现在结束落子，{ side }可以合成：{ $pieces }。
forecast-so-many = { $piece }×{ $count }

forecast-show = 显示形势
forecast-ask = 请求显示形势
forecast-agree = 同意显示形势
forecast-asked = 你已请求显示形势。
forecast-refused = 你的朋友不想显示形势。
forecast-hide = 隐藏形势
