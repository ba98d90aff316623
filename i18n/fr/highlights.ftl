source-highlights = Surlignages

command-select-text = Sélectionner du texte à surligner
command-highlight = Surligner
command-highlight-with-note = Surligner avec une note…
command-edit-note = Modifier la note…
command-add-note = Ajouter une note…
command-remove-highlight = Retirer le surlignage
command-export-highlights = Exporter les surlignages…

selection-keys = ↑ ↓ phrase · ← → mot · avec Maj, étendre · Échap termine
selection-spoken = Sélection : { $text }
selection-spoken-highlighted = Sélection, avec un surlignage : { $text }
selection-no-text = Cet article n’a pas de texte à surligner.

highlight-added = Surligné.
highlight-exists = Ce passage est déjà surligné.
highlight-removed = Surlignage retiré.
highlight-note = Note : { $note }
highlights-elsewhere = Surlignages absents de ce texte
highlight-in-usual-text = Ces mots figurent dans la version habituelle de l’article.
highlight-in-full-text = Ces mots figurent dans le texte intégral.
highlight-in-version = Ces mots figurent dans la version { $number }.
highlight-nowhere = Ces mots ne figurent plus dans l’article.

note-heading = Note
note-keys = Entrée enregistre, et Maj+Entrée passe à la ligne.
note-unsaved = Cette note n’est pas encore enregistrée. L’enregistrer, ou abandonner votre saisie ?
note-discard = Abandonner
note-saved = Note enregistrée.
note-removed = Note retirée.

empty-highlights = Aucun surlignage
empty-highlights-why = Sélectionnez du texte dans un article et appuyez sur { $key } pour le surligner.
highlights-more = Afficher la suite

undo-label-highlight = surlignage de { $what }
undo-label-remove-highlight = retrait du surlignage { $what }
undo-label-edit-note = modification de la note sur { $what }

export-highlights = Surlignages et notes (Markdown)
export-highlights-heading = Exporter les surlignages
export-highlights-done =
    { $count ->
        [one] { $count } surlignage écrit dans { $path }.
       *[other] { $count } surlignages écrits dans { $path }.
    }

error-no-such-highlight = Le surlignage { $id } n’existe pas.
error-text-not-in-article = Ce texte ne figure pas dans l’article { $id }.

cli-highlight = Surlignage { $id } : « { $text } »
cli-highlighted-article = Article { $id } : { $title } · { $feed }
cli-highlight-empty = Un surlignage a besoin d’un texte.
cli-no-highlights = Rien n’est surligné.
