## Shared by several dialogs.

form-apply = Aplicar
form-back = Atrás
form-choose = Elegir…
form-copy = Copiar
form-undo = Deshacer
form-title = Título
form-folder = Carpeta
form-no-folder = Sin carpeta
form-folders = Tus carpetas
form-user = Usuario
form-password = Contraseña
form-file = Archivo
form-file-exists = Ya hay un archivo con este nombre. Reemplázalo o elige otro nombre.
form-replace = Reemplazar el archivo
form-saving = Guardando…

## Adding a feed.

add-heading = Añadir una fuente
add-address = Dirección de una fuente o un sitio
add-hint = Betimes encuentra la fuente y te la muestra antes de que te suscribas.
add-look-up = Buscar
add-looking = Buscando…
add-subscribe = Suscribirse
add-wants-login = Esta fuente pide un usuario y una contraseña.
add-login-refused = El servidor no aceptó este usuario y esta contraseña.
add-choice = { $count ->
    [one] Esta página ofrece { $count } fuente.
   *[other] Esta página ofrece { $count } fuentes. ¿Cuál quieres?
}
add-untitled = Fuente sin título
add-size = { $count ->
    [0] Aún sin artículos, { $size }
    [one] { $count } artículo, { $size }
   *[other] { $count } artículos, { $size }
}
add-pattern = La fuente { $pattern }.
add-asks = Pide a los lectores: { $asks }
add-asks-nothing = No indica cada cuánto consultarla.
add-samples = Algunos de sus artículos

## Importing, and picking feeds from any list.

import-heading = Importar fuentes
import-source = Archivo o dirección web
import-hint = Una lista OPML o XSAF, la base de datos de Liferea, Newsboat, RSS Guard o QuiteRSS, o artículos destacados exportados por un lector. Verás lo que contiene antes de que cambie nada.
import-as-feed = Añadir como fuente
picker-read = Mostrar la lista
picker-reading = Leyendo la lista…
picker-search = Buscar en la lista
picker-all = Marcar todas
picker-none = Desmarcar todas
picker-keys = Muévete con las flechas, marca con Espacio y escribe para buscar.
picker-count = { $count ->
    [one] { $count } fuente
   *[other] { $count } fuentes
}
picker-count-found = { $count ->
    [one] { $found } de { $count } fuente
   *[other] { $found } de { $count } fuentes
}
picker-count-subscribed = { $count ->
    [one] { $count } ya suscrita
   *[other] { $count } ya suscritas
}
picker-count-duplicates = { $count ->
    [one] { $count } duplicado probable
   *[other] { $count } duplicados probables
}
picker-count-rejected = { $count ->
    [one] { $count } no se puede usar
   *[other] { $count } no se pueden usar
}
picker-subscribed = Ya suscrita
picker-repeated = Aparece dos veces
picker-duplicate = Duplicado probable: mismo sitio que «{ $title }»
picker-empty = Esta lista no tiene fuentes.
picker-no-match = Ningún título, dirección o carpeta coincide con la búsqueda.
picker-declines = Las fuentes que dejes sin marcar no se volverán a ofrecer.
picker-submit = { $count ->
    [0] Suscribirse
    [one] Suscribirse a { $count } fuente
   *[other] Suscribirse a { $count } fuentes
}
picker-subscribing = Suscribiendo…
picker-done = { $count ->
    [0] No se ha añadido ninguna fuente.
    [one] Te has suscrito a { $count } fuente.
   *[other] Te has suscrito a { $count } fuentes.
}

## Exporting.

export-heading = { $count ->
    [one] Exportar { $count } fuente
   *[other] Exportar { $count } fuentes
}
export-format = Formato
export-xsaf = XSAF, para granjas (sin carpetas)
export-opml = OPML, para otros lectores (con carpetas)
export-includes = { $count ->
    [one] El archivo incluirá { $count } fuente privada o con credenciales, pero ninguna contraseña.
   *[other] El archivo incluirá { $count } fuentes privadas o con credenciales, pero ninguna contraseña.
}
export-submit = Exportar
export-done = { $count ->
    [one] Se ha exportado { $count } fuente a { $path }.
   *[other] Se han exportado { $count } fuentes a { $path }.
}

## Renaming and moving.

rename-heading = Renombrar la fuente
rename-hint = Déjalo vacío para usar el título de la propia fuente.
rename-submit = Renombrar
rename-folder-heading = Renombrar la carpeta
rename-folder-hint = Un nombre vacío quita la carpeta y conserva sus fuentes.
rename-folder-merges = Ya hay una carpeta con este nombre. Las dos se combinarán.
rename-folder-merge = Combinar
move-heading-one = Mover «{ $title }»
move-heading = { $count ->
    [one] Mover { $count } fuente
   *[other] Mover { $count } fuentes
}
move-hint = Un nombre nuevo crea una carpeta. Una barra coloca una dentro de otra, como en Noticias/Local.
move-completions = La flecha hacia abajo elige una carpeta existente: { $folders }
move-submit = Mover

## Settings.

settings-heading = Ajustes
settings-sections = Secciones
settings-general = General
settings-lists = Listas
settings-reading = Lectura
settings-section-rules = Reglas
settings-storage = Espacio
settings-sidebar = Barra lateral
settings-feed-rows = Cada fuente ocupa
settings-rows-automatic = Una línea si hay muchas
settings-one-line = Una línea
settings-two-lines = Dos líneas
settings-text = Texto
settings-text-size = Tamaño del texto
settings-percent = { $percent } %
settings-sample = Así se ven los artículos.
settings-appearance = Apariencia
settings-language = Idioma
settings-theme = Tema
settings-system = Como el sistema
settings-light = Claro
settings-dark = Oscuro
settings-high-contrast = Alto contraste, letra grande
settings-checking = Consultas
settings-pace = Frecuencia
settings-pace-hint = Para toda fuente que no tenga una propia.
settings-paused = Pausar todas las consultas automáticas
settings-articles = Artículos
settings-list-style = Filas
settings-comfortable = Holgadas
settings-dense = Densas
settings-group-by = Agrupar
settings-by-day = Por día
settings-by-feed = Por fuente
settings-fold = Plegar las fuentes muy activas
settings-fold-hint = Tres o más artículos de una fuente y un día ocupan una fila, que se despliega.
settings-hide-read = Ocultar artículos leídos
settings-oldest-first = Primero los más antiguos
settings-keep = Conservar los leídos
settings-keep-days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
settings-keep-for-ever = Para siempre
settings-images = Imágenes
settings-remote-images = Cargar imágenes de la web
settings-offline-images = Descargar antes las imágenes de artículos sin leer
settings-image-cache = Espacio de imágenes
settings-network = Red
settings-proxy = Proxy
settings-proxy-hint = HTTP o SOCKS. Déjalo vacío para usar el del sistema.
settings-profile = Carpeta del perfil
settings-rules = Reglas…
settings-backup = Copias

## The settings of one feed.

feed-settings-address = Dirección
feed-settings-pause = Pausar esta fuente
feed-settings-ignore-hints = Ignorar lo que indica el editor sobre cuándo consultar
feed-settings-full-text = Descargar siempre el texto completo del sitio
feed-settings-notify = Avisarme de los artículos nuevos
feed-settings-private = Mantener privada esta fuente
feed-settings-private-hint = Queda fuera de todo lo que se comparta.
feed-settings-login = Credenciales
feed-settings-logs-in = Betimes inicia sesión como «{ $user }».
feed-settings-add-login = Añadir credenciales
feed-settings-change-login = Cambiar credenciales
feed-settings-remove-login = Quitar credenciales
feed-settings-save-login = Guardar credenciales
feed-settings-why = Próxima consulta…
feed-settings-archive = Historial…
feed-settings-unsubscribe = Darse de baja

## Rules.

rules-heading = Reglas para artículos nuevos
rules-contains = Buscar
rules-whole-word = Solo palabras completas
rules-field = Dónde
rules-field-title = En el título
rules-field-author = En el autor
rules-field-text = En el texto
rules-field-any = Título, autor o texto
rules-feed = Fuente
rules-all-feeds = Todas las fuentes
rules-action = Entonces
rules-action-read = Marcar como leído
rules-action-star = Destacar
rules-action-hide = Ocultar
rules-add = Añadir la regla
rules-hint = Mientras escribes, aquí aparecen los artículos recientes que habrían coincidido. Las mayúsculas y los acentos no cuentan.
rules-hidden-hint = Los artículos ocultos no se pierden: están en «Ocultos», en la barra lateral.
rules-nothing-to-try = Aún no hay artículos con los que probarla.
rules-matches = { $tried ->
    [one] Habría coincidido con { $count } de { $tried } artículo reciente.
   *[other] Habría coincidido con { $count } de { $tried } artículos recientes.
}
rules-yours = Tus reglas
rules-none = Aún no tienes reglas. Una regla actúa sobre los artículos que llegan después de añadirla.
rules-remove = Quitar esta regla
rules-removed = Se ha quitado la regla para «{ $text }».

## Backing up and restoring.

backup-to = Guardar una copia en un archivo
backup-about = Una copia de seguridad contiene tus fuentes, artículos, imágenes conservadas, reglas y ajustes, pero no contraseñas.
backup-submit = Crear copia
backup-done = La copia de seguridad está en { $path }.
restore-from = Restaurar desde un archivo
restore-submit = Restaurar…
restore-question = Esto reemplaza todas tus fuentes, artículos, reglas y ajustes por los de la copia de seguridad. Se guarda una copia de los actuales en { $folder }.
restore-confirm = Reemplazar y restaurar
restore-running = Restaurando…
restore-done = Se ha restaurado la copia de seguridad. Lo que había antes se conserva en { $path }.
restore-kept-private = La copia habría publicado fuentes que después hiciste privadas. Siguen siendo privadas ({ $count }): { $titles }.
restore-published = El perfil restaurado comparte su lista, y ahora publica fuentes que antes no se compartían ({ $count }): { $titles }.
picker-private = empieza como privada
settings-away = Cuando no estoy
settings-away-wait = Esperar y ponerse al día
settings-away-check = Seguir consultando
settings-away-hint = Esperar genera muchas menos peticiones. Las fuentes con avisos, o que podrían perder artículos, se siguen consultando.
undo-label-readdress = cambiar la dirección de { $what }
add-found-at = Encontrada en { $address }
add-could-replace = Tu suscripción «{ $title }» es del mismo sitio y no funciona. Esta fuente puede ocupar su lugar, con sus artículos, marcas y ajustes.
add-replace = Reemplazarla
add-beside = Suscribirse también
readdress-heading = Nueva dirección para { $title }
readdress-hint = Betimes comprueba antes que sea una fuente. Los artículos, marcas y ajustes se conservan.
readdress-use = Usar esta dirección
readdress-drops-login = Las credenciales de la fuente no se enviaron a este servidor y se quitarán. La fuente pasa a ser privada.
readdress-change = Cambiar la dirección…
readdress-look-again = Volver a buscar la fuente
readdress-see-found = Usarla…
