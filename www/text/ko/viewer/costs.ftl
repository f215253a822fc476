costs-standard = Joe Joyce의 원래 비용표를 구하지 못해, 비용은 저희가 재구성했습니다. 어느 비용이든 규칙에서 바꿀 수 있습니다.
costs-by = 비용을 정한 사람: { $author }.
costs-all-own = 이 규칙은 비용을 따로 정합니다.
costs-many-own = 이 규칙은 기물 { $count }종의 비용을 따로 정합니다. 나머지는 이 프로그램의 기본값이며, Joe Joyce의 비용표가 아닙니다.
costs-some-own = 이 규칙은 { $pieces }의 비용을 따로 정합니다. 나머지는 이 프로그램의 기본값이며, Joe Joyce의 비용표가 아닙니다.
