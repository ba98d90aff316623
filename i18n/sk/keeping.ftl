## Versions of articles, kept pictures and downloads

error-no-such-version = Článok { $id } nemá verziu { $number }.
error-page-shortened = Zo stránky zmizla väčšina textu, preto zostáva skôr stiahnutý celý text.
cli-column-version = Verzia
cli-column-seen = Prvýkrát videná
cli-version-shown = (zobrazuje sa)
version-updated = Upravené { $when }
version-shortened = Upravené { $when }. Vydavateľ odstránil veľkú časť textu, preto vidíte úplnejšiu verziu.
version-chosen = Toto je verzia { $number }, prvýkrát videná { $when }.
command-versions = Ukázať zmeny
command-usual-version = Späť na článok
versions-heading = Čo sa zmenilo
versions-choose = Zobrazená úprava
versions-edit = Z verzie { $old } na { $new } · { $when }
versions-read = Čítať verziu { $number }
versions-fuller = Veľká časť textu tu chýba, preto sa ďalej zobrazuje, prehľadáva a exportuje verzia { $number }.
versions-same-words = Slová, obrázky aj odkazy sú v oboch verziách rovnaké. Líšiť sa môže úprava.
versions-more = Zobraziť viac
versions-unchanged = { $count ->
    [one] Jeden nezmenený odsek
    [few] { $count } nezmenené odseky
   *[other] { $count } nezmenených odsekov
}
versions-spoken-removed = (odstránené: { $words })
versions-spoken-added = (pridané: { $words })
settings-profile-size = Vaše články a ich uložené obrázky zaberajú { $size }. Články s hviezdičkou, štítkom či zvýraznením, neprečítané a importované zostávajú vždy.
save-already = Tento súbor sa už ukladá.
save-renamed = Iné sťahovanie má rovnaký názov, preto sa toto uloží ako { $name }.
unfinished-heading = Ukladanie ešte beží
unfinished-question = { $count ->
    [one] Súbor { $names } ešte nie je uložený. Zatvorenie okna sťahovanie ukončí.
    [few] Súbory { $names } ešte nie sú uložené. Zatvorenie okna sťahovanie ukončí.
   *[other] Súbory { $names } ešte nie sú uložené. Zatvorenie okna sťahovanie ukončí.
}
unfinished-stop = Ukončiť a zavrieť
unfinished-keep = Ukladať ďalej
version-new-title = Titulok teraz znie „{ $title }“.
version-new-text = Teraz v ňom stojí: „{ $text }“
versions-pictures = Obrázky
versions-media = Zvuk, video a súbory
versions-links = Odkazy
versions-struck = Prečiarknuté slová
undo-label-rename-tag = premenovanie štítka „{ $name }“
undo-label-merge-tag = zlúčenie štítka „{ $name }“ s iným
error-page-in-place-of-file = Web poslal namiesto súboru stránku, preto sa nič neuložilo. Možno vyžaduje prihlásenie.
error-import-filled-disk = Disk sa zaplnil pred dokončením importu. Čo sa zatiaľ uložilo, zostáva. Uvoľnite miesto a spustite import znova; dokončí sa a nič sa nezdvojí.
import-would-count = Zoznam { $format }: na pridanie { $added }, na preskočenie { $skipped }, odmietnuté { $rejected }.
