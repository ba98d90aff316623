## Why a file or address gave no subscription list.

list-fault-empty = No contiene nada.
list-fault-web-page = Esto es una página web, no una lista de fuentes.
list-fault-feed = Esto es una sola fuente, no una lista de fuentes. Añádela como fuente.
list-fault-too-large = La lista supera el límite de { $limit }.
list-fault-too-many = La lista supera el límite de { $limit } entradas.
list-fault-too-deep = La lista supera el límite de { $limit } niveles anidados.
list-fault-unknown-format = Esto no es una lista XSAF ni OPML: no hay ninguna dirección de fuente que empiece por http:// o https:// donde esos formatos la guardan.
list-fault-cut-short = La lista se corta antes del final. Puede que no se guardara o descargara entera.
list-fault-json = La lista no es JSON válido: mira la línea { $line }, columna { $column }.
list-fault-xml = La lista es OPML, pero su marcado está demasiado dañado para leerlo. Busca si faltan unas comillas o un corchete angular.
list-fault-needs-header = Las columnas no están en el orden título, sitio, fuente. Añade una primera fila que las nombre: SITE_TITLE, SITE_URL y FEED_URL, en el orden que use el archivo.
list-fault-open-quote = Hay unas comillas sin cerrar en la línea { $line }.
list-fault-encoding = La línea { $line } tiene caracteres ilegibles. Guarda la lista como UTF-8 y vuelve a intentarlo.

## One bad entry.

list-rejected-no-address = { $entry }: falta la dirección de la fuente.
list-rejected-bad-address = { $entry }: la dirección de la fuente no es una dirección web completa, como https://example.org/feed.
list-rejected-not-web = { $entry }: la dirección de la fuente no empieza por http:// ni https://.
list-rejected-private = { $entry }: una lista pública no puede incluir una dirección privada.
list-fault-unknown-database = Esta base de datos no es de Liferea, Newsboat, RSS Guard 4 ni QuiteRSS. Exporta un archivo OPML desde tu lector.
list-fault-unknown-version = Esta base de datos es de una versión de { $reader } que Betimes no conoce. Exporta un archivo OPML desde allí.
list-fault-damaged-database = La base de datos está dañada o incompleta. Si su lector está abierto, ciérralo y vuelve a intentarlo.
list-fault-own-database = Esto es un perfil o una copia de seguridad de Betimes. Usa la restauración.
list-fault-bad-zip = El archivo zip, o uno de los que contiene, está dañado, cifrado o incompleto.
list-fault-unknown-zip = El archivo zip no contiene una lista de fuentes ni artículos destacados.
list-fault-huge-file = El archivo supera el límite de { $limit }.
list-fault-huge-article = Uno de sus artículos supera el límite de 16 MB.
list-fault-too-many-articles = Supera el límite de { $limit } artículos.
import-holds = { $count ->
    [one] Contiene un artículo. Destacados: { $starred }.
   *[other] Contiene { $count } artículos. Destacados: { $starred }.
}
import-unpacked = { $count ->
    [one] Un artículo añadido. Nuevos destacados: { $starred }.
   *[other] { $count } artículos añadidos. Nuevos destacados: { $starred }.
}
export-starred-done = { $count ->
    [one] Se ha escrito un artículo destacado en { $path }.
   *[other] Se han escrito { $count } artículos destacados en { $path }.
}
