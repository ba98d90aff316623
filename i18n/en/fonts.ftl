command-choose-font = Choose a font…
settings-find-font = Find a font
settings-font-search = Part of its name
settings-font-nothing = No installed font has this name.
settings-font-more = Further matches: { $count }
settings-font-missing = { $name } is not installed, so articles have the usual typeface.
cli-font-missing = No font named { $name } is installed. Settings lists the fonts under Reading.
cli-font-similar = No font named { $name } is installed. Similar names: { $similar }
