source-highlights = Zvýraznění

command-select-text = Vybrat text ke zvýraznění
command-highlight = Zvýraznit
command-highlight-with-note = Zvýraznit s poznámkou…
command-edit-note = Upravit poznámku…
command-add-note = Přidat poznámku…
command-remove-highlight = Odebrat zvýraznění
command-export-highlights = Exportovat zvýraznění…

selection-keys = ↑ ↓ věta · ← → slovo · se Shiftem rozšířit · Esc ukončí
selection-spoken = Vybráno: { $text }
selection-spoken-highlighted = Vybráno, se zvýrazněním: { $text }
selection-no-text = Tento článek nemá text ke zvýraznění.

highlight-added = Zvýrazněno.
highlight-exists = Toto už je zvýrazněno.
highlight-removed = Zvýraznění bylo odebráno.
highlight-note = Poznámka: { $note }
highlights-elsewhere = Zvýraznění, která v tomto textu nejsou
highlight-in-usual-text = Tato slova jsou v obvykle zobrazené podobě článku.
highlight-in-full-text = Tato slova jsou v plném textu.
highlight-in-version = Tato slova jsou ve verzi { $number }.
highlight-nowhere = Tato slova už v článku nejsou.

note-heading = Poznámka
note-keys = Enter uloží, Shift+Enter začne nový řádek.
note-unsaved = Poznámka ještě není uložena. Uložit ji, nebo napsaný text zahodit?
note-discard = Zahodit
note-saved = Poznámka byla uložena.
note-removed = Poznámka byla odebrána.

empty-highlights = Žádná zvýraznění
empty-highlights-why = Vyberte text v článku a zvýrazněte ho klávesou { $key }.
highlights-more = Zobrazit další

undo-label-highlight = zvýraznění textu { $what }
undo-label-remove-highlight = odebrání zvýraznění { $what }
undo-label-edit-note = úprava poznámky k textu { $what }

export-highlights = Zvýraznění a poznámky (Markdown)
export-highlights-heading = Exportovat zvýraznění
export-highlights-done =
    { $count ->
        [one] Zapsáno jedno zvýraznění do { $path }.
        [few] Zapsána { $count } zvýraznění do { $path }.
       *[other] Zapsáno { $count } zvýraznění do { $path }.
    }

error-no-such-highlight = Zvýraznění { $id } neexistuje.
error-text-not-in-article = Tento text v článku { $id } není.

cli-highlight = Zvýraznění { $id }: „{ $text }“
cli-highlighted-article = Článek { $id }: { $title } · { $feed }
cli-highlight-empty = Zvýraznění potřebuje nějaký text.
cli-no-highlights = Nic není zvýrazněno.
