legend-step = Schritt oder Gleiten
legend-jump = Sprung
legend-two-legs = über ein leeres Feld
legend-screen = Figur zum Darüberhüpfen
legend-hop = nach dem Hüpfen
legend-move-only = nur ziehen
legend-capture-only = nur schlagen
legend-ride = wiederholter Sprung
