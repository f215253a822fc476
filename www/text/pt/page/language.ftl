language-title = Idioma
language-auto = Do navegador
language-not-loaded = Não foi possível carregar esse idioma. Verifique a conexão e escolha-o de novo.
about-translations = As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as leu. A página do manual sobre idiomas explica como corrigir uma ou acrescentar outra.
