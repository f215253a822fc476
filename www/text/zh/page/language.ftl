language-title = 语言
language-auto = 跟随浏览器
language-not-loaded = 无法加载该语言。请检查网络后重新选择。
about-translations = 译文由语言模型完成，未经母语者审校。如何修正译文或添加语言，请参阅手册中关于语言的一页。
