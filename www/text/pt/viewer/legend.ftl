legend-step = anda ou desliza
legend-jump = salta
legend-two-legs = passando por uma casa vazia
legend-screen = peça a pular
legend-hop = depois do pulo
legend-move-only = só move
legend-capture-only = só captura
legend-ride = salto repetido
