field-copy = Copy
field-copied = Copied
