costs-standard = Los precios son una reconstrucción nuestra: no tenemos la tabla de Joe Joyce. Todos se pueden cambiar en las reglas.
costs-by = Los precios son de { $author }.
costs-all-own = Estas reglas fijan sus propios precios.
costs-many-own = Estas reglas fijan su propio precio para { $count } piezas. Los demás son los predeterminados de este programa, no los de la tabla de Joe Joyce.
costs-some-own = Estas reglas fijan su propio precio para { FORM($pieces, "definite") }. Los demás son los predeterminados de este programa, no los de la tabla de Joe Joyce.
