field-copy = 복사
field-copied = 복사됨
