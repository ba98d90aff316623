## The command line.

cli-about = { $name } : { $sentence }

## Errors.

cli-error-profile =
    { $error }
    Le profil se trouve dans { $folder }
cli-error-login =
    { $error }
    Indiquez votre nom d’utilisateur avec --user, dans « betimes add » ou « betimes set ».
cli-error-output = Impossible d’écrire sur la sortie standard : { $cause }.
cli-file-not-ordinary = ce n’est pas un fichier ordinaire
cli-error-start = Betimes n’a pas pu démarrer : { $detail }
cli-error-no-password = Aucun mot de passe n’a été fourni. Saisissez-le à l’invite, ou envoyez-le sur une ligne de l’entrée standard.
cli-error-no-such-folder = Le dossier « { $folder } » n’existe pas.
cli-error-no-such-setting = Le réglage « { $key } » n’existe pas. Les réglages sont : { $keys }.
cli-error-setting = Le réglage { $key } n’a pas été modifié. { $advice }

cli-value-switch = Indiquez true ou false (ou yes, no, on, off).
cli-value-number = Indiquez un nombre entier de 0 à { $most }.
cli-value-pace = Indiquez balanced, frugal ou un intervalle de 10m à 365d, par exemple 30m ou 6h.
cli-value-language = Indiquez { $codes } ou system.
cli-value-theme = Indiquez system, light, dark ou high-contrast.
cli-value-listen = Indiquez une adresse IP et un port, par exemple 127.0.0.1:8373, ou seulement un port.

## Progress: one short line.

cli-progress-fetching = Téléchargement…
cli-progress-reading = Lecture de la liste…
cli-indexing = Indexation des articles pour la recherche…
cli-progress-checks = Vérification des flux : { $done } sur { $total }
cli-progress-received = Reçu : { $size }
cli-progress-received-of = Reçu : { $size } sur { $total }

## The headings of tables.

cli-column-id = ID
cli-column-feed = Flux
cli-column-folder = Dossier
cli-column-unread = Non lus
cli-column-next-check = Prochaine vérif.
cli-column-why = Pourquoi
cli-column-date = Date
cli-column-title = Titre
cli-column-checked = Vérifié le
cli-column-status = État
cli-column-new = Nouveaux
cli-column-size = Taille
cli-column-took = Durée
cli-column-address = Adresse
cli-column-farm = Ferme
cli-column-feeds = Flux
cli-column-waiting = En attente
cli-column-action = Action
cli-column-field = Où
cli-column-contains = Texte cherché

## Feeds.

cli-password-prompt = Mot de passe pour { $user } :
cli-added = { $count ->
    [one] Abonnement à « { $title } » ajouté (flux { $id }), avec { $count } article.
   *[other] Abonnement à « { $title } » ajouté (flux { $id }), avec { $count } articles.
}
cli-other-feed = La page renvoie aussi au flux { $address }
cli-removed = Le flux « { $title } » a été supprimé. Ses favoris et ses articles étiquetés ou surlignés sont conservés.
cli-none-dead = Aucun flux n’a disparu ni n’échoue depuis 30 jours.
cli-changed = Les modifications de « { $title } » sont enregistrées.
cli-no-feeds = Vous n’avez pas encore de flux. Utilisez « betimes add » ou « betimes import ».
cli-never = aucune
cli-tally = { $made ->
    [one] { $made } requête ces 7 derniers jours, contre { $hourly } en vérifiant toutes les heures.
   *[other] { $made } requêtes ces 7 derniers jours, contre { $hourly } en vérifiant toutes les heures.
}

## Refreshing.

cli-refreshed = { $counts }. { $news }
cli-new-articles = { $count ->
    [0] Aucun nouvel article.
    [one] { $count } nouvel article.
   *[other] { $count } nouveaux articles.
}
cli-count-checked = { $count ->
    [one] { $count } flux vérifié
   *[other] { $count } flux vérifiés
}
cli-count-checked-failed = { $count ->
    [one] { $count } flux vérifié ({ $failed } en échec)
   *[other] { $count } flux vérifiés ({ $failed } en échec)
}
cli-count-publishers = { $count ->
    [one] { $count } différé par son éditeur
   *[other] { $count } différés par leurs éditeurs
}
cli-count-trouble = { $count } au repos après un incident
cli-count-offline = { $count } en attente du réseau
cli-count-just-checked = { $count ->
    [one] { $count } vérifié trop récemment
   *[other] { $count } vérifiés trop récemment
}
cli-count-paused = { $count } en pause
cli-count-dead = { $count ->
    [one] { $count } en sommeil ou disparu
   *[other] { $count } en sommeil ou disparus
}
cli-count-not-due = { $count } à vérifier plus tard
cli-held-until = { $reason } L’attente prend fin { $moment }.
cli-watching = Les flux sont vérifiés à l’heure prévue. Appuyez sur Ctrl-C pour arrêter.

## Why.

cli-why-rules = Les règles appliquées, dans l’ordre. La flèche indique celle qui l’emporte.
cli-why-not-before = Pas avant le { $time }.
cli-why-no-wait = L’attente est terminée.
cli-why-no-check = Pas de vérification.
cli-why-pattern = Le flux { $pattern }. Sa semaine, en heure locale :
cli-why-legend = { $posts } volume publié   { $check } vérification prévue   { $skipped } exclu par l’éditeur
cli-millis = { $count } ms

## Articles and rules.

cli-no-articles = Aucun article trouvé.
cli-more-articles = { $count ->
    [one] Voici le plus récent. Utilisez --limit pour en voir plus.
   *[other] Voici les { $count } plus récents. Utilisez --limit pour en voir plus.
}
cli-enclosure = Pièce jointe : { $facts }
cli-marked = { $count ->
    [one] { $count } article marqué.
   *[other] { $count } articles marqués.
}
cli-full-text = Le texte intégral est enregistré. Lisez-le avec « betimes show { $id } ».
cli-rule-whole-word = { $text } (mots entiers)
cli-rule-added = Règle { $id } ajoutée. Elle s’applique aux articles qui arriveront désormais.
cli-rule-removed = Règle { $id } supprimée.
cli-no-rules = Vous n’avez aucune règle.
cli-every-feed = tous les flux

## Lists.

cli-import-added = Ajouté : { $name }
cli-import-new = Serait ajouté : { $name }
cli-import-subscribed = Ignoré : { $name }, qui est déjà dans vos abonnements.
cli-import-repeated = Ignoré : { $name }, qui figure deux fois dans la liste.
cli-import-probable = Ignoré : { $name }, qui a le même site que « { $of } ». Utilisez --all pour l’ajouter.
cli-import-rejected = Rejeté : { $entry }
cli-import-counts = Liste { $format } : { $added ->
    [one] { $added } ajouté
   *[other] { $added } ajoutés
}, { $skipped ->
    [one] { $skipped } ignoré
   *[other] { $skipped } ignorés
}, { $rejected ->
    [one] { $rejected } rejeté
   *[other] { $rejected } rejetés
}.
cli-import-dry-run = { $counts } C’était une simulation : rien n’a été modifié.
cli-exported = { $count ->
    [one] { $count } flux exporté vers { $path }
   *[other] { $count } flux exportés vers { $path }
}
cli-digest-written = Le condensé a été écrit dans { $path }
cli-serving =
    Votre liste est à l’adresse { $list }
    Votre condensé est à l’adresse { $digest }
    Appuyez sur Ctrl-C pour arrêter.
cli-serving-publicly = Quiconque a accès à cette adresse peut lire les deux. Les flux privés en sont exclus.

## Farms.

cli-farm-added = { $count ->
    [0] Vous suivez { $name }, qui ne propose encore aucun flux.
   *[other] Vous suivez { $name }, qui propose { $count } flux.
}
cli-farm-review = Ses flux attendent votre choix. Consultez-les avec « betimes farm browse { $name } ».
cli-farm-new-feeds = { $count ->
    [0] Aucun nouveau flux.
    [one] { $count } nouveau flux ajouté à vos abonnements.
   *[other] { $count } nouveaux flux ajoutés à vos abonnements.
}
cli-farm-too-soon = Il est trop tôt pour redemander. L’attente prend fin { $moment }.
cli-farm-removed = Vous ne suivez plus { $name }. Ses flux restent dans vos abonnements.
cli-farm-archived = { $count ->
    [0] Vous avez déjà tous les articles des archives de « { $title } ».
    [one] { $count } article récupéré dans les archives de « { $title } ».
   *[other] { $count } articles récupérés dans les archives de « { $title } ».
}
cli-no-farms = Vous ne suivez aucune ferme.
cli-entry-new = nouveau
cli-entry-subscribed = abonné
cli-entry-same-site = abonné au site

## The profile.

cli-setting-changed = { $key } vaut maintenant { $value }
cli-backed-up = Profil sauvegardé dans { $path }
cli-restored =
    Profil restauré depuis { $path }
    Le profil remplacé est conservé dans { $kept }
cli-count-storage = { $count } au repos après une vérification non enregistrée
cli-count-password = { $count } sans mot de passe lisible
cli-import-added-private = Ajouté comme privé : { $name }
import-private = Flux qui seront exclus quand vous partagerez votre liste : { $count }.
cli-count-away = { $count } en attente de votre retour
cli-value-when-away = Indiquez wait ou check.
cli-none-stale = Aucun flux n’est muet depuis plus d’un an.
cli-prune-stale = « betimes remove --stale » vous désabonne des flux muets depuis plus d’un an.
cli-count-rate-limit = { $count } en attente à cause de la limite d’un hôte
cli-count-outage = { $count } en attente d’un hôte en panne
cli-readdressed = « { $title } » est désormais lu à l’adresse { $address }.
cli-login-left-behind = Ses identifiants n’y ont pas été envoyés et sont retirés ; le flux est désormais privé. Ajoutez --user pour vous identifier.
cli-would-readdress = Le site de « { $title } » indique { $address }. Rien n’a été modifié.
cli-error-several-feeds = La page indique plusieurs flux, donc rien n’a été modifié. Choisissez-en un avec « betimes set { $id } --url ADRESSE » :
cli-could-replace = « { $title } », du même site, ne fonctionne plus. Pour continuer plutôt avec ses articles et ses marques : betimes remove { $new } ; betimes repair { $old }, ou set { $old } --url ADRESSE
cli-why-repair = Essayez « betimes repair { $id } » ou « betimes set { $id } --url ADRESSE ».
