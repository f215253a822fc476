about-title = Cómo se juega
about-credit = Joe Joyce inventó goChess y lo publicó en 2007 en Chess Variant Pages como un sistema de opciones. La tregua de los reyes, el turno de gracia, el territorio, la alineación, los cupos compartidos, los tableros más pequeños y las modalidades son decisiones nuestras, no suyas.
about-licences = goChess es software libre. Consulta { $link }.
about-licences-link = sus licencias y las del software que incluye
about-rules = Reglas de esta partida
about-rules-bold = Lo que difiere del juego estándar va en negrita.
about-rules-pieces = Piezas
about-rules-text = Texto de las reglas
