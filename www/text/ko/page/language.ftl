language-title = 언어
language-auto = 브라우저 설정
language-not-loaded = 이 언어를 불러오지 못했습니다. 네트워크를 확인하고 다시 선택하세요.
about-translations = 번역은 언어 모델이 했으며 원어민의 검토를 거치지 않았습니다. 번역을 고치거나 언어를 추가하는 방법은 설명서의 언어 페이지에 있습니다.
