error-link-damaged-drawn = Os desenhos deste link estão corrompidos. Para abrir só a partida, corte-o em “&drawn=”.
error-link-damaged-record = Os nomes e comentários deste link estão corrompidos. Para abrir só a partida, corte-o em “&record=”.
