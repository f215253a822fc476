report-unreadable = Das ist kein Testbericht in JSON, oder er ist beschädigt

error-bad-level = Eine Stufe muss eine ganze Zahl von 1 bis 8 sein.
error-bad-nodes = Die Zahl der Knoten muss eine ganze Zahl von 1 bis 4.294.967.295 sein.
error-bad-sweep-unreadable = Eine Testreihe ist „phases“, „kinds“ oder eine Option mit 2 bis 12 Werten, etwa grace=1,2,3.
error-bad-sweep-with-vs = Wähle entweder „vs“ oder eine Testreihe.
error-bad-sweep-with-challenger = Diese Testreihe hat eigene Herausforderer. Nur deren Stufe lässt sich einstellen.
error-bad-sweep-no-kinds = Nach diesen Regeln lässt sich außer dem König keine Figur bauen.
error-unknown-piece = „{ $code }“ ist kein Figurenkürzel. Gib an, was gebaut wird, etwa FN+Q, not-FN+Q, none oder any.
error-unbuildable-piece = Der Herausforderer kann nicht ausschließlich { $code } bauen: Diese Regeln erlauben das nicht.
error-limited-ladder = Mit build-order=ladder lässt sich nicht einschränken, was der Herausforderer baut.
error-finished-start = In der Ausgangsstellung ist die Partie schon vorbei.
error-foreign-game = Partie { $index } von Seed { NUMBER($seed, useGrouping: 0) } ist nach diesen Regeln keine vollständige Partie.
error-repeated-game = Partie { $index } von Seed { NUMBER($seed, useGrouping: 0) } würde doppelt gezählt. Gib jedem Lauf einen eigenen Seed.
error-different-trials-rules = Diese Berichte lassen sich nicht zusammenführen: Ihre Regeln sind verschieden.
error-different-trials-start = Diese Berichte lassen sich nicht zusammenführen: Ihre Ausgangsstellungen sind verschieden.
error-different-trials-strength = Diese Berichte lassen sich nicht zusammenführen: Ihre Spielstärken sind verschieden.
error-different-trials-challenger = Diese Berichte lassen sich nicht zusammenführen: Ihre Herausforderer sind verschieden.
error-different-trials-release = Diese Berichte lassen sich nicht zusammenführen: Sie stammen aus verschiedenen Versionen von goChess.
error-too-many-games = Ein Bericht fasst höchstens { $limit } Partien je Regelsatz.
error-bad-report-unreadable = { report-unreadable }.
error-bad-report-other-format = { report-unreadable }: Es fehlt „format“: „gochess-playtest“.
error-bad-report-bad-field = { report-unreadable }: „{ $field }“ fehlt oder ist nicht lesbar.
error-bad-report-trial-count = { report-unreadable }: Er hat { $trials } Versuche statt 1 bis { $limit }.
error-later-report = Dieser Bericht stammt aus einer neueren Version von goChess.
