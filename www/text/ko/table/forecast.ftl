forecast-name = 형세 판단
forecast-waiting = 형세 계산 중…
forecast-you-lead = 내가 우세, 약 { $more } 대 { $fewer }
forecast-leads = { side } 우세, 약 { $more } 대 { $fewer }
forecast-level = 호각, 각각 약 { $more }개
forecast-about = 착수가 끝났을 때 양쪽이 얻을 것으로 보이는 돌의 수입니다. 밝은 음영은 백, 어두운 음영은 흑의 집이 될 가능성이 큽니다.
forecast-new-leader = 이제 { side }이 우세합니다.

forecast-army = 예상 부대
forecast-army-in-words = 지금 착수가 끝난다면 { side }이 만들 수 있는 기물: { $pieces }.
forecast-so-many = { $piece } × { $count }

forecast-show = 형세 보기
forecast-ask = 형세 보기 요청
forecast-agree = 형세 보기 동의
forecast-asked = 형세 보기를 요청했습니다.
forecast-refused = 친구가 형세 보기를 원하지 않습니다.
forecast-hide = 형세 숨기기
