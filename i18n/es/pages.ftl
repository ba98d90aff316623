## Following a page that has no feed

failure-page-no-list = Betimes no ve ninguna lista de artículos en esta página.
failure-page-no-match = La lista de artículos de la página ya no está donde estaba.
failure-page-bad-selector = El selector no es CSS válido.
failure-page-needs-scripts = La página necesita scripts para mostrar sus artículos, y Betimes no ejecuta ninguno.
failure-page-is-feed = Esta dirección da una fuente, no una página.
failure-page-disallowed = El robots.txt del sitio pide a los programas que no lean esta página.
failure-page-robots-unavailable = El servidor no logra entregar su robots.txt, así que por ahora no se puede leer la página.
advice-page-no-match = Probablemente se ha rediseñado el sitio, o la lista está vacía por ahora. No se toma nada más de la página en su lugar.
advice-page-disallowed = Betimes lo respeta, y volverá a leer la página cuando robots.txt lo permita.
label-page-changed = página cambiada
label-robots = vetada por robots.txt
error-page-stays-here = «{ $title }» es una página sin fuente, que el servidor de una cuenta no puede leer.
error-selector-finds-nothing = El selector «{ $selector }» no encuentra ningún enlace con título en esta página.
sharing-followed-page = Es una página sin fuente, que una granja no puede leer.
why-page-selector = Betimes lee esta página con el selector «{ $selector }», y respeta el robots.txt del sitio.
cli-why-choose-again = «betimes set { $id } --page» vuelve a buscar la lista.
cli-page-offer = { $error } Para seguir la propia página: { $command }
cli-page-list = La página se lee con el selector «{ $selector }», que encuentra:
cli-page-other-list = Otra lista ({ $count }): { $command }
cli-page-before = Para volver a la lista anterior: { $command }
page-intro = Esta página no tiene fuente, pero Betimes puede seguir su lista de artículos.
page-intro-by-choice = Betimes sigue la lista de artículos de la propia página, en lugar de una fuente.
page-keeps-articles = Tus artículos, marcas y estrellas se conservan.
page-heading = Elegir la lista de «{ $title }»
page-other-lists = Otras listas de la página
page-selector = Selector CSS de los artículos o de sus enlaces
page-use-selector = Usar un selector CSS
page-follow = Seguir esta página
page-instead = Seguir la página en su lugar
page-use-list = Usar esta lista
page-choose-again = Volver a elegir la lista
page-list-size = { $count ->
    [one] { $count } artículo
   *[other] { $count } artículos
}
page-articles = { $count ->
    [one] { $count } artículo en esta página
   *[other] { $count } artículos en esta página
}
attention-page-has-feed = El sitio declara ahora una fuente, más fiable que su página: { $address }
page-use-feed = Cambiar a la fuente…
undo-label-choose-list = elegir la lista de { $what }
label-page-has-feed = tiene fuente
