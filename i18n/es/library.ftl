## The sidebar.

source-recent = Leídos hace poco
sidebar-left-out = { $count ->
    [one] Mostrar { $count } fuente ya leída
   *[other] Mostrar { $count } fuentes ya leídas
}
drag-where = Soltar «{ $what }» en una carpeta o entre dos filas
drag-before = Poner «{ $what }» encima de «{ $other }»
drag-after = Poner «{ $what }» debajo de «{ $other }»
drag-to-end = Poner «{ $what }» al final
moved-within = Se ha movido «{ $what }».
sorted-by-name = Se ha ordenado por nombre.
undo-label-reorder = cambiar el orden
drag-to = Mover «{ $what }» a { $folder }
drag-to-top = Mover «{ $what }» al nivel superior
moved-to = Se ha movido «{ $what }» a { $folder }.
moved-to-top = Se ha movido «{ $what }» al nivel superior.
move-into = A la carpeta
move-folder-hint = La carpeta conserva su nombre y todo su contenido. Si no indicas otra, va al nivel superior.
move-into-itself = Una carpeta no puede ir dentro de sí misma.
welcome-farm = Una granja es un sitio que replica muchos blogs. Al seguirla te suscribes a su lista, ahora y según crezca.
export-drops-folders = XSAF no tiene carpetas, así que las tuyas se omiten. OPML las conserva.

## The list and the article.

empty-recent = Aún no has leído nada
empty-recent-why = Los artículos que abras aparecerán aquí, empezando por el último.
picked = { $count ->
    [one] { $count } seleccionado
   *[other] { $count } seleccionados
}
picked-why = Márcalos, destácalos, etiquétalos o cópialos con los botones bajo la lista o las teclas habituales. Esc termina la selección.
only-folded-unread = Solo quedan sin leer artículos plegados.
reader-also-in = también en { $sources }
hidden-by-rule = Oculto por la regla para «{ $text }»

## Searching.

search-count = { $count ->
    [one] { $count } artículo encontrado
   *[other] { $count } artículos encontrados
}
search-count-over = Más de { $count } artículos encontrados
search-unsearched = Artículos aún sin examinar: { $count }
search-counting = Contando…
find-place = { $number } de { $count }
find-nothing = Sin resultados
query-no-value = No hay nada después de «{ $operator }:» en la búsqueda.
query-unknown-state = «is:» admite unread, read, starred, unstarred, tagged, highlighted o hidden, no «{ $text }».
query-bad-date = «{ $text }» no es una fecha. Escribe 2025-03-01, 2025-03, 2025, today, yesterday o una antigüedad como 7d.
query-too-long = Una búsqueda puede tener como mucho { $most } palabras, operadores y paréntesis.

## Tags.

tags-heading = { $count ->
    [one] Etiquetas del artículo
   *[other] Etiquetas de { $count } artículos
}
tags-field = Etiqueta
tags-add = Añadir
tags-hint = Un artículo etiquetado se conserva para siempre, como uno destacado.
tag-bad-name = Una etiqueta necesita un nombre de 1 a { $most } caracteres.
tag-renamed = La etiqueta ahora es «{ $name }».
tag-removed = Se ha quitado la etiqueta «{ $name }» de sus artículos.
rename-tag-heading = Renombrar la etiqueta
rename-tag-hint = Con el nombre de otra etiqueta, las dos se combinan.
error-no-such-tag = Ningún artículo tiene la etiqueta «{ $name }».
undo-label-tag = etiquetar { $what }
undo-label-untag = quitar una etiqueta de { $what }
palette-tag = etiqueta

## Rules.

rules-field-link = En el enlace
rules-field-category = En una categoría
rules-action-tag = Etiquetar
rules-action-tag-named = Etiquetar como «{ $name }»
rules-edit = Editar esta regla
rules-save = Guardar
rules-apply = Aplicar a estos
rules-applied = { $count ->
    [one] La regla se ha aplicado a { $count } artículo.
   *[other] La regla se ha aplicado a { $count } artículos.
}

## Sending.

send-heading = El comando para artículos
send-field = Programa y argumentos
send-hint = { "{url}" }, { "{title}" }, { "{author}" }, { "{feed}" } representan los datos del artículo. Si no hay ninguno, su enlace va al final. El texto llega como Markdown por la entrada estándar. No se usa ningún shell.
send-open-quote = Hay unas comillas sin cerrar en el comando.
send-no-program = El comando debe empezar por el nombre de un programa.
send-not-started = No se pudo iniciar { $program }: { $cause }
send-failed = { $program } ha fallado: { $detail }
handed-over = Enviado a { $program }.

## Settings.

settings-face = Letra del artículo
settings-sans = Sin serifa
settings-serif = Con serifa
settings-line-width = Ancho de línea
settings-narrow = Estrecho
settings-medium = Medio
settings-wide = Amplio
settings-full = Todo el panel
feed-settings-expire = Dar por leído
feed-settings-expire-soon =
    { $count ->
        [one] { $count } artículo sin leer es más antiguo y pasará a leído en breve. «Deshacer» no lo revierte.
       *[other] { $count } artículos sin leer son más antiguos y pasarán a leídos en breve. «Deshacer» no lo revierte.
    }
feed-settings-expire-never = Nunca
feed-settings-expire-days = { $count ->
    [one] { $count } día después de llegar
   *[other] { $count } días después de llegar
}

## Commands.

command-pick-all = Seleccionar todo
command-unpick = Terminar la selección
command-tags = Etiquetas…
command-remove-tag = Quitar esta etiqueta
command-mark-fold-read = Marcar el día de la fuente como leído
command-send-menu = Enviar o guardar…
command-mail = Enviar por correo
command-save-article = Guardar como Markdown o HTML…
command-hand-over = Enviar a { $program }
command-hand-over-unset = Enviar a un comando…
command-set-command = Cambiar el comando…
command-find = Buscar en el artículo
command-find-next = Coincidencia siguiente
command-find-previous = Coincidencia anterior
command-why-feed = Cuándo se comprueba esta fuente…
open-an-article-first = Primero hay que abrir un artículo.
cards-have-no-groups = Las tarjetas no tienen grupos que marcar.
palette-mute = silenciar
palette-unmute = dejar de silenciar
command-type-menu = Tamaño, ancho y tipo de letra…
command-narrower = Líneas más estrechas
command-wider = Líneas más anchas
command-serif = Usar letra con serifa
command-sans = Usar letra sin serifa
command-skip-folds = Saltar los plegados al avanzar
command-enter-folds = Entrar en los plegados al avanzar
command-read-on-scroll = Marcar como leído al desplazarse
command-keep-on-scroll = Dejar de marcar al desplazarse
command-main-menu = Menú principal
command-move-up = Subir
command-move-down = Bajar
command-sort-folder = Ordenar esta carpeta por nombre
command-sort-all = Ordenar carpetas y fuentes por nombre
command-share-list = Compartir la lista…
command-group-settings = Ajustes de estas fuentes…
group-settings-full-text = Texto completo
group-settings-on-request = Solo cuando lo pida
group-settings-notify = Notificaciones
group-settings-no-notifications = No avisarme
group-settings-mixed = Varía según la fuente
group-settings-changed = Se han cambiado los ajustes de «{ $name }».
group-settings-scope =
    { $count ->
        [one] Los cambios se aplican a { $count } fuente, y no a las que se añadan después.
       *[other] Los cambios se aplican a { $count } fuentes, y no a las que se añadan después.
    }
command-compact-sidebar = Barra lateral compacta
command-roomy-sidebar = Barra con dos líneas por fuente
command-hide-read-feeds = Ocultar las fuentes ya leídas
command-show-read-feeds = Mostrar todas las fuentes
command-open-folders = Abrir todas las carpetas
command-close-folders = Cerrar todas las carpetas
command-mute = Excluir de «Sin leer» y «Hoy»
command-unmute = Mostrar en «Sin leer» y «Hoy»
command-open-site = Abrir el sitio
shortcut-pass = Moverse sin abrir

## The command line.

cli-tagged = { $count ->
    [one] Se ha etiquetado { $count } artículo.
   *[other] Se han etiquetado { $count } artículos.
}
cli-untagged = { $count ->
    [one] Se ha quitado la etiqueta de { $count } artículo.
   *[other] Se ha quitado la etiqueta de { $count } artículos.
}
cli-no-tags = Ningún artículo tiene etiquetas.
cli-column-tag = Etiqueta
cli-column-articles = Artículos
show-tags = Etiquetas: { $names }
cli-rule-changed = Se ha cambiado la regla { $id }.
cli-rule-tag-mismatch = La acción «tag» necesita --tag NOMBRE, y ninguna otra acción lo admite.
cli-no-send-command = No hay ningún comando definido. Indica uno con «betimes config send-command COMANDO».
cli-value-list-style = Indica dense o comfortable.
cli-value-group-by = Indica day o feed.
cli-value-line-width = Indica narrow, medium, wide o full.
