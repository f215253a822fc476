studies-title = Студии
studies-about = Студия — это подборка партий и позиций с вашими комментариями, вариантами и рисунками. Её можно опубликовать одним файлом или одной веб-страницей.
studies-new = Новая студия
studies-chapters =
    { $count ->
        [one] { $count } глава
        [few] { $count } главы
        [many] { $count } глав
       *[other] { $count } глав
    }
studies-newer = Студия из более новой версии
studies-damaged = Повреждённая студия
studies-loose-chapters = Её главы лежат среди партий.
studies-save-unreadable = Сохранить в файл
study-heading = Студия
study-untitled = Студия без названия
study-numbered-chapter = Глава { $number }
study-title = Название
study-author = Автор
study-chapters = Главы
study-chapter-name = Название главы { $number }
study-open-chapter = Открыть
study-raise-chapter = Переместить главу { $number } выше
study-lower-chapter = Переместить главу { $number } ниже
study-delete-chapter = Удалить главу { $number }…
study-set-aside = Отложено: { $count }
study-unsaved-chapter = Не сохранена: пропадёт, когда закроется вкладка.
study-add-game = Добавить эту партию
study-add-position = Добавить эту позицию
study-add-file = Добавить партии из файла…
study-about-chapters = Глава — это копия того, что сейчас на доске. Откройте её, чтобы добавить ходы, варианты, комментарии и рисунки.
study-delete = Удалить студию…
study-delete-question =
    { $count ->
        [0] Удалить студию?
       *[other]
            Удалить студию и { $count ->
                [one] { $count } её главу
                [few] { $count } её главы
                [many] { $count } её глав
               *[other] { $count } её глав
            }?
    }
study-confirm-delete = Удалить
study-keep = Оставить
study-done = Готово
study-save-record = Сохранить как запись
study-save-page = Сохранить как веб-страницу
study-needs-script = Для этой студии нужен JavaScript.
study-comment = Комментарий
study-draw = Рисовать
study-edit = Изменить студию
study-damaged-chapter = Эта глава повреждена. { $cause }
study-unreadable-chapter = Она повреждена или создана в более новой версии.
study-game-left-out = Партия { $number } из файла пропущена. { $cause }
study-game-merged = Партия { $number } из файла объединена с вашей главой, старые данные отложены.
study-taken-over = Ею теперь распоряжается более новая версия goChess.
error-not-saved = Не удаётся сохранить студию. { $cause }
error-no-study = Эта студия удалена.
error-no-chapters = Ни одну главу этой студии не удаётся прочитать.
error-too-many-chapters =
    В студии может быть до { $limit ->
        [one] { $limit } главы
        [few] { $limit } глав
        [many] { $limit } глав
       *[other] { $limit } глав
    }, а в этой было бы { $count }.
error-bad-chapter = Не удаётся записать главу «{ $name }». { $cause }
error-no-script = Для веб-страницы нужен файл go-chess.js, но сайт его не отдал. Проверьте сеть и попробуйте ещё раз.
