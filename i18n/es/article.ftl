## In place of an image.

body-image-loading = Cargando la imagen
body-image-blocked = Las imágenes remotas están bloqueadas
body-image-failed = No se pudo cargar la imagen

## Links to what the window does not show.

body-open-frame = Abrir la página insertada en { $site }
body-video = Vídeo
body-audio = Audio
body-watch = Ver
body-listen = Escuchar
body-save = Guardar…
body-animate = Reproducir
body-copy-code = Copiar el código

## Around the text.

reader-comments = Comentarios
reader-full-text = Texto completo
reader-own-text = Mostrar el texto de la fuente
command-view-pictures = Ver las imágenes
command-play = Reproducir el episodio o vídeo
command-show-cards = Mostrar como tarjetas
command-show-rows = Mostrar como lista
command-close-article = Cerrar el artículo

## The viewer of pictures.

viewer-place = { $number } de { $count }
viewer-previous = Imagen anterior
viewer-next = Imagen siguiente
viewer-zoom-in = Acercar
viewer-zoom-out = Alejar
viewer-fit = Ajustar a la ventana
viewer-copy = Copiar la imagen
viewer-save = Guardar la imagen
viewer-open = Abrir en el navegador
viewer-not-copied = No se pudo copiar la imagen: { $detail }

## Saving an episode, a video or a picture.

save-heading = Guardar en un archivo
save-start = Guardar
save-done = Guardado como { $path }.

## Under an article in the terminal.

show-duration = Duración: { $duration }
show-categories = Categorías: { $names }
show-comments = Comentarios: { $address }
