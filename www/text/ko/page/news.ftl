news-dismiss = 닫기
news-bad-link = 링크를 열 수 없습니다. { $reason }
news-not-opened = 열 수 없습니다. { $reason }
news-friends-not-loaded = 온라인 대국 기능을 불러오지 못했습니다. 네트워크를 확인하고 페이지를 새로 고치세요.
news-settings-unsaved = 설정은 이번 방문 동안만 유지됩니다. { $reason }
news-unsaved = 이 대국은 저장되지 않고 있어 탭을 닫으면 사라집니다. { $reason }
news-deleted = 삭제한 대국입니다. 이어서 두어야 다시 저장됩니다.
news-keep-deleted = 삭제 취소
news-back-up = 모두 백업
news-from-safari = Safari에서 둔 대국은 저절로 옮겨지지 않습니다. Safari의 “내 대국”에서 “모두 백업”을 누른 뒤, 그 파일을 여기서 복원하세요.
news-restore = 백업 복원
news-update = goChess 새 버전이 준비되었습니다. 대국은 그대로 유지됩니다.
news-update-now = 업데이트
news-review-live = 온라인 대국은 끝난 뒤에 복기할 수 있습니다.
news-review-empty = 아직 둔 수가 없어 복기할 것이 없습니다.
news-merged-version = 이 대국의 다른 버전을 병합했습니다.
news-merged-file = 파일을 내 대국과 병합했습니다.
news-see-set-aside = 따로 보관한 내용 보기

news-from-friend = 친구가 보낸 대국입니다. 나는 { side }입니다.
news-finished-from-friend = 친구가 끝난 대국을 보냈습니다.
news-game-between = { $black } 대 { $white }의 대국입니다.
news-behind =
    이 대국은 그 { $source ->
        [file] 파일
       *[link] 링크
    }보다 { $count }수 더 진행되었습니다.
news-show-as-it-was = 그때 모습 보기
news-another-game = 다른 대국입니다
news-aside =
    그 { $source ->
        [file] 파일
       *[link] 링크
    }에는 내 대국에 없는 수가 있습니다. 그 수는 변화도로 표시했고, 내 대국은 그대로입니다.
news-go-on-from =
    { $source ->
        [file] 파일에서 이어 두기
       *[link] 링크에서 이어 두기
    }

reply-over = 대국이 끝났습니다.
reply-draw-offered = 무승부를 제안했습니다.
reply-opponent-begins = 상대가 먼저 둡니다.
reply-turn-done = 내 차례가 끝났습니다.
reply-send = 이 링크를 상대에게 보내세요.
reply-draw-declined = 무승부를 거절했습니다.
reply-by-link = 링크를 직접 주고받는 중입니다.
reply-go-online = 온라인 전환
link-share = 공유…
reply-link = 답장 링크
reply-copy = 답장 링크 복사
