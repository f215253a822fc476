costs-standard = 这些造价是我们推定的：我们没有Joe Joyce本人的造价表。每一项都可以在规则中修改。
costs-by = 造价由{ $author }制定。
costs-all-own = 这套规则自定了造价。
costs-many-own = 这套规则为{ $count }种棋子自定了造价。其余为本程序的默认值，并非Joe Joyce的造价表。
costs-some-own = 这套规则为{ $pieces }自定了造价。其余为本程序的默认值，并非Joe Joyce的造价表。
