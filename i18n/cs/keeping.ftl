## Versions of articles, kept pictures and downloads

error-no-such-version = Článek { $id } nemá verzi { $number }.
error-page-shortened = Ze stránky zmizela většina textu, proto zůstává dříve stažený celý text.
cli-column-version = Verze
cli-column-seen = Poprvé viděna
cli-version-shown = (zobrazuje se)
version-updated = Upraveno { $when }
version-shortened = Upraveno { $when }. Vydavatel odstranil velkou část textu, proto vidíte úplnější verzi.
version-chosen = Toto je verze { $number }, poprvé viděná { $when }.
command-versions = Ukázat změny
command-usual-version = Zpět na článek
versions-heading = Co se změnilo
versions-choose = Zobrazená úprava
versions-edit = Z verze { $old } na { $new } · { $when }
versions-read = Číst verzi { $number }
versions-fuller = Velká část textu tu chybí, proto se dál zobrazuje, prohledává a exportuje verze { $number }.
versions-same-words = Slova, obrázky i odkazy jsou v obou verzích stejné. Lišit se může úprava.
versions-more = Zobrazit více
versions-unchanged = { $count ->
    [one] Jeden nezměněný odstavec
    [few] { $count } nezměněné odstavce
   *[other] { $count } nezměněných odstavců
}
versions-spoken-removed = (odstraněno: { $words })
versions-spoken-added = (přidáno: { $words })
settings-profile-size = Vaše články a jejich uložené obrázky zabírají { $size }. Články s hvězdičkou, štítkem či zvýrazněním, nepřečtené a importované zůstávají vždy.
save-already = Tento soubor se už ukládá.
save-renamed = Jiné stahování má stejný název, proto se toto uloží jako { $name }.
unfinished-heading = Ukládání ještě běží
unfinished-question = { $count ->
    [one] Soubor { $names } ještě není uložen. Zavření okna stahování ukončí.
    [few] Soubory { $names } ještě nejsou uloženy. Zavření okna stahování ukončí.
   *[other] Soubory { $names } ještě nejsou uloženy. Zavření okna stahování ukončí.
}
unfinished-stop = Ukončit a zavřít
unfinished-keep = Ukládat dál
version-new-title = Titulek teď zní „{ $title }“.
version-new-text = Teď v něm stojí: „{ $text }“
versions-pictures = Obrázky
versions-media = Zvuk, video a soubory
versions-links = Odkazy
versions-struck = Přeškrtnutá slova
undo-label-rename-tag = přejmenování štítku „{ $name }“
undo-label-merge-tag = sloučení štítku „{ $name }“ s jiným
error-page-in-place-of-file = Web poslal místo souboru stránku, proto se nic neuložilo. Možná vyžaduje přihlášení.
error-import-filled-disk = Disk se zaplnil před dokončením importu. Co se zatím uložilo, zůstává. Uvolněte místo a spusťte import znovu; dokončí se a nic se nezdvojí.
import-would-count = Seznam { $format }: k přidání { $added }, k přeskočení { $skipped }, odmítnuto { $rejected }.
