## Why a file or address gave no subscription list.

list-fault-empty = Il n’y a aucun contenu.
list-fault-web-page = C’est une page web, pas une liste de flux.
list-fault-feed = C’est un flux seul, pas une liste de flux. Ajoutez-le plutôt comme flux.
list-fault-too-large = La liste dépasse la limite de { $limit }.
list-fault-too-many = La liste dépasse la limite de { $limit } entrées.
list-fault-too-deep = La liste dépasse la limite de { $limit } niveaux d’imbrication.
list-fault-unknown-format = Ce n’est ni une liste XSAF ni une liste OPML : aucune adresse de flux commençant par http:// ou https:// ne figure là où ces formats la placent.
list-fault-cut-short = La liste s’interrompt avant la fin. Elle n’a peut-être pas été enregistrée ou téléchargée en entier.
list-fault-json = La liste n’est pas du JSON valide : voir ligne { $line }, colonne { $column }.
list-fault-xml = La liste est en OPML, mais son balisage est trop endommagé pour être lu. Cherchez un guillemet ou un chevron manquant.
list-fault-needs-header = Les colonnes ne sont pas dans l’ordre titre, site, flux. Ajoutez une première ligne qui les nomme : SITE_TITLE, SITE_URL et FEED_URL, dans l’ordre du fichier.
list-fault-open-quote = Un guillemet ouvert à la ligne { $line } n’est jamais refermé.
list-fault-encoding = La ligne { $line } contient des caractères illisibles. Enregistrez la liste en UTF-8 et réessayez.

## One bad entry.

list-rejected-no-address = { $entry } : il n’y a pas d’adresse de flux.
list-rejected-bad-address = { $entry } : l’adresse du flux n’est pas une adresse web complète, comme https://example.org/feed.
list-rejected-not-web = { $entry } : l’adresse du flux ne commence pas par http:// ou https://.
list-rejected-private = { $entry } : une liste publique ne peut pas contenir d’adresse privée.
