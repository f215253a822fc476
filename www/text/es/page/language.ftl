language-title = Idioma
language-auto = Del navegador
language-not-loaded = No se pudo cargar ese idioma. Comprueba tu conexión y vuelve a elegirlo.
about-translations = Las traducciones las hizo un modelo de lenguaje y ningún hablante nativo las ha leído. La página del manual sobre idiomas explica cómo corregir una o añadir otra.
