## Following a page that has no feed

failure-page-no-list = Betimes sieht auf dieser Seite keine Liste von Artikeln.
failure-page-no-match = Die Artikelliste der Seite ist nicht mehr, wo sie war.
failure-page-bad-selector = Der Selektor ist kein gültiges CSS.
failure-page-needs-scripts = Die Seite braucht Skripte, um ihre Artikel zu zeigen, und Betimes führt keine aus.
failure-page-is-feed = Diese Adresse liefert einen Feed und keine Seite.
failure-page-disallowed = Die robots.txt der Website bittet Programme, diese Seite nicht zu lesen.
failure-page-robots-unavailable = Der Server liefert seine robots.txt nicht, daher darf die Seite vorerst nicht gelesen werden.
advice-page-no-match = Die Website wurde wohl umgestaltet, oder die Liste ist gerade leer. Nichts anderes von der Seite wird an ihrer Stelle übernommen.
advice-page-disallowed = Betimes hält sich daran und liest die Seite wieder, sobald robots.txt es erlaubt.
label-page-changed = Seite geändert
label-robots = robots.txt sperrt
error-page-stays-here = „{ $title }“ ist eine Seite ohne Feed, die der Server eines Kontos nicht lesen kann.
error-selector-finds-nothing = Der Selektor „{ $selector }“ findet auf dieser Seite keinen Link mit einem Titel.
sharing-followed-page = Es ist eine Seite ohne Feed, die eine Farm nicht lesen kann.
why-page-selector = Betimes liest diese Seite mit dem Selektor „{ $selector }“ und hält sich an die robots.txt der Website.
cli-why-choose-again = „betimes set { $id } --page“ sucht die Liste neu.
cli-page-offer = { $error } Um der Seite selbst zu folgen: { $command }
cli-page-list = Die Seite wird mit dem Selektor „{ $selector }“ gelesen. Er findet:
cli-page-other-list = Eine andere Liste ({ $count }): { $command }
cli-page-before = Zurück zur früheren Liste: { $command }
page-intro = Diese Seite hat keinen Feed, aber Betimes kann ihrer Artikelliste folgen.
page-intro-by-choice = Betimes folgt statt eines Feeds der Artikelliste der Seite selbst.
page-keeps-articles = Ihre Artikel, Markierungen und Sterne bleiben.
page-heading = Liste für „{ $title }“ wählen
page-other-lists = Andere Listen auf der Seite
page-selector = CSS-Selektor der Artikel oder ihrer Links
page-use-selector = CSS-Selektor verwenden
page-follow = Dieser Seite folgen
page-instead = Stattdessen der Seite folgen
page-use-list = Diese Liste verwenden
page-choose-again = Liste neu wählen
page-list-size = { $count ->
    [one] { $count } Artikel
   *[other] { $count } Artikel
}
page-articles = { $count ->
    [one] { $count } Artikel auf dieser Seite
   *[other] { $count } Artikel auf dieser Seite
}
attention-page-has-feed = Die Website nennt jetzt einen Feed, der verlässlicher ist als ihre Seite: { $address }
page-use-feed = Zum Feed wechseln…
undo-label-choose-list = Liste für { $what } wählen
label-page-has-feed = hat einen Feed
