## In place of an image.

body-image-loading = Obrázok sa načítava
body-image-blocked = Vzdialené obrázky sú blokované
body-image-failed = Obrázok sa nepodarilo načítať

## Links to what the window does not show.

body-open-video = Pozrieť video na { $site }
body-open-audio = Vypočuť na { $site }
body-open-frame = Otvoriť vloženú stránku na { $site }
body-open-drawing = Zobraziť kresbu na { $site }
