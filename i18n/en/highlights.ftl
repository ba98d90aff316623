source-highlights = Highlights

command-select-text = Select text to highlight
command-highlight = Highlight
command-highlight-with-note = Highlight with a note…
command-edit-note = Edit the note…
command-add-note = Add a note…
command-remove-highlight = Remove the highlight
command-export-highlights = Export highlights…

selection-keys = ↑ ↓ sentence · ← → word · with Shift, extend · Esc ends
selection-spoken = Selected: { $text }
selection-spoken-highlighted = Selected, with a highlight: { $text }
selection-no-text = This article has no text to highlight.

highlight-added = Highlighted.
highlight-exists = This is highlighted already.
highlight-removed = Removed the highlight.
highlight-note = Note: { $note }
highlights-elsewhere = Highlights that are not in this text
highlight-in-usual-text = These words are in the article as it is usually shown.
highlight-in-full-text = These words are in the full text.
highlight-in-version = These words are in version { $number }.
highlight-nowhere = These words are no longer in the article.

note-heading = Note
note-keys = Enter saves, and Shift+Enter starts a new line.
note-unsaved = This note is not saved yet. Save it, or discard what you typed?
note-discard = Discard
note-saved = Saved the note.
note-removed = Removed the note.

empty-highlights = No highlights
empty-highlights-why = Select text in an article, and press { $key } to highlight it.
highlights-more = Show more

undo-label-highlight = highlighting { $what }
undo-label-remove-highlight = removing the highlight { $what }
undo-label-edit-note = editing the note on { $what }

export-highlights = Highlights and notes (Markdown)
export-highlights-heading = Export highlights
export-highlights-done =
    { $count ->
        [one] Wrote one highlight to { $path }.
       *[other] Wrote { $count } highlights to { $path }.
    }

error-no-such-highlight = There is no highlight { $id }.
error-text-not-in-article = That text is not in article { $id }.

cli-highlight = Highlight { $id }: “{ $text }”
cli-highlighted-article = Article { $id }: { $title } · { $feed }
cli-highlight-empty = A highlight needs some text.
cli-no-highlights = Nothing is highlighted.
