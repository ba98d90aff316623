language-name = Español
language-name-in-english = Spanish
thousands-separator = { "\u00A0" }
