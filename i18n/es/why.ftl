## The list of paces.

pace-follow-default = Predeterminada ({ $pace })

## On both Why and Schedule.

polling-check-now = Consultar ahora
polling-pause = Pausar
polling-resume = Reanudar
polling-unsubscribe = Darse de baja
polling-all-paused = Las consultas de todas las fuentes están en pausa.
polling-resume-all = Reanudar todas las consultas

## Why: the headings.

why-loading = Preparando la respuesta…
why-rules = Cómo se eligió la hora
why-week = Su semana
why-checks = Consultas recientes
why-address = Dirección y uso compartido
why-publisher = Escribir al editor…

## Why: what would change the answer.

why-pace = Frecuencia
why-ignore-hints = Ignorar sus peticiones de espera
why-checking = Consultando…
why-wake = Reactivar
why-log-in = Iniciar sesión…
why-login-needed = Esta fuente necesita un usuario y una contraseña.
why-login-refused = El servidor no aceptó las credenciales de { $user }.

## Why: beside a rule, the time that it asks for.

why-step-now = ahora
why-step-never = sin consulta
why-deciding = decide

## Why: the picture of the week.

why-pattern = La fuente { $pattern }.
why-legend-posts = De pocos a muchos artículos
why-legend-skipped = Pide omitir
why-legend-checks = Próximas consultas, si nada cambia
why-legend-now = Ahora

## Why: recent checks.

why-column-time = Hora
why-column-result = Resultado
why-column-new = Nuevos
why-column-size = Tamaño
why-column-duration = Duración
why-no-checks = Aún no consta ninguna consulta.
why-result-unchanged = Sin cambios
why-result-nothing-new = Descargada, nada nuevo
why-result-new = { $count ->
    [one] Un artículo nuevo
   *[other] Artículos nuevos
}
why-detail = Detalle técnico
why-earlier = { $count ->
    [one] { $count } consulta anterior
   *[other] { $count } consultas anteriores
}
why-fewer-checks = Ocultar consultas anteriores
why-milliseconds = { $count } ms
why-seconds = { $count } s

## Why: the note for the publisher.

why-copy-note = Copiar la nota
why-copy-xml = Copiar solo el XML

## Schedule: the requests of the last seven days.

tally-counting = Contando peticiones…
tally-saving = Un { $percent } % menos de peticiones que consultando cada hora, mientras Betimes estuvo en marcha en los últimos 7 días.
tally-plain = Peticiones en los últimos 7 días.
tally-none = Ninguna petición en los últimos 7 días.
tally-brief = { $count ->
    [one] { $made } petición en los últimos 7 días, frente a { $hourly } consultando cada hora.
   *[other] { $made } peticiones en los últimos 7 días, frente a { $hourly } consultando cada hora.
}
tally-ours = Betimes
tally-hourly = Cada hora

## Schedule: the table.

table-title = Horario
table-feed = Fuente
table-next = Próx. consulta
table-reason = Motivo
table-last-check = Última consulta
table-last-article = Último artículo
table-health = Estado
table-checking = consultando…
table-due = toca ahora
table-in-days = en { $count } días
table-never = sin prever
health-gone = Desaparecida
health-failing = Con fallos
health-contradicted = Llega tarde
health-moved = Trasladada
health-retrying = Reintentando
health-unchecked = Nueva
health-healthy = Correcta
health-paused = En pausa

## Schedule: around the table.

table-filter = Filtrar por nombre, carpeta o dirección
table-filter-short = Filtrar
table-all = Todas las fuentes
table-attention = Por revisar
table-counted = { $name } ({ $count })
table-no-match = Ninguna fuente coincide con estos filtros.
table-show-all = Mostrar todas las fuentes
table-empty = No hay nada previsto
table-empty-why = Cuando tengas fuentes, esta página mostrará cuándo se consultará cada una y por qué.
table-add = Añadir una fuente…
table-hint = Elige una fuente para ver por qué se consulta entonces, o marca varias para cambiarlas a la vez.
table-ticked = { $count ->
    [one] { $count } marcada
   *[other] { $count } marcadas
}
table-resume = Reanudar o reactivar
table-ignore-hints = Ignorar indicaciones
table-obey-hints = Respetar indicaciones
table-move = Mover…
table-export = Exportar…
why-archive = Traer su historial de una granja…
table-by-host = Por servidor
host-feeds = { $count ->
    [one] { $count } fuente
   *[other] { $count } fuentes
}
host-spacing = { $span } entre peticiones
host-quota = peticiones restantes: { $remaining } de { $allowance }, se renuevan { $when }
host-allowance = permite { $allowance } en { $span }
host-held = pidió una pausa, que acaba { $when }
host-down = caído, próximo intento { $when }
health-host-down = Servidor caído

why-servers-words = El servidor dice: «{ $words }»
why-just-now = ahora mismo
why-about = hacia las { $clock }
why-on-return = cuando vuelvas
why-or-on-return = o cuando vuelvas
why-at-the-latest = si no, { $moment }
why-check-often = Consultarla cada 15 minutos
why-just-quiet = Solo está tranquila
why-dismiss = Descartar el aviso
why-dismissed = El aviso queda descartado hasta que algo cambie.
why-warn-again = Volver a mostrar el aviso
why-group-fine = Ninguna de estas fuentes necesita tu atención.

health-stopped = Detenida
health-missed = Faltan artículos
health-dismissed = Descartado
health-quiet = Tranquila
table-lifeless = Tranquilas o perdidas
table-review-lifeless = { $count ->
    [one] Revisar { $count } fuente tranquila o perdida
   *[other] Revisar { $count } fuentes tranquilas o perdidas
}
table-review-tip = Las muestra y las marca. No se quita nada hasta que elijas «Darse de baja».
table-while-here = Estas horas valen mientras estás aquí. Si no, casi todas las consultas esperan a que vuelvas.
tally-others = Ambas cifras incluyen peticiones de páginas, imágenes, listas y sincronización: { $number }.
