## In place of an image.

body-image-loading = Obrázok sa načítava
body-image-blocked = Vzdialené obrázky sú blokované
body-image-failed = Obrázok sa nepodarilo načítať

## Links to what the window does not show.

body-open-frame = Otvoriť vloženú stránku na { $site }
body-video = Video
body-audio = Zvuk
body-watch = Pozrieť
body-listen = Vypočuť
body-save = Uložiť…
body-animate = Prehrať
body-copy-code = Kopírovať kód

## Around the text.

reader-comments = Komentáre
reader-full-text = Celý text
reader-own-text = Zobraziť text z kanála
command-view-pictures = Zobraziť obrázky
command-play = Prehrať epizódu alebo video
command-show-cards = Zobraziť ako karty
command-show-rows = Zobraziť ako zoznam
command-close-article = Zavrieť článok

## The viewer of pictures.

viewer-place = { $number } z { $count }
viewer-previous = Predchádzajúci obrázok
viewer-next = Ďalší obrázok
viewer-zoom-in = Priblížiť
viewer-zoom-out = Oddialiť
viewer-fit = Prispôsobiť oknu
viewer-copy = Kopírovať obrázok
viewer-save = Uložiť obrázok
viewer-open = Otvoriť v prehliadači
viewer-not-copied = Obrázok sa nepodarilo skopírovať: { $detail }

## Saving an episode, a video or a picture.

save-heading = Uložiť do súboru
save-start = Uložiť
save-done = Uložené ako { $path }.

## Under an article in the terminal.

show-duration = Dĺžka: { $duration }
show-categories = Kategórie: { $names }
show-comments = Komentáre: { $address }
