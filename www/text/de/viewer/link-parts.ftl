error-link-damaged-drawn = Die Zeichnungen in diesem Link sind beschädigt. Um nur die Partie zu öffnen, schneide ihn bei „&drawn=“ ab.
error-link-damaged-record = Die Namen und Kommentare in diesem Link sind beschädigt. Um nur die Partie zu öffnen, schneide ihn bei „&record=“ ab.
