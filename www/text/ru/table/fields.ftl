field-copy = Копировать
field-copied = Скопировано
