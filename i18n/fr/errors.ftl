## Why a request failed.

failure-unresolved = Le nom { $host } est introuvable.
failure-unreachable = Impossible de se connecter à { $host }.
failure-tls = Impossible d’établir une connexion sécurisée.
failure-proxy = Impossible d’utiliser le proxy.
failure-timeout = Le serveur a mis trop de temps à répondre.
failure-broken = La réponse est tronquée ou altérée.
failure-status-login = Le serveur demande un nom d’utilisateur et un mot de passe (401).
failure-status-forbidden = Le serveur refuse l’accès (403).
failure-status-not-found = Le serveur n’a rien à cette adresse (404).
failure-status-gone = Le serveur indique que ce contenu a définitivement disparu (410).
failure-status-too-many = Le serveur indique qu’il reçoit trop de requêtes (429).
failure-status-server = Le serveur rencontre un problème interne ({ $code }).
failure-status-other = Le serveur a donné une réponse inattendue ({ $code }).
failure-too-large = La réponse dépasse la limite de { $limit }.
failure-too-many-redirects = L’adresse redirige plus de dix fois.
failure-bad-redirect = L’adresse redirige vers autre chose qu’une adresse web.
failure-private-address = Un site public ne peut pas envoyer Betimes vers l’adresse privée { $host }.
failure-host-held = { $host } a demandé une pause, qui prend fin { $moment }.
failure-local = Impossible d’écrire un fichier de travail sur cet ordinateur.
failure-empty = La réponse est vide.
failure-web-page = La réponse est une page web, pas un flux.
failure-not-a-feed = La réponse n’est pas un flux RSS, Atom ou JSON.
failure-malformed = Le flux est trop endommagé pour être lu.
failure-too-deep = Le flux a plus de 256 niveaux d’imbrication.
failure-farm-web-page = La ferme a renvoyé une page web au lieu de sa liste.
failure-farm-not-a-list = La réponse de la ferme n’est pas une liste de flux.
failure-farm-huge = La liste de la ferme est trop volumineuse.
failure-farm-empty = La ferme ne propose aucun flux.

## Why a farm is not being asked now.

farm-reason-interval = Une ferme est interrogée au plus une fois toutes les 2 heures.
farm-reason-gone = La ferme indique que sa liste a définitivement disparu.
farm-reason-error = { $cause } Betimes réessaiera, de moins en moins souvent.

## Files.

file-missing = ce fichier ou dossier n’existe pas
file-denied = l’accès est refusé, ou le disque est en lecture seule
file-disk-full = le disque est plein
file-is-folder = c’est un dossier
error-reading = Impossible de lire { $path } : { $cause }.
error-writing = Impossible d’écrire { $path } : { $cause }.
error-inside-profile = { $path } est la base de données du profil. Choisissez un autre fichier.
password-in-file = Aucun trousseau n’est disponible : le mot de passe est conservé dans { $path }, que personne d’autre que vous ne peut lire.

## The profile.

error-no-home = Il n’y a pas de dossier personnel où placer le profil. Indiquez un dossier avec --data-dir.
store-disk-full = Le disque est plein : la modification n’a pas pu être enregistrée. Les données déjà enregistrées sont intactes.
store-unwritable = Impossible d’écrire dans le profil : il est en lecture seule, ou l’accès est refusé.
store-busy = Un autre programme verrouille le profil. Réessayez dans un instant.
store-damaged = La base de données du profil est endommagée ({ $detail }). Elle a été laissée telle quelle. Restaurez une sauvegarde avec « betimes restore » ; vos abonnements se trouvent aussi dans le dossier « copies » du profil.
store-newer = Ces données ont été écrites par une version plus récente de Betimes (format { $format }) et ont été laissées telles quelles. Mettez Betimes à jour pour les ouvrir.
store-not-a-backup = Ce fichier n’est pas une sauvegarde de Betimes, ou il est endommagé. Rien n’a été modifié.
store-other = Impossible de lire ou d’écrire le profil : { $detail }

## Commands.

error-bad-address = Ce n’est pas une adresse web. Essayez par exemple example.org ou https://example.org/feed.
error-request = Impossible d’utiliser { $url }. { $cause }
error-no-feed-on-page = C’est une page web, et elle ne renvoie à aucun flux.
error-already-subscribed = Ce flux est déjà dans vos abonnements, sous le nom « { $title } ».
error-no-such-feed = Aucun flux ne correspond à « { $text } ».
error-ambiguous-feed = « { $text } » correspond à { $count } flux, dont { $titles }. Indiquez un numéro ou un titre plus complet.
error-no-such-article = L’article { $id } n’existe pas.
error-no-such-rule = La règle { $id } n’existe pas.
error-empty-rule = Une règle a besoin d’un texte à chercher.
error-no-such-farm = Vous ne suivez pas cette ferme.
error-already-followed = Vous suivez déjà { $name }.
error-no-farm-lists-feed = Aucune des fermes que vous suivez ne propose ce flux.
error-farm-refuses = La ferme { $name } n’autorise pas la copie de ses archives.
error-bad-archive = Le fichier de la ferme n’est pas une base d’articles, est endommagé ou dépasse les limites. Rien n’a été modifié.
error-no-article-link = Cet article n’a pas sa propre page.
error-no-main-text = Aucun texte d’article n’a été trouvé sur la page : celui du flux est conservé.
error-bad-proxy = L’adresse d’un proxy commence par http://, https://, socks5:// ou socks5h://.
error-password-in-proxy = Les réglages ne contiennent jamais de mot de passe. Si le proxy en exige un, indiquez-le dans la variable d’environnement ALL_PROXY.
error-listening = Impossible d’écouter sur { $address } : { $detail }
error-opening-link = Impossible d’ouvrir le lien : { $detail }
error-link-refused = Seuls les liens web et de courriel sont ouverts.

## Outside the window.

digest-title = Condensé Betimes
digest-description = Les articles récents, à raison d’une entrée par source et par jour.
more-from-source = { $count ->
    [one] { $count } autre de cette source
   *[other] { $count } autres de cette source
}
notification-title = { $count ->
    [one] { $count } nouvel article
   *[other] { $count } nouveaux articles
}
failure-proxy-variable = La variable { $name } désigne un proxy inutilisable : aucune requête n’a été envoyée. Elle accepte http://, https://, socks5:// ou socks5h:// en minuscules, les signes comme # d’un mot de passe étant encodés par des pourcents.
failure-internal = Une erreur de Betimes lui-même a interrompu la vérification.
error-in-use = Le profil endommagé est ouvert dans un autre Betimes, qui continuerait d’écrire dans l’ancien fichier. Fermez sa fenêtre, arrêtez « watch » et « serve », puis relancez la restauration. Rien n’a été modifié.
error-restored = Une sauvegarde vient d’être restaurée : cette modification n’a pas été faite.
failure-certificate-expired = Le certificat du serveur a expiré.
failure-certificate-early = Le certificat du serveur n’est pas encore valide.
failure-certificate-name = Le certificat du serveur est établi pour un autre nom.
failure-certificate-self-signed = Le certificat du serveur est autosigné.
failure-certificate-issuer = Le certificat du serveur provient d’une autorité que cet ordinateur ne reconnaît pas.
failure-challenge = Le serveur répond par un test anti-robot au lieu du flux.
failure-status-portal = Ce réseau demande d’abord une connexion sur sa propre page (511).
advice-forbidden = Soit le flux est réservé aux membres, soit le site bloque les lecteurs de flux ou votre réseau. Betimes ne se fait pas passer pour un navigateur : seuls des identifiants ou l’éditeur peuvent y remédier.
advice-challenge = Seul un navigateur peut le réussir. L’éditeur peut exempter l’adresse du flux dans le pare-feu du site.
advice-certificate-dates = Si la date de cet ordinateur est juste, c’est à l’éditeur de le remplacer.
advice-certificate-trust = Si vous faites confiance au serveur, ajoutez le certificat à ceux de votre système.
advice-moved = Le flux a peut-être déménagé. Ses articles et leurs marques sont conservés si vous lui donnez une nouvelle adresse.
error-no-site = Ce flux n’a jamais indiqué son site : il n’y a pas de page à consulter. Donnez-lui plutôt une nouvelle adresse.
error-same-address = Le site indique toujours l’adresse actuelle de ce flux.
