field-copy = 复制
field-copied = 已复制
