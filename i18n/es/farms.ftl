## The page of farms.

farms-heading = Granjas
farms-none = Aún no sigues ninguna granja.
farms-about = Una granja es un sitio que replica muchos blogs y publica la lista de sus fuentes. Sigue una para explorar su lista y recibir sus fuentes nuevas según aparezcan. El Betimes de otra persona también puede ser una granja.
farms-follow = Seguir una granja
farms-sync = Sincronizar ahora
farms-syncing = Consultando las granjas…
farms-lists-with-archives = { $count ->
    [one] Ofrece { $count } fuente y permite copiar sus historiales.
   *[other] Ofrece { $count } fuentes y permite copiar sus historiales.
}
farms-lists-without-archives = { $count ->
    [one] Ofrece { $count } fuente y no permite copiar sus historiales.
   *[other] Ofrece { $count } fuentes y no permite copiar sus historiales.
}
farms-next = Próxima consulta { $moment }. { $reason }
farms-due = Toca consultar ahora. { $reason }
farms-stopped = No hay ninguna consulta prevista. { $reason }
farms-review-first = Revisar las fuentes nuevas antes de suscribirme
farms-review-hint = Al desactivarlo, te suscribes a las que están pendientes.
farms-review = { $count ->
    [one] Revisar { $count } fuente pendiente
   *[other] Revisar { $count } fuentes pendientes
}
farms-browse = Explorar
farms-unfollow = Dejar de seguir
farms-unfollowed = Ya no sigues { $name }. Conservas la suscripción a sus fuentes.
farms-synced = { $count ->
    [0] Sincronizado. No se ha añadido ninguna fuente.
    [one] Sincronizado. Te has suscrito a { $count } fuente nueva.
   *[other] Sincronizado. Te has suscrito a { $count } fuentes nuevas.
}
farms-held = No se ha consultado, porque sus consultas se han detenido.
farms-held-until = No se ha consultado, porque es demasiado pronto. Se podrá volver a consultar { $moment }.

## Following, browsing and reviewing.

follow-heading = Seguir una granja
follow-source = Dirección de la granja
follow-hint = Su página de inicio, su dirección «?export» o cualquier archivo XSAF de la web. Verás su lista antes de suscribirte a nada.
follow-suggestion = Sugerencia
follow-starter = Mostrar la lista inicial de las granjas nuevas
follow-outright = Seguir y suscribirme a las fuentes nuevas según aparezcan
follow-with-review = Seguir y revisar las fuentes nuevas
follow-no = No seguir; tomar solo las fuentes marcadas
follow-submit = { $count ->
    [0] Seguir
    [one] Seguir, con { $count } fuente
   *[other] Seguir, con { $count } fuentes
}
follow-done = { $count ->
    [0] Ahora sigues la granja.
    [one] Ahora sigues la granja y te has suscrito a { $count } fuente.
   *[other] Ahora sigues la granja y te has suscrito a { $count } fuentes.
}
browse-heading = Fuentes de { $name }
review-heading = Fuentes nuevas de { $name }
review-decline-all = Rechazar todas
review-empty = No hay fuentes pendientes de revisar.

## A feed's archive.

archive-heading = Descargar el historial
archive-about = Puede que una granja que sigues guarde todo el historial de «{ $title }». Si la granja lo permite, Betimes añade los artículos que no tienes, marcados como leídos. La descarga puede ser grande.
archive-start = Descargar
archive-asking = Consultando la granja…
archive-received = Recibido: { $received }
archive-progress = Recibido: { $received } de { $total }
archive-done = { $count ->
    [0] El historial no contiene nada que no tengas ya.
    [one] Se ha añadido { $count } artículo.
   *[other] Se han añadido { $count } artículos.
}

## Sharing one's own list.

share-heading = Comparte tu lista
share-export = Exportar a un archivo…
share-file = Un archivo siempre al día
share-file-about = Para una carpeta web o sincronizada. Betimes reescribe el archivo cada vez que cambian tus suscripciones.
share-file-start = Mantenerlo al día
share-file-kept = { $path } se mantiene al día.
share-file-stop = Dejar de actualizarlo
share-server = Ser una granja
share-serve = Servir mi lista y un resumen mientras Betimes esté abierto
share-listen = Escuchar en
share-listen-local = Solo este equipo puede acceder a esta dirección.
share-listen-open = Cualquiera que pueda acceder a este equipo puede leer tu lista y tu resumen.
share-listen-wrong = Indica una dirección IP y un puerto, como 127.0.0.1:8373.
share-list-address = Tu lista
share-digest-address = Tu resumen
share-failed = No se está sirviendo. { $cause }
