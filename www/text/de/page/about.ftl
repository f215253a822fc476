about-title = So geht’s
about-credit = Joe Joyce hat goChess erfunden und 2007 auf den Chess Variant Pages als System von Optionen veröffentlicht. Die Waffenruhe für die Könige, die Schonfrist, das Gebiet, die Aufstellung, die gemeinsamen Limits, die kleineren Bretter und die Vorlagen stammen von uns, nicht von ihm.
about-licences = goChess ist freie Software. Siehe { $link }.
about-licences-link = seine Lizenzen und die der enthaltenen Software
about-rules = Regeln dieser Partie
about-rules-bold = Was vom Standardspiel abweicht, ist fett gedruckt.
about-rules-pieces = Figuren
about-rules-text = Regeltext
