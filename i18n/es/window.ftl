close = Cerrar
cancel = Cancelar
dismiss = Descartar
untitled = (sin título)

## Starting.

no-display = No hay ninguna pantalla en la que abrir la ventana. «betimes --help» muestra los comandos que no la necesitan.
window-failed = No se pudo abrir la ventana: { $detail }
cannot-start-title = Betimes no puede iniciarse
cannot-start = { $cause } El perfil está en { $folder }.
welcome = Te damos la bienvenida a Betimes
welcome-why = Añade los sitios que te gusta leer. Betimes aprende cuándo publica cada uno, no consulta más de lo necesario y siempre te dice cuándo volverá a hacerlo.

## The sidebar.

source-unread = Sin leer
source-today = Hoy
source-starred = Destacados
source-all = Todos
source-hidden = Ocultos
source-schedule = Horario
source-farms = Granjas
source-feeds = { $count ->
    [one] { $count } fuente
   *[other] { $count } fuentes
}
sidebar-add = Añadir
sidebar-checking = consultando…

## The list.

search-placeholder = Buscar
search-here = Aquí
search-everywhere = En todo
search-clear = Borrar la búsqueda
list-articles = { $count ->
    [one] { $count } artículo
   *[other] { $count } artículos
}
list-nothing-unread = Nada sin leer
list-checked = consultado { $ago }
list-just-checked = consultado ahora mismo
list-also-in = también en { $feeds }
list-mark-named-group-read = Marcar «{ $name }» como leído
list-arrived = { $count ->
    [one] { $count } artículo nuevo
   *[other] { $count } artículos nuevos
}
more-from-source-unread = { $count } más de esta fuente, { $unread } sin leer
empty-search = Sin resultados
empty-still-searching = Todavía buscando…
empty-search-why = Ningún artículo coincide. Una búsqueda admite "una frase", -{ "\u2060" }palabra, OR, feed:, tag:, author:, is:unread y after:2025-03-01.
empty-search-here = Ningún artículo de «{ $source }» coincide.
empty-search-widen = Buscar en todo
empty-starred = No hay artículos destacados
empty-starred-why = Destaca un artículo para conservarlo aquí para siempre.
empty-hidden = No hay artículos ocultos
empty-hidden-why = Los artículos que oculta una regla se guardan aquí.
empty-unread = Nada sin leer
empty-unread-why = Lo has leído todo. Los artículos nuevos aparecerán aquí según lleguen.
empty-read-hidden = Los artículos leídos no se muestran.
empty-today = Nada hoy
empty-today-why = Aún no ha llegado ningún artículo con fecha de hoy.
empty-feed = Aún no hay artículos
empty-feeds-why = Estas fuentes aún no se han consultado o no han publicado nada.

## The article.

reader-empty = Ningún artículo seleccionado
reader-empty-why = Elige uno de la lista o pulsa N para ir al siguiente sin leer. Pulsa ? para ver todas las teclas.
reader-open-host = Abrir { $host }
reader-no-text = La fuente no incluye texto para este artículo.
reader-fetching = Descargando el texto completo…
reader-images-blocked = Las imágenes remotas están bloqueadas.
reader-load-images = Cargarlas

## The status bar.

status-checking = Consultando { $done } de { $total }
status-paused = Todas las consultas están en pausa
status-offline = Este equipo parece estar sin conexión. No se culpa a ninguna fuente.
status-try-again = Reintentar

## What happened.

copied = Copiado.
undoing = Deshaciendo…
undone = Deshecho: { $change }.
nothing-to-undo = No hay nada que deshacer.
nothing-to-mark = No había nada sin leer que marcar.
no-more-unread = No quedan artículos sin leer.
marking-read = Marcando como leído…
marked-read = { $count ->
    [one] { $count } artículo marcado como leído.
   *[other] { $count } artículos marcados como leídos.
}
marked-group-read = { $name }: { $sentence }
removed-one = Te has dado de baja de { $title }. Sus artículos destacados, etiquetados y con subrayados se conservan.
feed-muted = { $title } ya no aparece en «Sin leer» ni en «Hoy».
feed-unmuted = { $title } vuelve a aparecer en «Sin leer» y «Hoy».
removed-several = Te has dado de baja de { $count } fuentes. Sus artículos destacados, etiquetados y con subrayados se conservan.
refresh-offline = Ningún servidor ha respondido, así que este equipo parece estar sin conexión.
refresh-one = { $count ->
    [0] { $title } no tiene nada nuevo.
    [one] { $title } tiene { $count } artículo nuevo.
   *[other] { $title } tiene { $count } artículos nuevos.
}
refresh-failed = La consulta de { $title } ha fallado. { $cause }
refresh-held = No se ha consultado { $title }. { $cause }
refresh-until = Se podrá consultar { $moment }.

## Parts of one sentence about several feeds, joined by commas.

refresh-new = { $count ->
    [one] { $count } artículo nuevo.
   *[other] { $count } artículos nuevos.
}
refresh-failures = { $count ->
    [one] No se pudo consultar { $count } fuente.
   *[other] No se pudieron consultar { $count } fuentes.
}

## Feeds that need attention.

attention-one = { $title }: { $trouble }
attention-review = Revisar
attention-several = { $count ->
    [one] { $count } fuente necesita tu atención.
   *[other] { $count } fuentes necesitan tu atención.
}

## Commands, as menus, tooltips and the palette name them.

command-next = Artículo siguiente
command-previous = Artículo anterior
command-next-unread = Siguiente artículo sin leer
command-read-on = Avanzar, luego siguiente sin leer
command-page-up = Retroceder una página
command-next-source = Fuente o carpeta siguiente
command-previous-source = Fuente o carpeta anterior
command-back = Atrás
command-forward = Adelante
command-show-feed = Ir a { $title }
command-show-sidebar = Mostrar las fuentes
command-show-list = Mostrar la lista
command-hide-panes = Ocultar la barra lateral y la lista
command-show-panes = Mostrar la barra lateral y la lista
command-unfold = Desplegar este día
command-fold-day = Plegar este día
command-mark-read = Marcar leído
command-mark-unread = Marcar sin leer
command-star = Destacar
command-remove-star = Dejar de destacar
command-pick = Seleccionar el artículo
command-unpick-current = Deseleccionar el artículo
command-open-link = Abrir el enlace
command-copy-address = Copiar la dirección del enlace
command-find-selection = Buscarlo en este artículo
command-search-selection = Buscarlo en todos los artículos
command-mute-feed = Excluir la fuente de «Sin leer» y «Hoy»
command-unmute-feed = Mostrar la fuente en «Sin leer» y «Hoy»
command-unsubscribe-from = Darse de baja de { $title }
reader-next-unread = Siguiente sin leer
command-show-new = Mostrar artículos nuevos
command-toggle-read = Marcar como leído o sin leer
command-toggle-star = Destacar o dejar de destacar
command-unhide = Dejar de ocultar este artículo
command-open-in-browser = Abrir en el navegador
command-full-text = Descargar el texto completo
command-copy-article = Copiar el artículo
command-copy-selection = Copiar la selección
command-load-images = Cargar sus imágenes
command-copy-link = Copiar su enlace
command-zoom-in = Texto más grande
command-zoom-out = Texto más pequeño
command-zoom-reset = Tamaño de texto normal
command-mark-all-read = Marcar todo como leído
command-mark-above-read = Marcar los de arriba como leídos
command-mark-group-read = Marcar este grupo como leído
command-dense-list = Lista densa
command-comfortable-list = Lista holgada
command-group-by-day = Agrupar por día
command-group-by-feed = Agrupar por fuente
command-mark-older-read = Marcar los más antiguos como leídos
command-undo = Deshacer
command-hide-read = Ocultar artículos leídos
command-show-read = Mostrar artículos leídos
command-oldest-first = Primero los más antiguos
command-newest-first = Primero los más recientes
command-fold = Plegar el día de cada fuente
command-stop-folding = Dejar de plegar
command-search = Buscar
command-save-search = Guardar esta búsqueda
command-forget-search = Quitar esta búsqueda guardada
command-check-now = Consultar ahora
command-refresh-all = Actualizar todo
command-stop = Detener
command-pause-all = Pausar todas las consultas
command-resume-all = Reanudar todas las consultas
command-why = ¿Por qué?
command-pause = Pausar
command-resume = Reanudar
command-rename = Renombrar…
command-move = Mover a una carpeta…
command-feed-settings = Ajustes de la fuente…
command-archive = Traer su historial de una granja…
command-export-selection = Exportar la selección…
command-unsubscribe = Darse de baja
command-add = Añadir una fuente…
command-source-menu = Acciones de la fuente o carpeta…
command-list-menu = Vista
command-article-menu = Más
command-import = Importar una lista…
command-export = Exportar la lista…
command-follow = Seguir una granja…
command-settings = Ajustes…
command-rules = Reglas…
command-backup = Crear o restaurar una copia…
command-shortcuts = Atajos de teclado
command-palette = Ir a cualquier parte
command-quit = Salir

## The palette and the sheet of keys.

palette-placeholder = Escribe un comando, una fuente o un enlace
palette-nothing = Ningún comando, fuente o enlace se llama así.
palette-feed = fuente
palette-folder = carpeta
palette-search = búsqueda guardada
palette-link = Enlace: { $words }
shortcuts-title = Atajos de teclado
shortcuts-moving = Moverse
shortcuts-reading = Leer
shortcuts-feeds = Fuentes
shortcuts-anywhere = En cualquier parte
shortcut-up-down = Moverse por un panel
shortcut-left-right = Cambiar de panel o plegar una carpeta
shortcut-select-several = Seleccionar varias fuentes o artículos
shortcut-tab = Botón o campo siguiente
shortcut-escape = Cerrar o volver
key-shift = Mayús+{ $key }
key-ctrl = Ctrl+{ $key }
key-alt = Alt+{ $key }
key-space = Espacio
key-tab = Tab
key-escape = Esc
command-redo = Rehacer
command-open-log = Abrir el registro
redoing = Rehaciendo…
nothing-to-redo = No hay nada que rehacer.
redone = Rehecho: { $change }.
undo-label-one = «{ $title }»
undo-label-articles = { $count } artículos
undo-label-feeds = { $count } fuentes
undo-label-read = marcar la lectura de { $what }
undo-label-unread = dejar { $what } sin leer
undo-label-star = destacar { $what }
undo-label-unstar = dejar de destacar { $what }
undo-label-hide = ocultar { $what }
undo-label-unhide = dejar de ocultar { $what }
undo-label-rename = renombrar { $what }
undo-label-move = mover { $what }
undo-label-adjust = cambiar los ajustes de { $what }
undo-label-subscribe = suscribirse a { $what }
undo-label-unsubscribe = darse de baja de { $what }
status-away = Las consultas esperan a que vuelvas
status-waited = Las consultas esperaron a que volvieras
