language-name = Deutsch
language-name-in-english = German
thousands-separator = { "." }
