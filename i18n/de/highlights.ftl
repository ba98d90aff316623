source-highlights = Hervorhebungen

command-select-text = Text zum Hervorheben auswählen
command-highlight = Hervorheben
command-highlight-with-note = Mit Notiz hervorheben…
command-edit-note = Notiz bearbeiten…
command-add-note = Notiz hinzufügen…
command-remove-highlight = Hervorhebung entfernen
command-export-highlights = Hervorhebungen exportieren…

selection-keys = ↑ ↓ Satz · ← → Wort · mit Umschalt erweitern · Esc beendet
selection-spoken = Ausgewählt: { $text }
selection-spoken-highlighted = Ausgewählt, mit Hervorhebung: { $text }
selection-no-text = Dieser Artikel hat keinen Text zum Hervorheben.

highlight-added = Hervorgehoben.
highlight-exists = Das ist schon hervorgehoben.
highlight-removed = Hervorhebung entfernt.
highlight-note = Notiz: { $note }
highlights-elsewhere = Hervorhebungen, die nicht in diesem Text stehen
highlight-in-usual-text = Diese Worte stehen in der üblichen Fassung des Artikels.
highlight-in-full-text = Diese Worte stehen im Volltext.
highlight-in-version = Diese Worte stehen in Fassung { $number }.
highlight-nowhere = Diese Worte stehen nicht mehr im Artikel.

note-heading = Notiz
note-keys = Eingabe speichert, Umschalt+Eingabe beginnt eine neue Zeile.
note-unsaved = Diese Notiz ist noch nicht gespeichert. Speichern oder die Eingabe verwerfen?
note-discard = Verwerfen
note-saved = Notiz gespeichert.
note-removed = Notiz entfernt.

empty-highlights = Keine Hervorhebungen
empty-highlights-why = Wählen Sie Text in einem Artikel aus und heben Sie ihn mit { $key } hervor.
highlights-more = Weitere anzeigen

undo-label-highlight = { $what } hervorheben
undo-label-remove-highlight = Hervorhebung { $what } entfernen
undo-label-edit-note = Notiz zu { $what } bearbeiten

export-highlights = Hervorhebungen und Notizen (Markdown)
export-highlights-heading = Hervorhebungen exportieren
export-highlights-done =
    { $count ->
        [one] Eine Hervorhebung nach { $path } geschrieben.
       *[other] { $count } Hervorhebungen nach { $path } geschrieben.
    }

error-no-such-highlight = Es gibt keine Hervorhebung { $id }.
error-text-not-in-article = Dieser Text steht nicht in Artikel { $id }.

cli-highlight = Hervorhebung { $id }: „{ $text }“
cli-highlighted-article = Artikel { $id }: { $title } · { $feed }
cli-highlight-empty = Eine Hervorhebung braucht einen Text.
cli-no-highlights = Nichts ist hervorgehoben.
