language-title = Langue
language-auto = Celle du navigateur
language-not-loaded = Impossible de charger cette langue. Vérifiez votre réseau, puis choisissez-la de nouveau.
about-translations = Les traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a relues. La page du manuel sur les langues explique comment en corriger une ou en ajouter une autre.
