language-name = Čeština
language-name-in-english = Czech
