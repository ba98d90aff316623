language-name = Čeština
language-name-in-english = Czech
thousands-separator = { "\u00A0" }
