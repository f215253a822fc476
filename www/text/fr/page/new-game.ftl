new-game = Nouvelle partie
new-game-start = Commencer
new-game-design = Créer vos propres règles…

new-game-rules = Règles
new-game-about-starter = Pour une première partie : 8×8, et les pièces d’échecs que vous connaissez.
new-game-about-draft = Sur 9×9, la course aux pièces insolites : il n’y en a qu’une de chaque.
new-game-about-full = Le jeu de Joe Joyce sur 19×19, avec notre sélection de ses options.
new-game-about-shogi = goShogi : les pierres deviennent des pièces de shogi, et les prises se parachutent.
new-game-more-games = Autres jeux
new-game-standard-note = Standard est le plus proche de la description de Joe Joyce.
new-game-ready = Commencer aux échecs
new-game-ready-about = Sans les pierres : choisissez deux armées prêtes, et jouez aux échecs sur 9×9.
new-game-army = Armée des { side }
ready-army-familiar = Traditionnelle
ready-army-cavalry = Cavalerie
ready-army-heroes = Héros
ready-army-giants = Géants

new-game-opponent = Adversaire
new-game-opponent-computer = Ordinateur
new-game-opponent-live = Un ami
new-game-opponent-screen = Sur cet écran
new-game-opponent-watch = Regarder
new-game-how-live = Vous envoyez un seul lien à un ami, et jouez tout de suite ou sur plusieurs jours.
new-game-how-screen = Deux personnes jouent à tour de rôle sur cet appareil.
new-game-side = Votre couleur
new-game-level = Niveau
new-game-level-name = { $name }.

new-game-more-options = Plus d’options
new-game-style = Style
new-game-style-random = Au hasard
new-game-style-by-lot = Son style est tiré au sort.
new-game-handicap = Handicap
new-game-handicap-none = Aucun
new-game-handicap-extra-stones =
    { $count ->
        [one] { $count } pierre
       *[other] { $count } pierres
    } de plus aux Noirs
new-game-handicap-extra-turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    } de construction de plus aux Noirs

new-game-summary = Règles : { $rules }. Vous avez les { side }.
new-game-change = Modifier…
