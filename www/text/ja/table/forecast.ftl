forecast-name = 形勢判断
forecast-waiting = 形勢を判断しています…
forecast-you-lead = 約{ $more }対{ $fewer }であなたがリード
forecast-leads = 約{ $more }対{ $fewer }で{ side }がリード
forecast-level = 互角（双方約{ $more }）
forecast-about = 石打ちの終了時に、双方が得られそうな石の数です。明るい部分は白の地、暗い部分は黒の地になりそうです。
forecast-new-leader = { side }がリードしました。

forecast-army = 作れる駒
forecast-army-in-words = 今石打ちが終わった場合に{ side }が作れる駒：{ $pieces }。
forecast-so-many = { $piece }×{ $count }

forecast-show = 形勢を表示
forecast-ask = 形勢の表示を提案
forecast-agree = 形勢の表示に同意
forecast-asked = 形勢の表示を提案しました。
forecast-refused = 相手は形勢の表示を希望していません。
forecast-hide = 形勢を隠す
