account-kind-greader = API de Google Reader
account-kind-miniflux = API de Miniflux
account-fault-no-api = No se encontró ninguna API de Miniflux, FreshRSS o Google Reader en esta dirección. Usa la dirección con la que abres el servidor en el navegador.
account-fault-redirected = Esta dirección redirige a { $address }, y una contraseña nunca sigue una redirección. Si el servidor está allí, inicia sesión en esa dirección.
account-fault-displaced = La API no respondió en la dirección de la cuenta, como ocurre mientras un servidor se reinicia detrás de un proxy. Si el servidor se ha trasladado, vuelve a iniciar sesión en su nueva dirección.
account-fault-now-redirected = La dirección de la cuenta redirigió a { $address }, como puede hacer durante un rato un proxy o una página de acceso. Si el servidor se ha trasladado allí, vuelve a iniciar sesión en esa dirección.
account-fault-api-off = La API del servidor está desactivada. En FreshRSS, un administrador debe permitir el acceso a la API («Allow API access») en los ajustes de autenticación.
account-fault-login = El servidor rechazó el usuario o la contraseña.
account-fault-login-miniflux = Miniflux rechazó el usuario o la contraseña. Su propia API admite tu contraseña web o una clave de API, que funciona incluso si un servidor web descarta la cabecera Authorization. Su API de Google Reader tiene otra contraseña y está desactivada hasta que la definas en Configuración, Integraciones.
account-fault-login-freshrss = FreshRSS rechazó el usuario o la contraseña. Pide la contraseña de API de tu perfil allí, no tu contraseña web.
account-fault-login-changed = El servidor ya no acepta la contraseña: se cambió, se desactivó la API o se reinstaló el servidor. Tus marcas esperan aquí hasta que vuelvas a iniciar sesión.
account-fault-header = El inicio de sesión funciona, pero el servidor web intermedio descarta la cabecera Authorization, así que se rechazan todas las demás peticiones. En Apache, «CGIPassAuth On» la deja pasar.
account-fault-keyring-locked = La contraseña de la cuenta está en un llavero bloqueado.
account-fault-no-keyring = No se puede acceder al llavero con la contraseña de la cuenta, como ocurre con cron o ssh.
account-fault-not-stored = La contraseña de la cuenta no está guardada en este equipo.
account-fault-garbled = La respuesta del servidor no es la que debería dar su API.
account-fault-intercepted = Algo situado delante del servidor, como un proxy o una página de inicio de sesión, respondió en su lugar (HTTP { $status }). Si sigue así, deja pasar allí las peticiones a la API y comprueba la contraseña.
account-fault-change-not-stored = El servidor aceptó el cambio, pero no lo muestra. Puede que su base de datos esté llena o sea de solo lectura.
account-fault-stars-out-of-reach = Cancelar la suscripción borraría del servidor artículos destacados que no se pudieron descargar antes. Si FreshRSS oculta la fuente, vuelve a mostrarla allí.
account-fault-refused = El servidor rechazó la petición sin dar un motivo (HTTP { $status }).
account-fault-refused-saying = El servidor rechazó la petición: «{ $words }»
sync-wait-unfinished = La última sincronización no ha terminado.
sync-wait-unsent = Hay cambios por enviar.
sync-wait-interval = El servidor se consulta cada 15 minutos mientras lees, y poco después de que marques algo.
sync-wait-away = No estás, y la sincronización espera a que vuelvas.
sync-wait-paused = Has pausado todas las consultas.
sync-wait-held = El servidor ha pedido una pausa en todas las peticiones.
sync-wait-trouble = La última sincronización falló. { $cause }
sync-next = Próxima sincronización { $moment }. { $reason }
sync-due = Toca sincronizar ahora. { $reason }
sync-stopped = No hay ninguna sincronización prevista. { $reason }
sync-progress = Sincronizando: { $done } de { $total }
sync-done = Al día. Artículos nuevos: { $new }. Marcas enviadas: { $sent }, recibidas: { $taken }.
sync-done-in-part = No todo está al día. Artículos nuevos: { $new }. Marcas enviadas: { $sent }, recibidas: { $taken }.
sync-reinstalled = Parece que el servidor se ha reinstalado, vaciado o restaurado desde una copia de seguridad. Sus artículos se han vuelto a emparejar con los tuyos y recibe de nuevo tus marcas. Aquí se conservan todos los artículos y destacados.
sync-lost-feeds = { $count ->
    [one] Una fuente que ya no tiene se consulta desde aquí, hasta que la devuelvas.
   *[other] { $count } fuentes que ya no tiene se consultan desde aquí, hasta que las devuelvas.
}
sync-marks-refused =
    { $count ->
        [one] El servidor rechazó una marca o no la guardó. Se queda aquí y se reenviará más tarde.
       *[other] El servidor rechazó { $count } marcas o no las guardó. Se quedan aquí y se reenviarán más tarde.
    }
sync-rejected = No se pudo añadir o cambiar «{ $title }» en el servidor. { $cause }
sync-not-subscribed = No se pudo añadir «{ $title }» en el servidor. { $cause }
sync-not-unsubscribed = No se pudo cancelar la suscripción a «{ $title }» en el servidor. { $cause }
sync-not-renamed = No se pudo renombrar «{ $title }» en el servidor. { $cause }
sync-not-filed = No se pudo mover «{ $title }» a su carpeta en el servidor. { $cause }
sync-taken-back = Tras tres intentos, el cambio se ha deshecho aquí.
sync-more-rejected = Otras fuentes que rechazó: { $count }.
sync-feeds-removed = Fuentes que ya no están en el servidor y se han quitado aquí: { $titles }. Los artículos destacados se conservan.
sync-feeds-kept = Fuentes que ya no están en el servidor y ahora se consultan desde aquí: { $titles }. Puedes quitarlas también aquí o devolverlas al servidor.
sync-marks-given-way = Marcas que no se enviaron porque pudieron llegar antes y cambiarse después en otro dispositivo: { $count }. Valen las marcas del servidor.
sync-folder-respelled = El servidor tiene una etiqueta llamada «{ $folder }», así que allí la carpeta se llama «{ $name }».
stars-in-question =
    { $count ->
        [one] Un artículo destacado aquí no lo está en el servidor. ¿Lo quitaste en otro dispositivo? Sigue destacado aquí hasta que decidas.
       *[other] { $count } artículos destacados aquí no lo están en el servidor. ¿Los quitaste en otro dispositivo, o se restauró el servidor desde una copia de seguridad? Siguen destacados aquí hasta que decidas.
    }
stars-and-more = y { $count } más
stars-keep = Conservar y reenviar
stars-remove = Quitar también aquí
stars-kept = Destacados conservados: { $count }.
stars-removed = Destacados quitados: { $count }.
stars-only-here =
    { $count ->
        [one] Un artículo destacado no está en el servidor, así que tus otros dispositivos no lo reciben. Se queda aquí.
       *[other] { $count } artículos destacados no están en el servidor, así que tus otros dispositivos no los reciben. Se quedan aquí.
    }
unsubscribing-on-server = La próxima sincronización descarga los destacados de { $account } y cancela la suscripción también allí. El servidor y tus otros dispositivos pierden entonces esos destacados.
account-about = { $count ->
    [one] { $user } en { $address } · { $kind } · una fuente
   *[other] { $user } en { $address } · { $kind } · { $count } fuentes
}
account-unsent = { $count ->
    [one] Las marcas de un artículo están pendientes de envío.
   *[other] Las marcas de { $count } artículos están pendientes de envío.
}
account-unsent-refused = { $unsent } Rechazadas por el servidor hasta ahora: { $refused }.
account-unsent-hidden = Artículos cuyas marcas esperan a que el servidor vuelva a mostrar su fuente oculta: { $count }.
account-duplicates = { $count ->
    [one] Una de tus fuentes también está en el servidor. Sus artículos llegan ahora de allí, y al combinarla se comparten tus marcas, conservando las de ambos lados.
   *[other] { $count } de tus fuentes también están en el servidor. Sus artículos llegan ahora de allí, y al combinarlas se comparten tus marcas, conservando las de ambos lados.
}
account-merged = { $count ->
    [one] Se ha combinado una fuente.
   *[other] Se han combinado { $count } fuentes.
}
account-moved = { $count ->
    [one] Se ha movido una fuente a la cuenta.
   *[other] Se han movido { $count } fuentes a la cuenta.
}
account-removed = Se ha quitado la cuenta «{ $name }». En su servidor no ha cambiado nada.
account-feeds-kept = { $count ->
    [one] Su única fuente se consulta ahora desde aquí.
   *[other] Sus { $count } fuentes se consultan ahora desde aquí.
}
account-feeds-removed = { $count ->
    [one] Su única fuente ya no está aquí, y los artículos destacados se conservan.
   *[other] Sus { $count } fuentes ya no están aquí, y los artículos destacados se conservan.
}
account-never-sent = { $count ->
    [one] Las marcas de un artículo nunca llegaron al servidor.
   *[other] Las marcas de { $count } artículos nunca llegaron al servidor.
}
account-signing-in = Iniciando sesión…
server-untold = Esta fuente la consulta { $account }, no Betimes. El servidor no dice cuándo lo hace ni si lo consigue.
server-planned = Esta fuente la consulta { $account }, no Betimes.
server-queued = { $account } consulta esta fuente y la tiene en su cola. Por defecto, el servidor la procesa una vez por hora.
server-failing = { $count ->
    [one] La última consulta de { $account } falló. Tras tres fallos, el servidor se detiene.
   *[other] Las últimas { $count } consultas de { $account } fallaron. Tras tres fallos, el servidor se detiene.
}
server-stopped = { $account } ha dejado de consultar esta fuente tras { $count } fallos seguidos, y seguirá así hasta que se le vuelva a pedir.
server-disabled = Esta fuente está desactivada en { $account }, así que el servidor no la consulta.
server-joining = Esta fuente pasará a { $account } en la próxima sincronización.
server-hidden = { $account } aún tiene esta fuente, pero la oculta a otros programas. No llegan artículos nuevos, y tus marcas esperan aquí hasta que vuelva a mostrarse.
server-duplicate = { $account } también tiene esta fuente, así que sus artículos llegan de allí. Tus marcas se quedan aquí hasta que combines las dos.
server-sync = Sus artículos llegan aquí cuando se sincroniza { $account }. { $reason }
server-last-check = Su última consulta fue { $moment }.
server-next-check = Su próxima consulta será, como pronto, { $moment }.
server-error = Dice: «{ $words }»
label-server = la consulta { $account }
label-server-queued = en cola en el servidor
label-server-failing = falla en el servidor
label-server-stopped = el servidor se detuvo
label-server-disabled = desactivada en el servidor
label-server-joining = pasando al servidor
label-server-hidden = oculta en el servidor
label-server-duplicate = también en el servidor
label-server-cut-off = sin sincronizar
attention-server-stopped = El servidor ha dejado de consultar esta fuente.
error-no-such-account = No existe la cuenta «{ $text }».
error-ambiguous-account = Hay varias posibilidades: { $names }.
error-account-name-taken = Ya hay otra cuenta o una carpeta llamada «{ $name }».
error-served = «{ $title }» la consulta { $account }, no Betimes. Cámbialo en el servidor, o haz primero que la fuente se consulte desde aquí.
error-login-stays-here = «{ $title }» tiene credenciales, y Betimes no las entrega a un servidor. Añade la fuente desde las páginas del propio servidor, o déjala aquí.
cli-count-served = { $count } a cargo de un servidor
cli-account-added = Sesión iniciada en { $name } (cuenta { $id }, { $kind }).
cli-no-accounts = No tienes ninguna cuenta. «betimes account add URL --user NOMBRE» añade una.
cli-sync-feeds = Fuentes añadidas: { $count }.
cli-merge-hint = Se hace con «betimes account merge».
cli-stars-hint = «betimes account stars» los enumera. Con --keep los reenvía, y con --remove los quita también aquí.
cli-no-stars-in-question = No hay destacados que esperen tu decisión.
cli-password-hint = «betimes account add», con la misma dirección y el mismo usuario, pide la contraseña.
cli-why-server-stopped = «betimes refresh { $id }» se lo vuelve a pedir al servidor, y «betimes account release { $id }» consulta la fuente desde aquí.
command-accounts = Cuentas…
command-sign-in = Sincronizar con Miniflux o FreshRSS…
accounts-heading = Cuentas
accounts-about = Con una cuenta en Miniflux, FreshRSS o un servidor similar, tus fuentes, marcas de lectura y destacados son los mismos en todos los dispositivos, y solo el servidor consulta las fuentes.
accounts-add = Añadir una cuenta…
accounts-syncing = Sincronizando…
accounts-merge = Combinar
accounts-sign-in-again = Volver a iniciar sesión…
accounts-move-all = Mover allí mis fuentes…
accounts-move-question = { $count ->
    [one] Una fuente se consulta desde aquí. El servidor pasará a consultarla y recibirá sus marcas.
   *[other] { $count } fuentes se consultan desde aquí. El servidor las añadirá, una por segundo, y recibirá sus marcas. Las que no pueda descargar se quedan aquí.
}
accounts-remove = Quitar…
accounts-remove-question = Quitar la cuenta no cambia nada en su servidor, y tus artículos destacados se conservan. ¿Qué quieres hacer con sus fuentes?
accounts-keep-feeds = Conservarlas aquí
accounts-drop-feeds = Quitarlas también
sign-in-heading = Iniciar sesión en un servidor de sincronización
sign-in-address = Dirección del servidor
sign-in-password-hint = En Miniflux, tu contraseña o una clave de API. En FreshRSS, la contraseña de API de tu perfil.
sign-in-name = Nombre en la barra lateral
sign-in-name-hint = El nombre del servidor
sign-in-submit = Iniciar sesión
checked-by = La consulta
checked-by-here = Este equipo
add-on-server = El servidor descarga la fuente, y así la tienes en todos tus dispositivos.
status-not-syncing = { $name } no se está sincronizando
status-reinstalled = { $name } ha empezado de cero
status-lost-stars = { $name } ha perdido destacados
status-duplicates = { $name } también tiene algunas de tus fuentes
why-server-stopped = El servidor no vuelve a empezar por sí solo.
why-ask-server = Volver a pedírselo
why-poll-here = Consultar desde aquí
why-needs-sign-in = La cuenta necesita tu contraseña.
why-lost = El servidor de tu cuenta ha perdido esta fuente, así que se consulta desde aquí.
why-apart = Has elegido consultar esta fuente desde aquí, así que sus marcas no se sincronizan.
why-hand-over = Pasarla al servidor
welcome-move-in = Migrar desde { $reader }…
import-submit = Importar
import-only-articles = Este archivo solo tiene artículos. Los de fuentes que no tienes se guardan en «Destacados», sin suscribirte.
import-all-read = Empezar con todo leído
import-unpacking = Importando…
export-starred = Artículos destacados, para otros lectores (JSON)
export-starred-heading = Exportar artículos destacados
