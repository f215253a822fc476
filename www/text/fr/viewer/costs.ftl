costs-standard = Les coûts sont notre reconstitution : nous n’avons pas le tableau de Joe Joyce. Chacun peut être modifié dans les règles.
costs-by = Coûts établis par { $author }.
costs-all-own = Ces règles fixent leurs propres coûts.
costs-many-own = Ces règles fixent leurs propres coûts pour { $count } pièces. Les autres sont ceux de ce programme par défaut, et non ceux du tableau de Joe Joyce.
costs-some-own = Ces règles fixent leurs propres coûts pour : { $pieces }. Les autres sont ceux de ce programme par défaut, et non ceux du tableau de Joe Joyce.
