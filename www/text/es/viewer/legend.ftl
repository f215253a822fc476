legend-step = paso o deslizamiento
legend-jump = salto
legend-two-legs = pasando por una casilla vacía
legend-screen = pieza sobre la que saltar
legend-hop = tras saltarla
legend-move-only = solo mover
legend-capture-only = solo capturar
legend-ride = salto repetido
