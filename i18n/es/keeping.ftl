## Versions of articles, kept pictures and downloads

error-no-such-version = El artículo { $id } no tiene una versión { $number }.
error-page-shortened = La página ha perdido la mayor parte de su texto, así que se conserva el texto completo obtenido antes.
cli-column-version = Versión
cli-column-seen = Vista por primera vez
cli-version-shown = (la que se muestra)
version-updated = Actualizado: { $when }
version-shortened = Actualizado: { $when }. El editor quitó gran parte del texto, así que esta es la versión más completa.
version-chosen = Esta es la versión { $number }, vista por primera vez: { $when }.
command-versions = Mostrar los cambios
command-usual-version = Volver al artículo
versions-heading = Qué ha cambiado
versions-choose = Cambio que se muestra
versions-edit = De la versión { $old } a la { $new } · { $when }
versions-read = Leer la versión { $number }
versions-fuller = Aquí falta gran parte del texto, así que la versión { $number } sigue siendo la que se muestra, se busca y se exporta.
versions-same-words = Las palabras, las imágenes y los enlaces son los mismos en ambas versiones. El formato puede variar.
versions-more = Mostrar más
versions-unchanged = { $count ->
    [one] Un párrafo sin cambios
   *[other] { $count } párrafos sin cambios
}
versions-spoken-removed = (eliminado: { $words })
versions-spoken-added = (añadido: { $words })
settings-profile-size = Tus artículos y sus imágenes guardadas ocupan { $size }. Los destacados, etiquetados, con subrayados, no leídos e importados se conservan siempre.
save-already = Ese archivo ya se está guardando.
save-renamed = Otra descarga tiene ese nombre, así que esta se guarda como { $name }.
unfinished-heading = Todavía se está guardando
unfinished-question = { $count ->
    [one] { $names } aún no se ha guardado. Cerrar la ventana detiene la descarga.
   *[other] { $names } aún no se han guardado. Cerrar la ventana detiene estas descargas.
}
unfinished-stop = Detener y cerrar
unfinished-keep = Seguir guardando
version-new-title = Ahora se titula «{ $title }».
version-new-text = Ahora dice: «{ $text }»
versions-pictures = Imágenes
versions-media = Audio, vídeo y archivos
versions-links = Enlaces
versions-struck = Palabras tachadas
undo-label-rename-tag = renombrar la etiqueta «{ $name }»
undo-label-merge-tag = fusionar la etiqueta «{ $name }» con otra
error-page-in-place-of-file = El sitio envió una página web en lugar del archivo, así que no se guardó nada. Puede que pida iniciar sesión.
error-import-filled-disk = El disco se llenó antes de terminar la importación. Lo guardado hasta ahora se conserva. Al liberar espacio y repetirla, se completará sin duplicar nada.
import-would-count = Lista { $format }. Por añadir: { $added }, por omitir: { $skipped }, rechazadas: { $rejected }.
