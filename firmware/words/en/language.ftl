### What a language says of itself. These two are written afresh for each language, not translated.

language-name = English
language-origin = This is the English that every translation is made from.
