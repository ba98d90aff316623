source-highlights = Zvýraznenia

command-select-text = Vybrať text na zvýraznenie
command-highlight = Zvýrazniť
command-highlight-with-note = Zvýrazniť s poznámkou…
command-edit-note = Upraviť poznámku…
command-add-note = Pridať poznámku…
command-remove-highlight = Odstrániť zvýraznenie
command-export-highlights = Exportovať zvýraznenia…

selection-keys = ↑ ↓ veta · ← → slovo · so Shiftom rozšíriť · Esc ukončí
selection-spoken = Vybrané: { $text }
selection-spoken-highlighted = Vybrané, so zvýraznením: { $text }
selection-no-text = Tento článok nemá text na zvýraznenie.

highlight-added = Zvýraznené.
highlight-exists = Toto už je zvýraznené.
highlight-removed = Zvýraznenie je odstránené.
highlight-note = Poznámka: { $note }
highlights-elsewhere = Zvýraznenia, ktoré v tomto texte nie sú
highlight-in-usual-text = Tieto slová sú v obvykle zobrazenej podobe článku.
highlight-in-full-text = Tieto slová sú v celom texte.
highlight-in-version = Tieto slová sú vo verzii { $number }.
highlight-nowhere = Tieto slová už v článku nie sú.

note-heading = Poznámka
note-keys = Enter uloží, Shift+Enter začne nový riadok.
note-unsaved = Poznámka ešte nie je uložená. Uložiť ju, alebo napísaný text zahodiť?
note-discard = Zahodiť
note-saved = Poznámka je uložená.
note-removed = Poznámka je odstránená.

empty-highlights = Žiadne zvýraznenia
empty-highlights-why = Vyberte text v článku a zvýraznite ho klávesom { $key }.
highlights-more = Zobraziť ďalšie

undo-label-highlight = zvýraznenie textu { $what }
undo-label-remove-highlight = odstránenie zvýraznenia { $what }
undo-label-edit-note = úprava poznámky k textu { $what }

export-highlights = Zvýraznenia a poznámky (Markdown)
export-highlights-heading = Exportovať zvýraznenia
export-highlights-done =
    { $count ->
        [one] Jedno zvýraznenie je zapísané do { $path }.
        [few] { $count } zvýraznenia sú zapísané do { $path }.
       *[other] { $count } zvýraznení je zapísaných do { $path }.
    }

error-no-such-highlight = Zvýraznenie { $id } neexistuje.
error-text-not-in-article = Tento text v článku { $id } nie je.

cli-highlight = Zvýraznenie { $id }: „{ $text }“
cli-highlighted-article = Článok { $id }: { $title } · { $feed }
cli-highlight-empty = Zvýraznenie potrebuje nejaký text.
cli-no-highlights = Nič nie je zvýraznené.
