error-link-damaged-drawn = このリンクの描き込みは壊れています。対局だけを開くには、「&drawn=」以降を削除してください。
error-link-damaged-record = このリンクの名前とコメントは壊れています。対局だけを開くには、「&record=」以降を削除してください。
