## Choosing the language of the page.

language-title = Language
language-auto = As the browser
language-not-loaded = That language could not be loaded. Check your network, and choose it again.
about-translations = The translations were made by a language model, and no native speaker has read them. The manual’s page on languages tells how to correct one, or to add another.
