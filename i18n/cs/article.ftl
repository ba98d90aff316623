## In place of an image.

body-image-loading = Obrázek se načítá
body-image-blocked = Vzdálené obrázky jsou blokovány
body-image-failed = Obrázek se nepodařilo načíst

## Links to what the window does not show.

body-open-frame = Otevřít vloženou stránku na { $site }
body-video = Video
body-audio = Zvuk
body-watch = Přehrát
body-listen = Poslechnout
body-save = Uložit…
body-animate = Přehrát
body-copy-code = Kopírovat kód

## Around the text.

reader-comments = Komentáře
reader-full-text = Plný text
reader-own-text = Zobrazit text z kanálu
command-view-pictures = Prohlédnout obrázky
command-play = Přehrát epizodu nebo video
command-show-cards = Zobrazit jako karty
command-show-rows = Zobrazit jako seznam
command-close-article = Zavřít článek

## The viewer of pictures.

viewer-place = { $number } z { $count }
viewer-previous = Předchozí obrázek
viewer-next = Další obrázek
viewer-zoom-in = Přiblížit
viewer-zoom-out = Oddálit
viewer-fit = Přizpůsobit oknu
viewer-copy = Kopírovat obrázek
viewer-save = Uložit obrázek
viewer-open = Otevřít v prohlížeči
viewer-not-copied = Obrázek se nepodařilo zkopírovat: { $detail }

## Saving an episode, a video or a picture.

save-heading = Uložit do souboru
save-start = Uložit
save-done = Uloženo jako { $path }.

## Under an article in the terminal.

show-duration = Délka: { $duration }
show-categories = Kategorie: { $names }
show-comments = Komentáře: { $address }
