studies-title = 연구
studies-about = 연구는 대국과 포지션에 코멘트, 변화도, 그림을 곁들여 모은 것입니다. 파일이나 웹 페이지 하나로 공개할 수 있습니다.
studies-new = 새 연구
studies-chapters = 챕터 { $count }개
studies-newer = 더 새로운 버전의 연구
studies-damaged = 손상된 연구
studies-loose-chapters = 챕터는 대국 목록에 있습니다.
studies-save-unreadable = 파일로 저장

study-heading = 연구
study-untitled = 제목 없는 연구
study-numbered-chapter = 챕터 { $number }
study-title = 제목
study-author = 작성자
study-chapters = 챕터
study-chapter-name = 챕터 { $number }의 이름
study-open-chapter = 열기
study-raise-chapter = 챕터 { $number } 위로 옮기기
study-lower-chapter = 챕터 { $number } 아래로 옮기기
study-delete-chapter = 챕터 { $number } 삭제…
study-set-aside = { $count }건 따로 보관
study-unsaved-chapter = 저장 안 됨: 이 탭을 닫으면 사라집니다.
study-add-game = 이 대국 추가
study-add-position = 이 포지션 추가
study-add-file = 파일의 대국 추가…
study-about-chapters = 챕터는 지금 판에 있는 내용의 사본입니다. 열어서 수, 변화도, 코멘트, 그림을 더하세요.
study-delete = 연구 삭제…
study-delete-question =
    { $count ->
        [0] 연구를 삭제할까요?
       *[other] 연구와 챕터 { $count }개를 삭제할까요?
    }
study-confirm-delete = 삭제
study-keep = 유지
study-done = 완료
study-save-record = 기보로 저장
study-save-page = 웹 페이지로 저장
study-needs-script = 이 연구를 보려면 JavaScript가 필요합니다.

study-comment = 코멘트
study-draw = 그리기
study-edit = 연구 편집

study-damaged-chapter = 챕터가 손상되었습니다. { $cause }
study-unreadable-chapter = 손상되었거나 더 새로운 버전에서 만든 것입니다.
study-game-left-out = 파일의 { $number }번 대국은 제외했습니다. { $cause }
study-game-merged = 파일의 { $number }번 대국을 내 챕터와 병합하고, 이전 내용은 따로 보관했습니다.
study-taken-over = 더 새로운 버전의 goChess가 넘겨받았습니다.
error-not-saved = 연구를 저장할 수 없습니다. { $cause }
error-no-study = 삭제된 연구입니다.
error-no-chapters = 이 연구에는 읽을 수 있는 챕터가 없습니다.
error-too-many-chapters = 연구에는 챕터를 { $limit }개까지 넣을 수 있는데, 이 연구는 { $count }개가 됩니다.
error-bad-chapter = “{ $name }” 챕터를 기록할 수 없습니다. { $cause }
error-no-script = 웹 페이지에 필요한 go-chess.js 파일을 이 사이트에서 받지 못했습니다. 네트워크를 확인하고 다시 시도하세요.
