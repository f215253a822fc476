language-title = Sprache
language-auto = Wie im Browser
language-not-loaded = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung und wähle sie noch einmal.
about-translations = Die Übersetzungen stammen von einem Sprachmodell, und kein Muttersprachler hat sie gelesen. Die Handbuchseite zu den Sprachen erklärt, wie du eine korrigierst oder eine weitere hinzufügst.
