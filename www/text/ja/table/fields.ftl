field-copy = コピー
field-copied = コピー済み
