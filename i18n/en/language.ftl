# In its own tongue, as the settings list it.
language-name = English
# `betimes config language` takes either name.
language-name-in-english = English
# A comma, a full stop, ’ or a space.
thousands-separator = ,
