time-days =
    { $days ->
        [one] Cada lado tem { $days } dia por turno.
       *[other] Cada lado tem { $days } dias por turno.
    }
time-choice-days =
    { $days ->
        [one] { $days } dia por turno
       *[other] { $days } dias por turno
    }

days-left-days =
    { $hours ->
        [0] { $days } d
       *[other] { $days } d { $hours } h
    }
days-left-hours =
    { $minutes ->
        [0] { $hours } h
       *[other] { $hours } h { $minutes } min
    }
days-left-minutes = { $minutes } min
days-left-none = Esgotado

page-title-count = ({ $count }) { $title }
summary-draw-offered = Empate proposto
summary-time-left = Prazo: { $time }

queue-task-expect = Jogue o que você espera do seu amigo e, depois, a sua resposta.
queue-task-reply = Agora jogue a sua resposta.
queue-task-more = Programe esta linha, ou continue com o que você espera a seguir.
queue-no-ending = Não dá para programar abandono nem empate.
queue-added = A linha foi programada.
queue-title = Programado
queue-remove = Remover a linha { $number }
queue-note = Só você vê o que programou, e isso é jogado quando o goChess estiver aberto.
