language-name = Slovenčina
language-name-in-english = Slovak
thousands-separator = { "\u00A0" }
