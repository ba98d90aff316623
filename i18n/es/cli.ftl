## The command line.

cli-about = { $name }: { $sentence }

## Errors.

cli-error-profile =
    { $error }
    El perfil está en { $folder }
cli-error-login =
    { $error }
    Indica tu usuario con --user, en «betimes add» o «betimes set».
cli-error-output = No se puede escribir en la salida estándar: { $cause }.
cli-file-not-ordinary = no es un archivo normal
cli-error-start = Betimes no pudo iniciarse: { $detail }
cli-error-no-password = No se ha indicado ninguna contraseña. Escríbela cuando se pida o envíala como una línea por la entrada estándar.
cli-error-no-such-folder = No existe la carpeta «{ $folder }».
cli-error-no-such-setting = No existe el ajuste «{ $key }». Los ajustes son: { $keys }.
cli-error-setting = No se ha cambiado { $key }. { $advice }
cli-value-switch = Indica true o false (o yes, no, on, off).
cli-value-number = Indica un número entero de 0 a { $most }.
cli-value-pace = Indica balanced, frugal o un intervalo de 10m a 365d, como 30m o 6h.
cli-value-language = Indica { $codes } o system.
cli-value-theme = Indica system, light, dark o high-contrast.
cli-value-listen = Indica una dirección IP y un puerto, como 127.0.0.1:8373, o solo un puerto.

## Progress: one short line.

cli-progress-fetching = Descargando…
cli-progress-reading = Leyendo la lista…
cli-indexing = Indexando artículos para la búsqueda…
cli-progress-checks = Consultando fuentes: { $done } de { $total }
cli-progress-received = Recibido: { $size }
cli-progress-received-of = Recibido: { $size } de { $total }

## The headings of tables.

cli-column-id = ID
cli-column-feed = Fuente
cli-column-folder = Carpeta
cli-column-unread = Sin leer
cli-column-next-check = Próx. consulta
cli-column-why = Motivo
cli-column-date = Fecha
cli-column-title = Título
cli-column-checked = Consultada
cli-column-status = Estado
cli-column-new = Nuevos
cli-column-size = Tamaño
cli-column-took = Duración
cli-column-address = Dirección
cli-column-farm = Granja
cli-column-feeds = Fuentes
cli-column-waiting = Pendientes
cli-column-action = Acción
cli-column-field = Busca en
cli-column-contains = Texto

## Feeds.

cli-password-prompt = Contraseña de { $user }:
cli-added = { $count ->
    [one] Te has suscrito a «{ $title }» (fuente { $id }), con { $count } artículo.
   *[other] Te has suscrito a «{ $title }» (fuente { $id }), con { $count } artículos.
}
cli-other-feed = La página también enlaza a la fuente { $address }
cli-removed = Se ha quitado «{ $title }». Sus artículos destacados, etiquetados y con subrayados se conservan.
cli-none-dead = Ninguna fuente ha desaparecido ni falla desde hace 30 días.
cli-changed = Se han guardado los cambios de «{ $title }».
cli-no-feeds = Aún no tienes fuentes. Usa «betimes add» o «betimes import».
cli-never = ninguna
cli-tally = { $made ->
    [one] { $made } petición en los últimos 7 días, frente a { $hourly } consultando cada hora.
   *[other] { $made } peticiones en los últimos 7 días, frente a { $hourly } consultando cada hora.
}

## Refreshing.

cli-refreshed = { $counts }. { $news }
cli-new-articles = { $count ->
    [0] No hay artículos nuevos.
    [one] { $count } artículo nuevo.
   *[other] { $count } artículos nuevos.
}
cli-count-checked = { $count ->
    [one] { $count } consultada
   *[other] { $count } consultadas
}
cli-count-checked-failed = { $count ->
    [one] { $count } consultada ({ $failed } con error)
   *[other] { $count } consultadas ({ $failed } con error)
}
cli-count-publishers = { $count ->
    [one] { $count } aplazada por su editor
   *[other] { $count } aplazadas por sus editores
}
cli-count-trouble = { $count } en espera tras un fallo
cli-count-offline = { $count } a la espera de la red
cli-count-just-checked = { $count ->
    [one] { $count } recién consultada
   *[other] { $count } recién consultadas
}
cli-count-paused = { $count } en pausa
cli-count-dead = { $count ->
    [one] { $count } inactiva o desaparecida
   *[other] { $count } inactivas o desaparecidas
}
cli-count-not-due = { $count } para más tarde
cli-held-until = { $reason } La espera acaba { $moment }.
cli-watching = Consultando las fuentes según les toca. Pulsa Ctrl-C para parar.

## Why.

cli-why-rules = Las reglas aplicadas, en orden. La flecha señala la que decidió.
cli-why-not-before = No antes del { $time }.
cli-why-no-wait = No queda espera.
cli-why-no-check = Sin consulta.
cli-why-pattern = La fuente { $pattern }. Su semana, en hora local:
cli-why-legend = { $posts } cuánto publica   { $check } consulta prevista   { $skipped } omitido, como pide el editor
cli-millis = { $count } ms

## Articles and rules.

cli-no-articles = No se han encontrado artículos.
cli-more-articles = { $count ->
    [one] Este es el más reciente. Usa --limit para ver más.
   *[other] Estos son los { $count } más recientes. Usa --limit para ver más.
}
cli-enclosure = Adjunto: { $facts }
cli-marked = { $count ->
    [one] Se ha marcado { $count } artículo.
   *[other] Se han marcado { $count } artículos.
}
cli-full-text = Se ha guardado el texto completo. Léelo con «betimes show { $id }».
cli-rule-whole-word = { $text } (palabras completas)
cli-rule-added = Se ha añadido la regla { $id }. Se aplica a los artículos que lleguen a partir de ahora.
cli-rule-removed = Se ha quitado la regla { $id }.
cli-no-rules = No tienes reglas.
cli-every-feed = todas las fuentes

## Lists.

cli-import-added = Añadida: { $name }
cli-import-new = Se añadiría: { $name }
cli-import-subscribed = Omitida { $name }: ya tienes la suscripción.
cli-import-repeated = Omitida { $name }: aparece dos veces en la lista.
cli-import-probable = Omitida { $name }: es del mismo sitio que «{ $of }». Usa --all para añadirla.
cli-import-rejected = Rechazada { $entry }
cli-import-counts = Lista { $format }. Añadidas: { $added }, omitidas: { $skipped }, rechazadas: { $rejected }.
cli-import-dry-run = { $counts } Era una simulación, así que no se ha cambiado nada.
cli-exported = { $count ->
    [one] Se ha exportado { $count } fuente a { $path }
   *[other] Se han exportado { $count } fuentes a { $path }
}
cli-digest-written = Se ha escrito el resumen en { $path }
cli-serving =
    Tu lista está en { $list }
    Tu resumen está en { $digest }
    Pulsa Ctrl-C para parar.
cli-serving-publicly = Cualquiera que pueda acceder a esta dirección puede leer ambos. Las fuentes privadas se omiten.

## Farms.

cli-farm-added = { $count ->
    [0] Sigues { $name }, que aún no ofrece fuentes.
    [one] Sigues { $name }, que ofrece { $count } fuente.
   *[other] Sigues { $name }, que ofrece { $count } fuentes.
}
cli-farm-review = Sus fuentes esperan a que las elijas. Míralas con «betimes farm browse { $name }».
cli-farm-new-feeds = { $count ->
    [0] No hay fuentes nuevas.
    [one] Te has suscrito a { $count } fuente nueva.
   *[other] Te has suscrito a { $count } fuentes nuevas.
}
cli-farm-too-soon = Es demasiado pronto para volver a consultar. La espera acaba { $moment }.
cli-farm-removed = Ya no sigues { $name }. Conservas la suscripción a sus fuentes.
cli-farm-archived = { $count ->
    [0] El historial de «{ $title }» no tiene ningún artículo que te falte.
    [one] Se ha traído { $count } artículo del historial de «{ $title }».
   *[other] Se han traído { $count } artículos del historial de «{ $title }».
}
cli-no-farms = No sigues ninguna granja.
cli-entry-new = nueva
cli-entry-subscribed = suscrita
cli-entry-same-site = sitio suscrito

## The profile.

cli-setting-changed = { $key } ahora es { $value }
cli-backed-up = Se ha guardado una copia del perfil en { $path }
cli-restored =
    Se ha restaurado el perfil desde { $path }
    Lo que había antes se conserva como { $kept }
cli-count-storage = { $count } en espera tras una consulta que no se pudo guardar
cli-count-password = { $count } sin contraseña legible
cli-import-added-private = Añadida como privada: { $name }
import-private = Fuentes que quedarán fuera cuando compartas tu lista: { $count }.
cli-count-away = { $count } esperándote
cli-value-when-away = Indica wait o check.
cli-none-stale = Ninguna fuente lleva más de un año sin publicar.
cli-prune-stale = «betimes remove --stale» te da de baja de las fuentes que llevan más de un año sin publicar.
cli-count-rate-limit = { $count } en espera por el límite de un servidor
cli-count-outage = { $count } a la espera de un servidor caído
cli-readdressed = «{ $title }» se lee ahora desde { $address }.
cli-login-left-behind = Sus credenciales no se enviaron allí y se han quitado, y la fuente ahora es privada. Añade --user para iniciar sesión.
cli-would-readdress = El sitio de «{ $title }» indica { $address }. No se ha cambiado nada.
cli-error-several-feeds = La página indica varias fuentes, así que no se ha cambiado nada. Elige una con «betimes set { $id } --url DIRECCIÓN»:
cli-could-replace = «{ $title }», del mismo sitio, no funciona. Para seguir con sus artículos y marcas: betimes remove { $new }; betimes repair { $old }, o set { $old } --url DIRECCIÓN
cli-why-repair = Prueba «betimes repair { $id }» o «betimes set { $id } --url DIRECCIÓN».
