## The page of farms.

farms-heading = Fermes
farms-none = Vous ne suivez encore aucune ferme.
farms-about = Une ferme est un site qui héberge les copies de nombreux blogs et publie la liste de leurs flux. Suivez-en une pour parcourir sa liste et recevoir ses nouveaux flux dès qu’ils paraissent. Le Betimes d’une autre personne peut aussi servir de ferme.
farms-follow = Suivre une ferme
farms-sync = Synchroniser
farms-syncing = Interrogation des fermes…
farms-lists-with-archives = Elle propose { $count } flux et autorise la copie de ses archives.
farms-lists-without-archives = Elle propose { $count } flux et n’autorise pas la copie de ses archives.
farms-next = Prochaine vérification { $moment }. { $reason }
farms-due = Une vérification est prévue maintenant. { $reason }
farms-stopped = Aucune vérification n’est prévue. { $reason }
farms-review-first = Examiner les nouveaux flux avant de m’y abonner
farms-review-hint = Désactiver cette option vous abonne aux flux en attente.
farms-review = Examiner { $count } flux en attente
farms-browse = Parcourir
farms-unfollow = Ne plus suivre
farms-unfollowed = Vous ne suivez plus { $name }. Ses flux restent dans vos abonnements.
farms-synced = { $count ->
    [0] Synchronisation terminée. Aucun flux n’a été ajouté.
    [one] Synchronisation terminée. { $count } nouveau flux a été ajouté.
   *[other] Synchronisation terminée. { $count } nouveaux flux ont été ajoutés.
}
farms-held = Elle n’a pas été interrogée, car ses vérifications sont arrêtées.
farms-held-until = Elle n’a pas été interrogée, car il est trop tôt. Elle pourra l’être { $moment }.

## Following, browsing and reviewing.

follow-heading = Suivre une ferme
follow-source = Adresse de la ferme
follow-hint = Sa page d’accueil, son adresse « ?export » ou tout fichier XSAF sur le web. Vous voyez sa liste avant tout abonnement.
follow-suggestion = Suggestion
follow-starter = Afficher la liste de départ des nouvelles fermes
follow-outright = Suivre, et m’abonner aux nouveaux flux
follow-with-review = Suivre, et examiner les nouveaux flux
follow-no = Ne pas suivre ; prendre les flux cochés
follow-submit = { $count ->
    [0] Suivre
   *[other] Suivre, avec { $count } flux
}
follow-done = { $count ->
    [0] Vous suivez maintenant la ferme.
    [one] Vous suivez maintenant la ferme, et { $count } flux a été ajouté à vos abonnements.
   *[other] Vous suivez maintenant la ferme, et { $count } flux ont été ajoutés à vos abonnements.
}
browse-heading = Flux de la ferme { $name }
review-heading = Nouveaux flux de la ferme { $name }
review-decline-all = Tout refuser
review-empty = Aucun flux n’attend votre examen.

## A feed's archive.

archive-heading = Récupérer les archives
archive-about = Une ferme que vous suivez conserve peut-être tout l’historique de « { $title } ». Si elle l’autorise, Betimes ajoute les articles qui vous manquent, marqués comme lus. Le téléchargement peut être volumineux.
archive-start = Récupérer
archive-asking = Interrogation de la ferme…
archive-received = Reçu : { $received }
archive-progress = Reçu : { $received } sur { $total }
archive-done = { $count ->
    [0] Vous avez déjà tout ce que contiennent les archives.
    [one] { $count } article a été ajouté.
   *[other] { $count } articles ont été ajoutés.
}

## Sharing one's own list.

share-heading = Partager votre liste
share-export = Exporter dans un fichier…
share-file = Un fichier toujours à jour
share-file-about = Pour un dossier web ou synchronisé. Betimes réécrit le fichier chaque fois que vos abonnements changent.
share-file-start = Le tenir à jour
share-file-kept = Le fichier { $path } est tenu à jour.
share-file-stop = Ne plus le mettre à jour
share-server = Servir de ferme
share-serve = Diffuser ma liste et un condensé tant que Betimes est ouvert
share-listen = Adresse d’écoute
share-listen-local = Seul cet ordinateur a accès à cette adresse.
share-listen-open = Quiconque peut joindre cet ordinateur peut lire votre liste et votre condensé.
share-listen-wrong = Indiquez une adresse IP et un port, par exemple 127.0.0.1:8373.
share-list-address = Votre liste
share-digest-address = Votre condensé
share-failed = La diffusion a échoué. { $cause }
