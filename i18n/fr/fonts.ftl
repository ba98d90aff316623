command-choose-font = Choisir une police…
settings-find-font = Chercher une police
settings-font-search = Une partie de son nom
settings-font-nothing = Aucune police installée ne porte ce nom.
settings-font-more = Autres résultats : { $count }
settings-font-missing = { $name } n’est pas installée, les articles ont donc la police habituelle.
cli-font-missing = Aucune police nommée { $name } n’est installée. Les réglages listent les polices sous « Lecture ».
cli-font-similar = Aucune police nommée { $name } n’est installée. Noms proches : { $similar }
