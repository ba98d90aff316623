language-name = Français
language-name-in-english = French
thousands-separator = { "\u00A0" }
