news-dismiss = Скрыть
news-bad-link = Эту ссылку не удаётся открыть. { $reason }
news-not-opened = Это не удаётся открыть. { $reason }
news-friends-not-loaded = Не удалось загрузить онлайн-игру. Проверьте сеть и перезагрузите страницу.
news-settings-unsaved = Настройки сохранятся только до конца этого посещения. { $reason }
news-unsaved = Эта партия не сохраняется и пропадёт, когда закроется вкладка. { $reason }
news-deleted = Вы удалили эту партию. Она снова сохранится, только если вы продолжите играть.
news-keep-deleted = Всё-таки оставить
news-back-up = Резервная копия
news-from-safari = Партии, сыгранные в Safari, сами сюда не попадут. Откройте там «Мои партии», нажмите «Резервная копия» и восстановите этот файл здесь.
news-restore = Восстановить из копии
news-update = Готова новая версия goChess. Ваша партия останется как есть.
news-update-now = Обновить
news-review-live = Разобрать онлайн-партию можно после её окончания.
news-review-empty = Ходов пока не было, так что разбирать нечего.
news-merged-version = Эта партия объединена с другой своей версией.
news-merged-file = Файл объединён с вашей партией.
news-see-set-aside = Посмотреть отложенное
news-from-friend = Эту партию прислал друг. Вы играете { side.instrumental }.
news-finished-from-friend = Друг прислал эту законченную партию.
news-game-between = В этой партии играют { $black } и { $white }.
news-behind =
    Партия ушла на { $count ->
        [one] { $count } действие
        [few] { $count } действия
        [many] { $count } действий
       *[other] { $count } действий
    } дальше, чем в { $source ->
        [file] этом файле
       *[link] этой ссылке
    }.
news-show-as-it-was = Показать, как было
news-another-game = Это другая партия
news-aside =
    В { $source ->
        [file] этом файле
       *[link] этой ссылке
    } есть действия, которых нет в вашей партии. Они показаны как вариант, а сама партия не изменилась.
news-go-on-from =
    { $source ->
        [file] Продолжить из файла
       *[link] Продолжить из ссылки
    }
reply-over = Партия окончена.
reply-draw-offered = Вы предложили ничью.
reply-opponent-begins = Начинает соперник.
reply-turn-done = Ваш ход сделан.
reply-send = Отправьте эту ссылку сопернику.
reply-draw-declined = Вы отклонили ничью.
reply-by-link = Обмен ссылками вручную.
reply-go-online = Играть онлайн
link-share = Поделиться…
reply-link = Ответная ссылка
reply-copy = Копировать ответную ссылку
