language-name = Español
language-name-in-english = Spanish
