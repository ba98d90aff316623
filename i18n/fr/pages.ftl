## Following a page that has no feed

failure-page-no-list = Betimes ne voit aucune liste d’articles sur cette page.
failure-page-no-match = La liste d’articles de la page n’est plus à sa place.
failure-page-bad-selector = Le sélecteur n’est pas du CSS valide.
failure-page-needs-scripts = La page a besoin de scripts pour afficher ses articles, et Betimes n’en exécute aucun.
failure-page-is-feed = Cette adresse donne un flux, et non une page.
failure-page-disallowed = Le robots.txt du site demande aux programmes de ne pas lire cette page.
failure-page-robots-unavailable = Le serveur ne parvient pas à fournir son robots.txt : la page ne peut donc pas être lue pour l’instant.
advice-page-no-match = Le site a sans doute été refait, ou la liste est vide pour l’instant. Rien d’autre sur la page n’est pris à sa place.
advice-page-disallowed = Betimes s’y tient, et relira la page dès que robots.txt le permettra.
label-page-changed = page modifiée
label-robots = refus de robots.txt
error-page-stays-here = « { $title } » est une page sans flux, que le serveur d’un compte ne peut pas lire.
error-selector-finds-nothing = Le sélecteur « { $selector } » ne trouve aucun lien avec un titre sur cette page.
sharing-followed-page = C’est une page sans flux, qu’une ferme ne peut pas lire.
why-page-selector = Betimes lit cette page avec le sélecteur « { $selector } », et respecte le robots.txt du site.
cli-why-choose-again = « betimes set { $id } --page » cherche la liste à nouveau.
cli-page-offer = { $error } Pour suivre la page elle-même : { $command }
cli-page-list = La page est lue avec le sélecteur « { $selector } », qui trouve :
cli-page-other-list = Une autre liste ({ $count }) : { $command }
cli-page-before = Pour revenir à la liste précédente : { $command }
page-intro = Cette page n’a pas de flux, mais Betimes peut suivre sa liste d’articles.
page-intro-by-choice = Betimes suit la liste d’articles de la page elle-même, à la place d’un flux.
page-keeps-articles = Vos articles, marques et étoiles sont conservés.
page-heading = Choisir la liste de « { $title } »
page-other-lists = Autres listes de la page
page-selector = Sélecteur CSS des articles ou de leurs liens
page-use-selector = Utiliser un sélecteur CSS
page-follow = Suivre cette page
page-instead = Suivre plutôt la page
page-use-list = Utiliser cette liste
page-choose-again = Choisir à nouveau la liste
page-list-size = { $count ->
    [one] { $count } article
   *[other] { $count } articles
}
page-articles = { $count ->
    [one] { $count } article sur cette page
   *[other] { $count } articles sur cette page
}
attention-page-has-feed = Le site déclare désormais un flux, plus fiable que sa page : { $address }
page-use-feed = Passer au flux…
undo-label-choose-list = choix de la liste de { $what }
label-page-has-feed = a un flux
