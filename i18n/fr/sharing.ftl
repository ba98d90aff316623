sharing-marked-public = Vous avez choisi de le partager.
sharing-ordinary = Rien n’indique qu’il soit privé.
sharing-listed-by-farm = Une ferme publie déjà son adresse.
sharing-declared-by-page = Une page publique donne son adresse.
sharing-marked-private = Vous l’avez marqué comme privé.
sharing-personal-key = Son adresse semble contenir une clé personnelle.
sharing-login = Il a ou avait des identifiants.
sharing-wants-login = Son serveur demande des identifiants.
sharing-blocked = Son éditeur demande qu’il ne soit pas répertorié.
sharing-inside-network = Il n’est accessible que depuis votre réseau.
sharing-account-does-not-tell = Son compte n’indique pas s’il a des identifiants.
sharing-included = Il peut être partagé avec des fermes. { $reason }
sharing-left-out = Il est exclu quand vous partagez votre liste. { $reason }
sharing-how-to = { $verdict } « betimes set { $id } --private false » le partage.
sharing-left-out-feed = Exclu : { $title } (flux { $id }). { $reason }
sharing-left-out-count = { $count ->
    [one] { $count } flux a été exclu. « betimes set FEED --private false » le partage.
   *[other] { $count } flux ont été exclus. « betimes set FEED --private false » en partage un.
}
sharing-will = Vous partagez votre liste : ce flux y sera publié.
sharing-will-not = Il ne sera pas publié dans votre liste partagée. { $reason }
sharing-outside-folder = Il ne sera pas publié, car vous ne partagez que le dossier « { $folder } ».
command-make-private = Rendre privé
command-allow-sharing = Autoriser le partage
share-made-private = { $count ->
    [one] { $count } flux est désormais exclu quand vous partagez votre liste.
   *[other] { $count } flux sont désormais exclus quand vous partagez votre liste.
}
share-allowed = { $count ->
    [one] { $count } flux est désormais inclus quand vous partagez votre liste.
   *[other] { $count } flux sont désormais inclus quand vous partagez votre liste.
}
share-review = Vérifier ce qui est partagé…
share-review-heading = Partager { $shared } flux sur { $count }
share-what-farms-do = Quiconque reçoit la liste voit le nom et l’adresse de chaque flux coché. Une ferme fait de chaque site une copie publique, que vous ne pourrez pas retirer.
share-section-left-out = Exclus
share-section-broken = Partagés, mais n’ont jamais fonctionné
share-section-shared = Partagés
share-tally = { $shared } sur { $count }
share-all-folders = Tous les dossiers
share-only-folder = Seulement { $folder }
share-no-feeds = Il n’y a ici aucun flux à partager.
share-once = Le fichier est au format XSAF, que lisent les fermes. Vos coches valent pour toutes les listes que vous partagez.
share-ongoing = Les flux ajoutés plus tard sont aussi partagés, sauf s’ils semblent privés.
share-save = Enregistrer en XSAF
share-start-serving = Commencer à servir
share-done = Votre liste partagée contient { $count } flux.
share-about = Des fermes et d’autres lecteurs peuvent suivre vos abonnements. Les flux qui semblent privés sont exclus, et vous voyez la liste avant tout partage.
share-extent = Flux que vous partagez : { $shared } sur { $count }.
share-extent-folder = Flux que vous partagez : { $shared } sur { $count }, du seul dossier « { $folder } ».
share-file-set-up = Configurer un fichier…
share-give-file = Mettez le fichier sur le web, et donnez cette adresse au propriétaire d’une ferme.
share-give-list = C’est l’adresse à donner au propriétaire d’une ferme.
share-give-forwarded = Une ferme ne peut pas joindre cette adresse de l’extérieur. Faites-la relayer par un serveur web public, et donnez au propriétaire de la ferme l’adresse de ce serveur, terminée par « ?export ».
share-digest-about = Le condensé est un flux unique avec les articles de la semaine des flux que vous partagez, un élément par source et par jour. Vos amis peuvent s’y abonner dans tout lecteur. Les fermes n’en ont pas besoin.
error-no-archive-yet = { $name } n’a pas encore d’archive de ce flux. Une ferme en crée une à la première visite de sa copie du site.
share-also-changes = Vous partagez déjà votre liste. Ce que vous choisissez ici la modifie aussi.
share-ongoing-with-digest = Un condensé des articles récents de ces flux est aussi servi. Les flux ajoutés plus tard sont également partagés, sauf s’ils semblent privés.
share-tick-to-allow = Ne cochez un flux que si son adresse n’a rien de secret.
