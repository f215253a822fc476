about-title = Как играть
about-credit = Joe Joyce придумал goChess и в 2007 году опубликовал игру на Chess Variant Pages как систему правил на выбор. Перемирие вокруг королей, отсрочка шаха, территория, построение, общие лимиты, малые доски и режимы — наши решения, а не его.
about-licences = goChess — свободная программа. См. { $link }.
about-licences-link = её лицензии и лицензии включённых в неё программ
about-rules = Правила этой партии
about-rules-bold = Отличия от стандартной игры выделены жирным.
about-rules-pieces = Фигуры
about-rules-text = Текст правил
