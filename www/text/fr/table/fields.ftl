field-copy = Copier
field-copied = Copié
