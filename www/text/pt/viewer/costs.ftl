costs-standard = Os custos são uma reconstrução nossa: não temos a tabela de Joe Joyce. Todos podem ser alterados nas regras.
costs-by = Custos definidos por { $author }.
costs-all-own = Estas regras definem seus próprios custos.
costs-many-own = Estas regras definem seus próprios custos para { $count } peças. Os demais são o padrão deste programa, e não a tabela de Joe Joyce.
costs-some-own = Estas regras definem seus próprios custos para { $pieces }. Os demais são o padrão deste programa, e não a tabela de Joe Joyce.
