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
list-fault-unknown-database = Cette base de données n’est pas celle de Liferea, Newsboat, RSS Guard 4 ou QuiteRSS. Exportez plutôt un fichier OPML depuis votre lecteur.
list-fault-unknown-version = Cette base de données vient d’une version de { $reader } que Betimes ne connaît pas. Exportez-en plutôt un fichier OPML.
list-fault-damaged-database = La base de données est endommagée ou tronquée. Si son lecteur est ouvert, fermez-le et réessayez.
list-fault-own-database = C’est un profil ou une sauvegarde de Betimes. Restaurez-la plutôt.
list-fault-bad-zip = Le fichier zip, ou l’un de ses fichiers, est endommagé, chiffré ou tronqué.
list-fault-unknown-zip = Le fichier zip ne contient ni liste de flux ni favoris.
list-fault-huge-file = Le fichier dépasse la limite de { $limit }.
list-fault-huge-article = L’un de ses articles dépasse la limite de 16 Mo.
list-fault-too-many-articles = Il contient plus d’articles que la limite de { $limit }.
import-holds =
    { $count ->
        [one] Il contient { $count } article. Favoris : { $starred }.
       *[other] Il contient { $count } articles. Favoris : { $starred }.
    }
import-unpacked =
    { $count ->
        [one] { $count } article ajouté. Nouveaux favoris : { $starred }.
       *[other] { $count } articles ajoutés. Nouveaux favoris : { $starred }.
    }
export-starred-done =
    { $count ->
        [one] { $count } favori écrit dans { $path }.
       *[other] { $count } favoris écrits dans { $path }.
    }
