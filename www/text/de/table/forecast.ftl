forecast-name = Prognose
forecast-waiting = Wer führt? Wird berechnet…
forecast-you-lead = Du führst, etwa { $more } zu { $fewer }
forecast-leads = { side } führt, etwa { $more } zu { $fewer }
forecast-level = Gleichstand, je etwa { $more }
forecast-about = Die Steine, mit denen jede Seite am Ende der Setzphase rechnen kann. Hell Schattiertes geht wohl an Weiß, dunkel Schattiertes an Schwarz.
forecast-new-leader = Jetzt führt { side }.

forecast-army = Reicht für
forecast-army-in-words = Endete die Setzphase jetzt, könnte { side } bauen: { $pieces }.
forecast-so-many = { $piece } × { $count }

forecast-show = Prognose zeigen
forecast-ask = Prognose vorschlagen
forecast-agree = Der Prognose zustimmen
forecast-asked = Du hast vorgeschlagen, zu zeigen, wer führt.
forecast-refused = Dein Gegenüber möchte lieber nicht sehen, wer führt.
forecast-hide = Prognose ausblenden
