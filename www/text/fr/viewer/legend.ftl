legend-step = pas ou glissement
legend-jump = saut
legend-two-legs = via une case vide
legend-screen = pièce à franchir
legend-hop = après franchissement
legend-move-only = déplacement seul
legend-capture-only = capture seule
legend-ride = saut répété
