player-name = Lecteur
player-play = Lire
player-pause = Mettre en pause
player-toggle = Suspendre ou reprendre l’épisode
player-back = Reculer de 15 secondes
player-forward = Avancer de 30 secondes
player-slower = Lire plus lentement
player-faster = Lire plus vite
player-speed = Vitesse
player-position = Position, minute { $minute } sur { $minutes }
player-show-episode = Aller à l’épisode en cours
player-elsewhere = Ouvrir dans le lecteur du système
player-close = Fermer le lecteur
player-try-again = Réessayer
player-start-over = Lire depuis le début
player-play-from = Écouter à partir de { $time }
player-past-the-end = L’épisode se termine avant ce moment.
command-mark-played = Marquer comme écouté
command-mark-not-played = Marquer comme non écouté
shortcuts-listening = Écoute

player-waiting = En attente de cette partie de l’épisode…
player-reconnecting = La connexion a été coupée. Betimes reprendra le téléchargement.
player-retrying = { $cause } Betimes réessaiera.
player-file-changed = Le site envoie maintenant un autre fichier, peut-être avec d’autres publicités. La position a pu se décaler.
player-place-not-kept = La position dans cet épisode n’a pas pu être enregistrée. { $cause }

player-not-fetched = L’épisode n’a pas pu être téléchargé. { $cause }
player-web-page = Le site a envoyé une page web à la place de l’épisode. Il demande peut-être une connexion.
player-unsupported = Cet épisode est dans un format que Betimes ne sait pas lire, comme Opus ou HE-AAC.
player-chained-ogg = Cet épisode se compose de plusieurs fichiers Ogg mis bout à bout, et Betimes ne peut lire que le premier.
player-damaged = Le fichier de l’épisode est endommagé, incomplet, ou n’est pas un son que Betimes connaît.
player-ends-before-place = Le fichier de l’épisode se termine maintenant avant la position enregistrée. Celle-ci est conservée.
player-no-sound-server = Aucun serveur de son ne répond. Betimes utilise PulseAudio ou PipeWire.
player-no-sound-device = Aucun haut-parleur ni casque n’est disponible.

episode-left = reste { $minutes } min
episode-played = écouté

still-playing-heading = Lecture en cours
still-playing-question = Fermer la fenêtre arrête « { $title } ». La position est conservée.
still-playing-keep = Continuer l’écoute
