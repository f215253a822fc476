time-days =
    Chaque joueur a { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } par tour.
time-choice-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } par tour

days-left-days =
    { $hours ->
        [0] { $days } j
       *[other] { $days } j { $hours } h
    }
days-left-hours =
    { $minutes ->
        [0] { $hours } h
       *[other] { $hours } h { $minutes } min
    }
days-left-minutes = { $minutes } min
days-left-none = Hors délai

page-title-count = ({ $count }) { $title }
summary-draw-offered = Nulle proposée
summary-time-left = Encore { $time }

queue-task-expect = Jouez le coup que vous attendez de votre adversaire, puis votre réponse.
queue-task-reply = Jouez maintenant votre réponse.
queue-task-more = Programmez cette ligne, ou jouez la suite que vous attendez.
queue-no-ending = On ne peut programmer ni un abandon ni une nulle.
queue-added = La ligne est programmée.
queue-title = Coups programmés
queue-remove = Retirer la ligne { $number }
queue-note = Ce que vous programmez reste privé, et n’est joué que lorsque goChess est ouvert.
