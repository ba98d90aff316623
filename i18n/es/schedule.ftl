## Why a feed is checked when it is.

because-new = la fuente aún no se ha descargado
because-woken = has reactivado la fuente
because-clock = el reloj se atrasó después de la última consulta
because-rhythm = la fuente { $pattern }
because-rhythm-burst = la fuente ha publicado hace poco y puede que llegue más
because-rhythm-quiet = la fuente puede volver a publicar, aunque lleva { $span } sin hacerlo
because-was-quiet = la fuente estaba inactiva la última vez que funcionó
because-rhythm-lull = la fuente { $pattern } y es poco probable que publique ahora
because-rhythm-overflow = la fuente publica tan rápido que podrían perderse artículos
because-changed = la frecuencia es austera y la última consulta encontró algo
because-unchanged = { $count ->
    [one] la frecuencia es austera y la última consulta no encontró cambios
   *[other] la frecuencia es austera y las últimas { $count } consultas no encontraron cambios
}
because-interval = has elegido un intervalo fijo de { $span }
because-dormant = la fuente lleva 90 días o más sin cambios
because-error = { $count ->
    [one] la última consulta falló
   *[other] las últimas { $count } consultas fallaron
}
because-gone = el editor indica que la fuente ha desaparecido para siempre
because-slow = el servidor tardó { $seconds } segundos en responder, mucho más de lo habitual
because-swollen = la fuente creció de repente hasta { $size }
because-offline = este equipo parece estar sin conexión
because-retry = la última petición falló, quizá por la red de este equipo
because-paused = has pausado esta fuente
because-all-paused = has pausado todas las consultas
because-cache = el servidor pide esperar { $span } antes de volver a consultar
because-cache-day = el servidor pide esperar un día o más antes de volver a consultar
because-ttl = el editor pide esperar { $span } entre consultas
because-syndication = el editor indica que la fuente se actualiza { $often }
because-syndication-slots = el editor indica que la fuente se actualiza { $often }, a horas fijas
because-late = no había nada nuevo a la hora fijada por el editor
because-retry-after = el servidor ha pedido una pausa en todas las peticiones
because-skip-hours = el editor indica que no se publica nada { $hours }
because-skip-days = { $zone ->
    [gmt] el editor indica que no se publica nada { $days } (GMT)
   *[local] el editor indica que no se publica nada { $days }
}
because-host-busy = la fuente espera su turno tras otras del mismo servidor
because-just-checked = la fuente se consultó hace menos de { $span }

## A clause, with what follows from it.

reason-plain = { $because }.
reason-wait = { $because }, así que Betimes espera { $span }.
reason-wait-about = { $because }, así que Betimes espera alrededor de { $span }.
reason-dormant-weekly = { $because }, así que Betimes la consulta una vez por semana.
reason-stopped = { $because }, así que Betimes no la consulta hasta que se lo pidas.
reason-detail = { $sentence } { $detail }

## The first line of Why.

answer-next = La próxima consulta será { $moment }, porque { $because }.
answer-now = Toca consultar ahora, porque { $because }.
answer-overdue = Toca consultar ahora. { $reason }
answer-never = No hay ninguna consulta prevista, porque { $because }.

## Under a feed’s name: about 30 characters at most.

line-next = próxima consulta { $when }
line-due = toca ahora
line-with-cause = { $when } · { $cause }
line-skips = salvo { $days }
line-day-range = { $first }–{ $last }

## Two or three words, for a column.

label-new = sin consultar
label-woken = reactivada
label-clock = reloj atrasado
label-rhythm = sus costumbres
label-changed = cambio reciente
label-unchanged = sin cambios
label-interval = intervalo fijo
label-dormant = largo silencio
label-error = con fallos
label-gone = desaparecida
label-slow = servidor lento
label-swollen = creció de golpe
label-offline = sin conexión
label-retry = reintentando
label-paused = en pausa
label-ttl = pide esperar
label-late = con retraso
label-retry-after = pausa del servidor
label-skip-hours = horas omitidas
label-skip-days = días omitidos
label-host-busy = espera su turno
label-just-checked = recién consultada
standing-active = Activa
standing-paused = En pausa
standing-dormant = Inactiva
standing-gone = Desaparecida
pace-balanced = Equilibrada
pace-frugal = Austera
pace-every = Cada { $span }
pace-hourly = Cada hora
pace-daily = Cada día

## When a feed posts.

pattern-unknown = tiene muy pocos artículos con fecha para saber cuándo publica
pattern-quiet = lleva { $span } sin publicar
pattern-often = publica más o menos { $often }
pattern-usual-often = { $usual } (más o menos { $often })
pattern-hours = suele publicar entre las { $from } y las { $to }
pattern-days-hours = suele publicar { $days } entre las { $from } y las { $to }
pattern-days = suele publicar { $days }
pattern-around-days = suele publicar en torno a los { $days }
often-hour = { $count ->
    [1] una vez por hora
    [2] dos veces por hora
   *[other] { $count } veces por hora
}
often-day = { $count ->
    [1] una vez al día
    [2] dos veces al día
   *[other] { $count } veces al día
}
often-week = { $count ->
    [1] una vez por semana
    [2] dos veces por semana
   *[other] { $count } veces por semana
}
often-month = { $count ->
    [1] una vez al mes
    [2] dos veces al mes
   *[other] { $count } veces al mes
}
often-year = { $count ->
    [1] una vez al año
    [2] dos veces al año
   *[other] { $count } veces al año
}
often-every = una vez cada { $span }
days-plural = { $day ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábados
   *[7] domingos
}
days-listed = los { $days }
days-weekdays = entre semana
days-weekends = los fines de semana
days-range = de { $first } a { $last }
hours-range = de { $from } a { $to }

## What a feed asks of readers.

asks-ttl = Esperar { $span } entre consultas.
asks-syndication = Consultar como mucho { $often }.
asks-syndication-slots = Consultar { $often }, a la hora fijada.
asks-skip-hours = No consultar { $hours }.
asks-skip-days = No consultar { $days } (GMT).

## Hints that are not taken at their word.

note-capped = { $hint } pide una espera más larga de la que Betimes acepta, así que cuenta como { $span }.
note-cache-capped = El servidor pide una espera más larga de la que Betimes acepta de una cabecera de caché, así que cuenta como { $span }.
note-zero = { $hint } es cero, lo que no tiene sentido, así que se ignora.
note-skips-all = { $hint } no deja ningún momento para consultar, así que se ignora.
note-switched-off = Has elegido ignorar las indicaciones de esta fuente. Si el servidor pide una pausa, se sigue respetando.
note-contradicted = { $contradiction } Betimes espera como se le pide, así que los artículos llegan tarde.
contradiction-wait = La fuente pide esperar { $span }, pero publica más o menos { $often }.
contradiction-skips = El { $percent } % de los artículos recientes apareció en momentos que la fuente pide omitir.
attention-gone = El editor indica que esta fuente ha desaparecido para siempre.
attention-failing = Todas las consultas fallan desde hace { $span }. { $detail }
attention-moved = Esta fuente se ha trasladado desde { $address }. Betimes ya usa su nueva dirección.

## A note that the user can send to a publisher.

publisher-heading = Sobre la fuente de { $address }
publisher-findings = Esta fuente podría ahorrar ancho de banda o hacer llegar antes sus artículos a los lectores:
publisher-no-findings = No se ha encontrado nada que malgaste ancho de banda en la forma de servir esta fuente.
publisher-unchecked = No hay nada que decir de esta fuente hasta que se haya consultado con éxito.
publisher-no-validators = El servidor no envía ETag ni Last-Modified, así que cada consulta vuelve a descargarlo todo ({ $size }). Con cualquiera de las dos cabeceras, una fuente sin cambios solo cuesta un «304 Not Modified» vacío.
publisher-validators-ignored = El servidor envía ETag o Last-Modified, pero responde a las peticiones condicionales con todo el contenido ({ $size }) aunque ningún artículo haya cambiado. Podría responder «304 Not Modified».
publisher-no-compression = La fuente se envía sin comprimir ({ $size }), incluso a lectores que aceptan gzip y Brotli.
publisher-no-hints = La fuente no indica cada cuánto consultarla, así que cada lector tiene que adivinarlo.
publisher-zero = { $hint } es cero, algo que los lectores no pueden respetar.
publisher-skips-all = { $hint } no deja a los lectores ningún momento para consultar.
publisher-xml = Estas líneas se ajustan a los artículos recientes de la fuente. Van dentro de <channel>, en lugar de otras similares. Una fuente Atom admite las líneas sy: dentro de <feed>.
publisher-meaning = Indican a los lectores:
publisher-skip-hours = No consultar { $hours } (GMT).
publisher-too-few = La fuente tiene muy pocos artículos con fecha para sugerirle indicaciones.
label-storage = error al guardar
label-password = sin contraseña
because-storage = la última consulta no se pudo guardar, como ocurre con el disco lleno, y solo se repetiría
because-password-locked = su contraseña está en un llavero bloqueado
because-password-no-keyring = no se puede acceder al llavero con su contraseña, como ocurre con cron o ssh
because-password-not-stored = su contraseña no está guardada en este equipo y hay que volver a introducirla
reason-password = { $because }, así que no se envía nada al servidor.
attention-no-password = Su contraseña no está guardada en este equipo.
label-away = te espera
because-away = no estás, y una consulta te espera hasta tres días
because-away-overflow = no estás, y una consulta solo te espera mientras no puedan perderse artículos de la fuente
because-away-skip = no estás, y una consulta solo te espera hasta justo antes del periodo que la fuente pide omitir
answer-away = La próxima consulta será cuando vuelvas o, si no, { $moment }, porque { $because }.
note-missed = Es probable que se perdieran artículos entre el { $from } y el { $to }: antes de la siguiente consulta, la fuente publicó más de los que muestra.
note-waited = Sin consultas del { $from } al { $to }: no estabas.
because-portal = esta red pide que inicies sesión antes en su propia página
because-proxy = no se puede usar el proxy
because-finished = el editor indica que la fuente ha finalizado
because-host-down = todas las fuentes de este servidor fallan del mismo modo
because-quota = las peticiones que permite este servidor se han agotado por ahora
because-spacing = este servidor ya ha rechazado peticiones y ahora se espacian { $span }
because-refused = { $count ->
    [one] el servidor rechazó la última petición de esta fuente
   *[other] el servidor rechazó las últimas { $count } peticiones de esta fuente
}
reason-host-down = { $because }, así que Betimes no culpa a ninguna y prueba una de vez en cuando.
note-unreadable = { $hint } no contiene un valor válido, así que se ignora.
publisher-unreadable = { $hint } no contiene un valor válido, así que los lectores no pueden respetarlo.
attention-finished = El editor indica que no aparecerá nada más en esta fuente.
attention-found = Parece que esta fuente se ha mudado: su sitio indica ahora { $address }.
attention-host-down = Su servidor lleva { $span } caído, con todas sus fuentes. { $detail }
attention-refused = El servidor lleva { $span } respondiendo a todas las peticiones de esta fuente con «demasiadas peticiones» o pidiendo una pausa.
label-finished = finalizada
label-host-down = servidor caído
label-rate-limit = límite del servidor
label-proxy = proxy caído
label-login = pide credenciales
label-forbidden = rechazada
label-not-found = no encontrada
label-status = error { $code }
label-challenge = prueba antibots
label-unresolved = host desconocido
label-unreachable = no conecta
label-insecure = error de TLS
label-timeout = tiempo agotado
label-broken = respuesta dañada
label-too-large = muy grande
label-redirect = mala redirección
label-not-a-feed = no es una fuente
span-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}

answer-or-return = La próxima consulta será { $moment }, o cuando vuelvas si no estás, porque { $because }.
note-if-away = Si sigues sin estar, la consulta se hará como muy tarde { $moment }.
keep-checking = Seguir consultando
keep-checking-tip = Consultar también cuando no estás, por ejemplo con la ventana en otra pantalla
keep-checking-on = Betimes seguirá consultando cuando no estés.
because-usual-time = el editor permite como mucho una consulta al día, y lo mejor es hacerla justo después de la hora en que suele publicar
because-away-usual-time = no estás, y lo mejor es hacer la única consulta diaria permitida justo después de la hora en que suele publicar
because-episodes = el pódcast indica que publica un episodio más o menos { $often }
because-complete = el pódcast indica que ha terminado, así que solo se consulta cada dos semanas
brief-today = hoy { $clock }

refresh-nothing-new = Nada nuevo.
refresh-just-checked = Consultado ahora mismo.
refresh-last-checked = Última consulta { $ago }.

attention-never-worked = Esta fuente nunca ha funcionado. { $detail }
attention-stopped = Lleva { $span } sin publicar, mucho más que nunca. La fuente aún responde, pero puede que se haya mudado.
attention-missed = Es probable que salieran artículos de esta fuente mientras Betimes no la consultaba. Para no perder ninguno, deja Betimes en marcha en segundo plano.
attention-missed-running = Es probable que se perdieran artículos: entre dos consultas, esta fuente publicó más de los que muestra.
note-quiet-since = La fuente funciona, y no publica nada desde el { $date }.
note-quiet = La fuente funciona, y lleva mucho sin publicar.
note-dismissed = Has descartado el aviso de esta fuente. Volverá si el problema cambia.
label-found = nueva dirección
label-stopped = detenida
label-missed = faltan artículos
label-moved = mudada
label-contradicted = llega tarde
cli-why-stopped = «betimes repair { $id }» busca una dirección nueva, y «betimes dismiss { $id }» indica que la fuente solo está tranquila.
cli-why-found = «betimes repair { $id }» cambia a esa dirección.
cli-why-was-quiet = La fuente estaba inactiva la última vez que funcionó.
cli-why-week = Su semana, en hora local:
cli-no-warning = No tiene ningún aviso.
error-other-page = Llegó otra página en lugar del artículo, quizá la de acceso a una red, así que el texto se queda como estaba.
error-round-panicked = Un fallo de Betimes interrumpió las consultas. Se reanudan en un minuto, y el registro tiene los detalles.
