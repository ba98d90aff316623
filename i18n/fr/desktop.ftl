background-heading = En arrière-plan
background-setting = Continuer quand la fenêtre est fermée
background-hint = Les notifications continuent. Lancez Betimes pour retrouver la fenêtre ; Quitter l’arrête tout à fait.
background-login = Démarrer à l’ouverture de session, sans la fenêtre
background-login-failed = Le démarrage à l’ouverture de session n’a pas pu être modifié : { $cause }
background-offer = Les notifications cessent quand vous fermez la fenêtre, sauf si Betimes continue.
background-accept = Continuer en arrière-plan
background-on = Betimes continuera quand sa fenêtre sera fermée.
cli-error-background = --background ne prend pas de commande.
tray-open = Ouvrir Betimes
notification-from = { $articles } : { $feeds }
notification-open = Lire
chooser-open = Choisir un fichier
chooser-save = Enregistrer sous
spoken-undescribed = Sans description
spoken-feeds = Flux
spoken-article = Article
spoken-unread-count =
    { $count ->
        [one] { $count } non lu
       *[other] { $count } non lus
    }
spoken-next-check = prochaine vérification : { $when }
spoken-trouble = demande votre attention
spoken-folder-open = dossier ouvert
spoken-folder-closed = dossier fermé
spoken-unread = non lu
spoken-starred = favori
spoken-new = nouveau
spoken-choice = { $name } : { $chosen }, liste déroulante
spoken-heading = { $title }, titre de niveau { $level }
spoken-show = Afficher
spoken-following = Suivi
