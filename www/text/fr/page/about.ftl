about-title = Comment jouer
about-credit = Joe Joyce a inventé goChess et l’a publié en 2007 sur les Chess Variant Pages, sous la forme d’un système d’options. La trêve autour des rois, le tour de répit, le territoire, l’alignement, les quotas communs, les petits plateaux et les préréglages sont nos choix, pas les siens.
about-licences = goChess est un logiciel libre. Consultez { $link }.
about-licences-link = ses licences, et celles des logiciels qu’il inclut
about-rules = Règles de la partie
about-rules-bold = Ce qui diffère du jeu standard est en gras.
about-rules-pieces = Pièces
about-rules-text = Texte des règles
