## The sidebar.

source-recent = Zuletzt gelesen
sidebar-left-out = { $count ->
    [one] { $count } Feed ohne Ungelesenes anzeigen
   *[other] { $count } Feeds ohne Ungelesenes anzeigen
}
drag-where = „{ $what }“ auf einem Ordner oder zwischen zwei Zeilen ablegen
drag-before = „{ $what }“ über „{ $other }“ einordnen
drag-after = „{ $what }“ unter „{ $other }“ einordnen
drag-to-end = „{ $what }“ ans Ende stellen
moved-within = „{ $what }“ verschoben.
sorted-by-name = Nach Namen sortiert.
undo-label-reorder = Reihenfolge ändern
drag-to = „{ $what }“ nach { $folder } verschieben
drag-to-top = „{ $what }“ auf die oberste Ebene verschieben
moved-to = „{ $what }“ nach { $folder } verschoben.
moved-to-top = „{ $what }“ auf die oberste Ebene verschoben.
move-into = In den Ordner
move-folder-hint = Der Ordner behält seinen Namen und seinen ganzen Inhalt. Ohne Zielordner kommt er auf die oberste Ebene.
move-into-itself = Ein Ordner kann nicht in sich selbst liegen.
welcome-farm = Eine Farm ist eine Website, die viele Blogs spiegelt. Wer ihr folgt, abonniert ihre Liste, auch alles, was später dazukommt.
export-drops-folders = XSAF kennt keine Ordner, daher entfallen Ihre. OPML behält sie.

## The list and the article.

empty-recent = Noch nichts gelesen
empty-recent-why = Die Artikel, die Sie öffnen, stehen hier, der letzte zuerst.
picked = { $count } ausgewählt
picked-why = Markieren, Stern oder Schlagwort setzen und Kopieren geht mit den Schaltflächen unter der Liste oder den üblichen Tasten. Esc beendet die Auswahl.
only-folded-unread = Nur eingeklappte Artikel sind noch ungelesen.
reader-also-in = auch in { $sources }
hidden-by-rule = Ausgeblendet durch die Regel für „{ $text }“

## Searching.

search-count = { $count ->
    [one] { $count } Artikel gefunden
   *[other] { $count } Artikel gefunden
}
search-count-over = Mehr als { $count } Artikel gefunden
search-unsearched = { $count } Artikel noch nicht durchsucht
search-counting = Wird gezählt…
find-place = { $number } von { $count }
find-nothing = Nicht gefunden
query-no-value = In der Suche folgt nichts auf „{ $operator }:“.
query-unknown-state = „is:“ nimmt unread, read, starred, unstarred, tagged, highlighted oder hidden an, nicht „{ $text }“.
query-bad-date = „{ $text }“ ist kein Datum. Schreiben Sie 2025-03-01, 2025-03, 2025, today, yesterday oder ein Alter wie 7d.
query-too-long = Eine Suche kann höchstens { $most } Wörter, Operatoren und Klammern haben.

## Tags.

tags-heading = { $count ->
    [one] Schlagwörter des Artikels
   *[other] Schlagwörter von { $count } Artikeln
}
tags-field = Schlagwort
tags-add = Hinzufügen
tags-hint = Ein Artikel mit Schlagwort bleibt dauerhaft erhalten, wie einer mit Stern.
tag-bad-name = Ein Schlagwort braucht einen Namen mit 1 bis { $most } Zeichen.
tag-renamed = Das Schlagwort heißt jetzt „{ $name }“.
tag-removed = Das Schlagwort „{ $name }“ wurde von seinen Artikeln entfernt.
rename-tag-heading = Schlagwort umbenennen
rename-tag-hint = Mit dem Namen eines anderen Schlagworts werden beide zusammengeführt.
error-no-such-tag = Kein Artikel hat das Schlagwort „{ $name }“.
undo-label-tag = Schlagwort für { $what } vergeben
undo-label-untag = Schlagwort für { $what } entfernen
palette-tag = Schlagwort

## Rules.

rules-field-link = Im Link
rules-field-category = In einer Kategorie
rules-action-tag = Schlagwort vergeben
rules-action-tag-named = Schlagwort „{ $name }“ vergeben
rules-edit = Diese Regel bearbeiten
rules-save = Speichern
rules-apply = Auf diese anwenden
rules-applied = { $count ->
    [one] Die Regel wurde auf { $count } Artikel angewendet.
   *[other] Die Regel wurde auf { $count } Artikel angewendet.
}

## Sending.

send-heading = Der Befehl für Artikel
send-field = Programm und Argumente
send-hint = { "{url}" }, { "{title}" }, { "{author}" }, { "{feed}" } stehen für die Angaben des Artikels. Fehlen sie alle, kommt sein Link ans Ende. Der Text kommt als Markdown über die Standardeingabe. Es wird keine Shell verwendet.
send-open-quote = Ein Anführungszeichen im Befehl wird nicht geschlossen.
send-no-program = Der Befehl muss mit dem Namen eines Programms beginnen.
send-not-started = { $program } konnte nicht gestartet werden: { $cause }
send-failed = { $program } ist fehlgeschlagen: { $detail }
handed-over = An { $program } übergeben.

## Settings.

settings-face = Artikelschrift
settings-sans = Serifenlos
settings-serif = Mit Serifen
settings-line-width = Zeilenbreite
settings-narrow = Schmal
settings-medium = Mittel
settings-wide = Breit
settings-full = Ganzer Bereich
feed-settings-expire = Gilt als gelesen
feed-settings-expire-soon =
    { $count ->
        [one] { $count } ungelesener Artikel ist älter und gilt bald als gelesen. „Rückgängig“ ändert daran nichts.
       *[other] { $count } ungelesene Artikel sind älter und gelten bald als gelesen. „Rückgängig“ ändert daran nichts.
    }
feed-settings-expire-never = Nie
feed-settings-expire-days = { $count ->
    [one] { $count } Tag nach Eingang
   *[other] { $count } Tage nach Eingang
}

## Commands.

command-pick-all = Alle auswählen
command-unpick = Auswahl beenden
command-tags = Schlagwörter…
command-remove-tag = Dieses Schlagwort entfernen
command-mark-fold-read = Tag der Quelle als gelesen markieren
command-send-menu = Senden oder speichern…
command-mail = Per E-Mail senden
command-save-article = Als Markdown oder HTML speichern…
command-hand-over = An { $program } senden
command-hand-over-unset = An einen Befehl senden…
command-set-command = Befehl ändern…
command-find = Im Artikel suchen
command-find-next = Nächster Treffer
command-find-previous = Vorheriger Treffer
command-why-feed = Wann dieser Feed geprüft wird…
open-an-article-first = Dazu muss ein Artikel geöffnet sein.
cards-have-no-groups = Karten haben keine Gruppen zum Markieren.
palette-mute = stummschalten
palette-unmute = Stummschaltung aufheben
command-type-menu = Textgröße, Breite und Schrift…
command-narrower = Schmalere Zeilen
command-wider = Breitere Zeilen
command-serif = Serifenschrift verwenden
command-sans = Serifenlose Schrift verwenden
command-skip-folds = Eingeklapptes beim Lesen überspringen
command-enter-folds = Eingeklapptes beim Lesen öffnen
command-read-on-scroll = Beim Scrollen als gelesen markieren
command-keep-on-scroll = Beim Scrollen nicht mehr markieren
command-main-menu = Hauptmenü
command-move-up = Nach oben verschieben
command-move-down = Nach unten verschieben
command-sort-folder = Diesen Ordner nach Namen sortieren
command-sort-all = Alle Ordner und Feeds nach Namen sortieren
command-share-list = Eigene Liste teilen…
command-group-settings = Einstellungen für diese Feeds…
group-settings-full-text = Volltext
group-settings-on-request = Nur auf Anforderung
group-settings-notify = Benachrichtigungen
group-settings-no-notifications = Nicht benachrichtigen
group-settings-mixed = Je nach Feed verschieden
group-settings-changed = Einstellungen von „{ $name }“ geändert.
group-settings-scope =
    { $count ->
        [one] Änderungen gelten für { $count } Feed, nicht für später hinzugefügte.
       *[other] Änderungen gelten für { $count } Feeds, nicht für später hinzugefügte.
    }
command-compact-sidebar = Kompakte Seitenleiste
command-roomy-sidebar = Seitenleiste mit zwei Zeilen je Feed
command-hide-read-feeds = Feeds ohne Ungelesenes ausblenden
command-show-read-feeds = Alle Feeds anzeigen
command-open-folders = Alle Ordner öffnen
command-close-folders = Alle Ordner schließen
command-mute = Nicht in „Ungelesen“ und „Heute“
command-unmute = In „Ungelesen“ und „Heute“ zeigen
command-open-site = Website öffnen
shortcut-pass = Bewegen, ohne zu öffnen

## The command line.

cli-tagged = { $count ->
    [one] Schlagwort an { $count } Artikel vergeben.
   *[other] Schlagwort an { $count } Artikel vergeben.
}
cli-untagged = { $count ->
    [one] Schlagwort von { $count } Artikel entfernt.
   *[other] Schlagwort von { $count } Artikeln entfernt.
}
cli-no-tags = Kein Artikel hat ein Schlagwort.
cli-column-tag = Schlagwort
cli-column-articles = Artikel
show-tags = Schlagwörter: { $names }
cli-rule-changed = Regel { $id } geändert.
cli-rule-tag-mismatch = Die Aktion „tag“ braucht --tag NAME, und keine andere Aktion nimmt das an.
cli-no-send-command = Es ist kein Befehl festgelegt. Geben Sie einen mit „betimes config send-command BEFEHL“ an.
cli-value-list-style = Geben Sie dense oder comfortable an.
cli-value-group-by = Geben Sie day oder feed an.
cli-value-line-width = Geben Sie narrow, medium, wide oder full an.
