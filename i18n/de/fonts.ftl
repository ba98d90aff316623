command-choose-font = Schrift wählen…
settings-find-font = Schrift suchen
settings-font-search = Ein Teil ihres Namens
settings-font-nothing = Keine installierte Schrift heißt so.
settings-font-more = Weitere Treffer: { $count }
settings-font-missing = { $name } ist nicht installiert, daher haben Artikel die übliche Schrift.
cli-font-missing = Es ist keine Schrift namens { $name } installiert. Die Einstellungen führen die Schriften unter „Lesen“ auf.
cli-font-similar = Es ist keine Schrift namens { $name } installiert. Ähnliche Namen: { $similar }
