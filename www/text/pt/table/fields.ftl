field-copy = Copiar
field-copied = Copiado
