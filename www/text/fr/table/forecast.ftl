forecast-name = Estimation
forecast-waiting = Estimation en cours…
forecast-you-lead = Vous menez, environ { $more } à { $fewer }
forecast-leads = Les { side } mènent, environ { $more } à { $fewer }
forecast-level = Égalité, environ { $more } partout
forecast-about = Les pierres que chacun peut espérer à la fin de la pose. Les zones claires iront sans doute aux Blancs, les sombres aux Noirs.
forecast-new-leader = Les { side } passent en tête.

forecast-army = De quoi faire
forecast-army-in-words = Si la pose s’arrêtait là, les { side } pourraient construire : { $pieces }.
forecast-so-many = { $piece } × { $count }

forecast-show = Voir qui mène
forecast-ask = Proposer de voir qui mène
forecast-agree = Accepter de voir qui mène
forecast-asked = Vous avez proposé de voir qui mène.
forecast-refused = Votre adversaire préfère ne pas voir qui mène.
forecast-hide = Masquer l’estimation
