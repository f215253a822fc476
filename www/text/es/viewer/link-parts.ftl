error-link-damaged-drawn = Los dibujos de este enlace están dañados. Para abrir solo la partida, córtalo en «&drawn=».
error-link-damaged-record = Los nombres y comentarios de este enlace están dañados. Para abrir solo la partida, córtalo en «&record=».
