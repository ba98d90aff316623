## In place of an image.

body-image-loading = Chargement de l’image
body-image-blocked = Les images distantes sont bloquées
body-image-failed = Impossible de charger l’image

## Links to what the window does not show.

body-open-frame = Ouvrir la page intégrée sur { $site }
body-video = Vidéo
body-audio = Audio
body-watch = Regarder
body-listen = Écouter
body-save = Enregistrer…
body-animate = Lire
body-copy-code = Copier le code

## Around the text.

reader-comments = Commentaires
reader-full-text = Texte intégral
reader-own-text = Afficher le texte du flux
command-view-pictures = Voir les images
command-play = Lire l’épisode ou la vidéo
command-show-cards = Afficher en vignettes
command-show-rows = Afficher en liste
command-close-article = Fermer l’article

## The viewer of pictures.

viewer-place = { $number } sur { $count }
viewer-previous = Image précédente
viewer-next = Image suivante
viewer-zoom-in = Agrandir
viewer-zoom-out = Réduire
viewer-fit = Ajuster à la fenêtre
viewer-copy = Copier l’image
viewer-save = Enregistrer l’image
viewer-open = Ouvrir dans le navigateur
viewer-not-copied = Impossible de copier l’image : { $detail }

## Saving an episode, a video or a picture.

save-heading = Enregistrer dans un fichier
save-start = Enregistrer
save-done = Enregistré sous { $path }.

## Under an article in the terminal.

show-duration = Durée : { $duration }
show-categories = Catégories : { $names }
show-comments = Commentaires : { $address }
