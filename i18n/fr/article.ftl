## In place of an image.

body-image-loading = Chargement de l’image
body-image-blocked = Les images distantes sont bloquées
body-image-failed = Impossible de charger l’image

## Links to what the window does not show.

body-open-video = Regarder la vidéo sur { $site }
body-open-audio = Écouter sur { $site }
body-open-frame = Ouvrir la page intégrée sur { $site }
body-open-drawing = Voir le dessin sur { $site }
