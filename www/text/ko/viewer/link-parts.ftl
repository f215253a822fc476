error-link-damaged-drawn = 이 링크의 그림이 손상되었습니다. 대국만 열려면 “&drawn=”부터 잘라 내세요.
error-link-damaged-record = 이 링크의 이름과 코멘트가 손상되었습니다. 대국만 열려면 “&record=”부터 잘라 내세요.
