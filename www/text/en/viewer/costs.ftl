## Whose costs some rules use.

costs-standard = The costs are our reconstruction: we do not have Joe Joyce’s own chart. Any of them can be changed in the rules.
costs-by = The costs are by { $author }.
costs-all-own = These rules set their own costs.
costs-many-own = These rules set their own costs for { $count } pieces. The others are this program’s defaults, not Joe Joyce’s chart.
costs-some-own = These rules set their own costs for the { $pieces }. The others are this program’s defaults, not Joe Joyce’s chart.
