sharing-marked-public = Has decidido compartirla.
sharing-ordinary = Nada indica que sea privada.
sharing-listed-by-farm = Una granja ya publica su dirección.
sharing-declared-by-page = Una página pública da su dirección.
sharing-marked-private = La has marcado como privada.
sharing-personal-key = Su dirección parece contener una clave personal.
sharing-login = Tiene o tenía credenciales.
sharing-wants-login = Su servidor pide credenciales.
sharing-blocked = Su editor pide que no figure en listas.
sharing-inside-network = Solo es accesible dentro de tu red.
sharing-account-does-not-tell = Su cuenta no indica si tiene credenciales.
sharing-included = Se puede compartir con granjas. { $reason }
sharing-left-out = Queda fuera cuando compartes tu lista. { $reason }
sharing-how-to = { $verdict } «betimes set { $id } --private false» la comparte.
sharing-left-out-feed = Excluida: { $title } (fuente { $id }). { $reason }
sharing-left-out-count = { $count ->
    [one] Ha quedado fuera { $count } fuente. «betimes set FEED --private false» la comparte.
   *[other] Han quedado fuera { $count } fuentes. «betimes set FEED --private false» comparte una.
}
sharing-will = Estás compartiendo tu lista, así que esta fuente se publicará en ella.
sharing-will-not = No se publicará en tu lista compartida. { $reason }
sharing-outside-folder = No se publicará, porque solo compartes la carpeta «{ $folder }».
command-make-private = Hacer privada
command-allow-sharing = Permitir compartir
share-made-private = { $count ->
    [one] Ahora { $count } fuente queda fuera cuando compartes tu lista.
   *[other] Ahora { $count } fuentes quedan fuera cuando compartes tu lista.
}
share-allowed = { $count ->
    [one] Ahora se incluye { $count } fuente cuando compartes tu lista.
   *[other] Ahora se incluyen { $count } fuentes cuando compartes tu lista.
}
share-review = Revisar qué se comparte…
share-review-heading = { $count ->
    [one] Compartir { $shared } de { $count } fuente
   *[other] Compartir { $shared } de { $count } fuentes
}
share-what-farms-do = Quien reciba la lista verá el nombre y la dirección de cada fuente marcada. Una granja hace una copia pública de cada sitio, que no podrás retirar.
share-section-left-out = Excluidas
share-section-broken = Compartidas, pero nunca han funcionado
share-section-shared = Compartidas
share-tally = { $shared } de { $count }
share-all-folders = Todas las carpetas
share-only-folder = Solo { $folder }
share-no-feeds = Aquí no hay fuentes que compartir.
share-once = El archivo está en XSAF, el formato que leen las granjas. Tus marcas valen para todas las listas que compartas.
share-ongoing = Las fuentes que añadas después también se comparten, salvo que parezcan privadas.
share-save = Guardar como XSAF
share-start-serving = Empezar a servir
share-done = { $count ->
    [one] Tu lista compartida contiene { $count } fuente.
   *[other] Tu lista compartida contiene { $count } fuentes.
}
share-about = Las granjas y otros lectores pueden seguir tus suscripciones. Las fuentes que parecen privadas quedan fuera, y ves la lista antes de compartir nada.
share-extent = Fuentes que compartes: { $shared } de { $count }.
share-extent-folder = Fuentes que compartes: { $shared } de { $count }, solo de la carpeta «{ $folder }».
share-file-set-up = Configurar un archivo…
share-give-file = Pon el archivo en la web y da esa dirección al dueño de una granja.
share-give-list = Esta es la dirección que debes dar al dueño de una granja.
share-give-forwarded = Una granja no puede llegar a esta dirección desde fuera. Haz que un servidor web público reenvíe a ella y da al dueño de la granja la dirección de ese servidor, terminada en «?export».
share-digest-about = El resumen es una sola fuente con los artículos de la última semana de las fuentes que compartes, un elemento por origen y día. Tus amigos pueden suscribirse en cualquier lector. Las granjas no lo necesitan.
error-no-archive-yet = { $name } aún no tiene archivo de esta fuente. Una granja lo crea cuando se visita por primera vez su copia del sitio.
share-also-changes = Ya compartes tu lista. Lo que elijas aquí también cambia esa lista.
share-ongoing-with-digest = También se sirve un resumen con los artículos recientes de estas fuentes. Las que añadas después también se comparten, salvo que parezcan privadas.
share-tick-to-allow = Marca una fuente solo si su dirección no es un secreto.
