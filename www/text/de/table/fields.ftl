field-copy = Kopieren
field-copied = Kopiert
