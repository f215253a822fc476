about-title = Como jogar
about-credit = Joe Joyce inventou o goChess e o publicou no Chess Variant Pages em 2007, como um sistema de opções. A trégua em torno dos reis, o turno de carência, o território, o alinhamento, os limites compartilhados, os tabuleiros menores e as modalidades são decisões nossas, não dele.
about-licences = O goChess é software livre. Veja { $link }.
about-licences-link = as licenças dele e as do software que ele inclui
about-rules = Regras desta partida
about-rules-bold = O que difere do jogo padrão está em negrito.
about-rules-pieces = Peças
about-rules-text = Texto das regras
