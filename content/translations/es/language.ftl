# language-name = English
language-name = Español

# language-origin = This is the English that every translation is made from.
language-origin = La traducción la hizo un modelo de IA y puede tener errores. Toca EN para ver el inglés.
