language-title = 言語
language-auto = ブラウザーと同じ
language-not-loaded = この言語を読み込めませんでした。ネットワークを確認して、もう一度選んでください。
about-translations = 翻訳は言語モデルによるもので、ネイティブスピーカーの確認は受けていません。翻訳の直し方や言語の追加方法は、マニュアルの言語のページにあります。
