## In place of an image.

body-image-loading = Bild wird geladen
body-image-blocked = Externe Bilder sind blockiert
body-image-failed = Das Bild konnte nicht geladen werden

## Links to what the window does not show.

body-open-frame = Eingebettete Seite auf { $site } öffnen
body-video = Video
body-audio = Audio
body-watch = Ansehen
body-listen = Anhören
body-save = Speichern…
body-animate = Abspielen
body-copy-code = Code kopieren

## Around the text.

reader-comments = Kommentare
reader-full-text = Volltext
reader-own-text = Text des Feeds anzeigen
command-view-pictures = Bilder ansehen
command-play = Folge oder Video abspielen
command-show-cards = Als Karten anzeigen
command-show-rows = Als Liste anzeigen
command-close-article = Artikel schließen

## The viewer of pictures.

viewer-place = { $number } von { $count }
viewer-previous = Vorheriges Bild
viewer-next = Nächstes Bild
viewer-zoom-in = Vergrößern
viewer-zoom-out = Verkleinern
viewer-fit = Ins Fenster einpassen
viewer-copy = Bild kopieren
viewer-save = Bild speichern
viewer-open = Im Browser öffnen
viewer-not-copied = Das Bild konnte nicht kopiert werden: { $detail }

## Saving an episode, a video or a picture.

save-heading = In einer Datei speichern
save-start = Speichern
save-done = Als { $path } gespeichert.

## Under an article in the terminal.

show-duration = Dauer: { $duration }
show-categories = Kategorien: { $names }
show-comments = Kommentare: { $address }
