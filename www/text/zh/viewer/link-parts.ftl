error-link-damaged-drawn = 此链接中的绘图已损坏。若只想打开对局，请删去“&drawn=”及其后的内容。
error-link-damaged-record = 此链接中的名字和评注已损坏。若只想打开对局，请删去“&record=”及其后的内容。
