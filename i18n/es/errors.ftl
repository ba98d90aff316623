## Why a request failed.

failure-unresolved = No se encontró el nombre { $host }.
failure-unreachable = No se pudo conectar con { $host }.
failure-tls = No se pudo establecer una conexión segura.
failure-proxy = No se pudo usar el proxy.
failure-timeout = El servidor tardó demasiado en responder.
failure-broken = La respuesta llegó cortada o dañada.
failure-status-login = El servidor pide un usuario y una contraseña (401).
failure-status-forbidden = El servidor deniega el acceso (403).
failure-status-not-found = El servidor no tiene nada en esta dirección (404).
failure-status-gone = El servidor indica que ha desaparecido para siempre (410).
failure-status-too-many = El servidor indica que recibe demasiadas peticiones (429).
failure-status-server = El servidor tiene un problema interno ({ $code }).
failure-status-other = El servidor dio una respuesta inesperada ({ $code }).
failure-too-large = La respuesta supera el límite de { $limit }.
failure-too-many-redirects = La dirección redirige más de diez veces.
failure-bad-redirect = La dirección redirige a algo que no es una dirección web.
failure-private-address = Un sitio público no puede enviar a Betimes a la dirección privada { $host }.
failure-host-held = { $host } ha pedido una pausa, que acaba { $moment }.
failure-local = No se pudo escribir un archivo de trabajo en este equipo.
failure-empty = La respuesta está vacía.
failure-web-page = La respuesta es una página web, no una fuente.
failure-not-a-feed = La respuesta no es una fuente RSS, Atom ni JSON.
failure-malformed = La fuente está demasiado dañada para leerla.
failure-too-deep = La fuente anida más de 256 niveles.
failure-farm-web-page = La granja respondió con una página web en vez de su lista.
failure-farm-not-a-list = La respuesta de la granja no es una lista de fuentes.
failure-farm-huge = La lista de la granja es demasiado grande.
failure-farm-empty = La granja no ofrece ninguna fuente.

## Why a farm is not being asked now.

farm-reason-interval = Una granja se consulta como mucho cada 2 horas.
farm-reason-gone = La granja indica que su lista ha desaparecido para siempre.
farm-reason-error = { $cause } Betimes volverá a intentarlo, cada vez con menos frecuencia.

## Files.

file-missing = no existe ese archivo o carpeta
file-denied = no hay permiso, o el disco es de solo lectura
file-disk-full = el disco está lleno
file-is-folder = es una carpeta
error-reading = No se puede leer { $path }: { $cause }.
error-writing = No se puede escribir { $path }: { $cause }.
error-inside-profile = { $path } es la base de datos del propio perfil. Elige otro archivo.
password-in-file = No hay ningún llavero disponible, así que la contraseña se guarda en { $path }, que solo tú puedes leer.

## The profile.

error-no-home = No hay una carpeta personal donde guardar el perfil. Indica una carpeta con --data-dir.
store-disk-full = El disco está lleno, así que no se pudo guardar el cambio. Lo guardado antes está a salvo.
store-unwritable = No se puede escribir en el perfil: es de solo lectura o no hay permiso.
store-busy = Otro programa mantiene bloqueado el perfil. Vuelve a intentarlo en un momento.
store-damaged = La base de datos del perfil está dañada ({ $detail }). Se ha dejado como estaba. Restaura una copia con «betimes restore»; tus suscripciones también están en la carpeta «copies» del perfil.
store-newer = Esto lo escribió una versión más reciente de Betimes (formato { $format }) y se ha dejado como estaba. Actualiza Betimes para abrirlo.
store-not-a-backup = Este archivo no es una copia de seguridad de Betimes, o está dañado. No se ha cambiado nada.
store-other = No se pudo leer o escribir el perfil: { $detail }

## Commands.

error-bad-address = Esto no es una dirección web. Prueba con una como example.org o https://example.org/feed.
error-request = No se pudo usar { $url }. { $cause }
error-no-feed-on-page = Esto es una página web, y no enlaza a ninguna fuente.
error-already-subscribed = Ya tienes una suscripción a esta fuente, como «{ $title }».
error-no-such-feed = Ninguna fuente coincide con «{ $text }».
error-ambiguous-feed = «{ $text }» coincide con { $count } fuentes, entre ellas { $titles }. Indica un ID o una parte mayor del título.
error-no-such-article = No existe el artículo { $id }.
error-no-such-rule = No existe la regla { $id }.
error-empty-rule = Una regla necesita un texto que buscar.
error-no-such-farm = No sigues esta granja.
error-already-followed = Ya sigues { $name }.
error-no-farm-lists-feed = Ninguna de las granjas que sigues ofrece esta fuente.
error-farm-refuses = La granja { $name } no permite copiar sus historiales.
error-bad-archive = El archivo de la granja no es una base de datos de artículos, está dañado o supera los límites. No se ha cambiado nada.
error-no-article-link = Este artículo no tiene página propia.
error-no-main-text = No se encontró el texto del artículo en la página, así que se conserva el de la fuente.
error-bad-proxy = La dirección de un proxy empieza por http://, https://, socks5:// o socks5h://.
error-password-in-proxy = Los ajustes nunca guardan contraseñas. Si el proxy necesita una, indícalo en la variable de entorno ALL_PROXY.
error-listening = No se puede escuchar en { $address }: { $detail }
error-opening-link = No se pudo abrir el enlace: { $detail }
error-link-refused = Solo se abren enlaces web y de correo.

## Outside the window.

digest-title = Resumen de Betimes
digest-description = Artículos recientes, una entrada por fuente y día.
more-from-source = { $count } más de esta fuente
notification-title = { $count ->
    [one] { $count } artículo nuevo
   *[other] { $count } artículos nuevos
}
failure-proxy-variable = La variable { $name } indica un proxy que no se puede usar, así que no se hizo ninguna petición. Admite http://, https://, socks5:// o socks5h:// en minúsculas, con los signos como # de la contraseña en codificación porcentual.
failure-internal = Un fallo del propio Betimes interrumpió la consulta.
error-in-use = El perfil dañado está abierto en otro Betimes, que seguiría escribiendo en el archivo antiguo. Cierra su ventana, detén «watch» y «serve» y vuelve a restaurar. No se ha cambiado nada.
error-restored = Se acaba de restaurar una copia de seguridad, así que este cambio no se ha hecho.
failure-certificate-expired = El certificado del servidor ha caducado.
failure-certificate-early = El certificado del servidor aún no es válido.
failure-certificate-name = El certificado del servidor es para otro nombre.
failure-certificate-self-signed = El certificado del servidor está autofirmado.
failure-certificate-issuer = El certificado del servidor procede de un emisor en el que este equipo no confía.
failure-challenge = El servidor responde con una prueba antibots en vez de la fuente.
failure-status-portal = Esta red pide que inicies sesión antes en su propia página (511).
advice-forbidden = O la fuente es para miembros, o el sitio bloquea los lectores de fuentes o tu red. Betimes no se hace pasar por un navegador, así que solo pueden ayudar unas credenciales o el editor.
advice-challenge = Solo un navegador puede superarla. El editor puede eximir la dirección de la fuente en el cortafuegos del sitio.
advice-certificate-dates = Si la fecha de este equipo es correcta, el editor tiene que sustituirlo.
advice-certificate-trust = Si confías en el servidor, añade el certificado a los de tu sistema.
advice-moved = Puede que la fuente se haya trasladado. Sus artículos y marcas se conservan si le das una dirección nueva.
error-no-site = Esta fuente nunca ha indicado cuál es su sitio, así que no hay página en la que buscar. Dale una dirección nueva.
error-same-address = El sitio sigue indicando la dirección que ya tiene esta fuente.
