source-highlights = Subrayados

command-select-text = Seleccionar texto para subrayar
command-highlight = Subrayar
command-highlight-with-note = Subrayar con una nota…
command-edit-note = Editar la nota…
command-add-note = Añadir una nota…
command-remove-highlight = Quitar el subrayado
command-export-highlights = Exportar subrayados…

selection-keys = ↑ ↓ frase · ← → palabra · con Mayús, ampliar · Esc termina
selection-spoken = Seleccionado: { $text }
selection-spoken-highlighted = Seleccionado, con un subrayado: { $text }
selection-no-text = Este artículo no tiene texto que subrayar.

highlight-added = Subrayado.
highlight-exists = Esto ya está subrayado.
highlight-removed = Se ha quitado el subrayado.
highlight-note = Nota: { $note }
highlights-elsewhere = Subrayados que no están en este texto
highlight-in-usual-text = Estas palabras están en la versión habitual del artículo.
highlight-in-full-text = Estas palabras están en el texto completo.
highlight-in-version = Estas palabras están en la versión { $number }.
highlight-nowhere = Estas palabras ya no están en el artículo.

note-heading = Nota
note-keys = Intro guarda y Mayús+Intro empieza otra línea.
note-unsaved = Esta nota aún no está guardada. ¿Guardarla o descartar lo escrito?
note-discard = Descartar
note-saved = Se ha guardado la nota.
note-removed = Se ha quitado la nota.

empty-highlights = No hay subrayados
empty-highlights-why = Selecciona texto en un artículo y pulsa { $key } para subrayarlo.
highlights-more = Mostrar más

undo-label-highlight = subrayar { $what }
undo-label-remove-highlight = quitar el subrayado { $what }
undo-label-edit-note = editar la nota de { $what }

export-highlights = Subrayados y notas (Markdown)
export-highlights-heading = Exportar subrayados
export-highlights-done =
    { $count ->
        [one] Se ha escrito un subrayado en { $path }.
       *[other] Se han escrito { $count } subrayados en { $path }.
    }

error-no-such-highlight = No existe el subrayado { $id }.
error-text-not-in-article = Ese texto no está en el artículo { $id }.

cli-highlight = Subrayado { $id }: «{ $text }»
cli-highlighted-article = Artículo { $id }: { $title } · { $feed }
cli-highlight-empty = Un subrayado necesita un texto.
cli-no-highlights = No hay nada subrayado.
