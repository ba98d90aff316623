close = Schließen
cancel = Abbrechen
dismiss = Ausblenden
untitled = (ohne Titel)

## Starting.

no-display = Es gibt keine Anzeige, auf der sich das Fenster öffnen ließe. „betimes --help“ nennt die Befehle, die keine brauchen.
window-failed = Das Fenster konnte nicht geöffnet werden: { $detail }
cannot-start-title = Betimes kann nicht starten
cannot-start = { $cause } Das Profil liegt in { $folder }.
welcome = Willkommen bei Betimes
welcome-why = Fügen Sie die Websites hinzu, die Sie gern lesen. Betimes lernt, wann jede etwas veröffentlicht, prüft nicht öfter als nötig und sagt Ihnen immer, wann die nächste Prüfung ist.

## The sidebar.

source-unread = Ungelesen
source-today = Heute
source-starred = Mit Stern
source-all = Alle
source-hidden = Ausgeblendet
source-schedule = Zeitplan
source-farms = Farmen
source-feeds = { $count ->
    [one] { $count } Feed
   *[other] { $count } Feeds
}
sidebar-add = Hinzufügen
sidebar-checking = wird geprüft…

## The list.

search-placeholder = Suchen
search-here = Hier
search-everywhere = Überall
search-clear = Suche leeren
list-articles = { $count ->
    [one] { $count } Artikel
   *[other] { $count } Artikel
}
list-nothing-unread = Nichts ungelesen
list-checked = geprüft { $ago }
list-just-checked = gerade geprüft
list-also-in = auch in { $feeds }
list-mark-named-group-read = „{ $name }“ als gelesen markieren
list-arrived = { $count ->
    [one] { $count } neuer Artikel
   *[other] { $count } neue Artikel
}
more-from-source-unread = { $count ->
    [one] { $count } weiterer aus dieser Quelle, { $unread } ungelesen
   *[other] { $count } weitere aus dieser Quelle, { $unread } ungelesen
}
empty-search = Nichts gefunden
empty-still-searching = Die Suche läuft noch…
empty-search-why = Kein Artikel passt. In der Suche sind "eine Wortfolge", -{ "\u2060" }Wort, OR, feed:, tag:, author:, is:unread und after:2025-03-01 möglich.
empty-search-here = Kein Artikel in „{ $source }“ passt.
empty-search-widen = Überall suchen
empty-starred = Keine Artikel mit Stern
empty-starred-why = Geben Sie einem Artikel einen Stern, um ihn hier dauerhaft zu behalten.
empty-hidden = Keine ausgeblendeten Artikel
empty-hidden-why = Artikel, die eine Regel ausblendet, werden hier aufbewahrt.
empty-unread = Nichts Ungelesenes
empty-unread-why = Sie haben alles gelesen. Neue Artikel erscheinen hier, sobald sie eintreffen.
empty-read-hidden = Gelesene Artikel werden nicht angezeigt.
empty-today = Heute nichts
empty-today-why = Bisher ist kein Artikel von heute eingetroffen.
empty-feed = Noch keine Artikel
empty-feeds-why = Diese Feeds wurden noch nicht geprüft oder haben nichts veröffentlicht.

## The article.

reader-empty = Kein Artikel ausgewählt
reader-empty-why = Wählen Sie einen aus der Liste oder drücken Sie N für den nächsten ungelesenen. ? zeigt alle Tasten.
reader-open-host = { $host } öffnen
reader-no-text = Der Feed liefert zu diesem Artikel keinen Text.
reader-fetching = Volltext wird abgerufen…
reader-images-blocked = Externe Bilder sind blockiert.
reader-load-images = Laden

## The status bar.

status-checking = Prüfung { $done } von { $total }
status-paused = Alle Prüfungen sind pausiert
status-offline = Dieser Computer scheint offline zu sein. Das wird keinem Feed angelastet.
status-try-again = Erneut versuchen

## What happened.

copied = Kopiert.
undoing = Wird rückgängig gemacht…
undone = Rückgängig gemacht: { $change }.
nothing-to-undo = Es gibt nichts rückgängig zu machen.
nothing-to-mark = Es gab nichts Ungelesenes zu markieren.
no-more-unread = Es gibt keine ungelesenen Artikel mehr.
marking-read = Wird als gelesen markiert…
marked-read = { $count ->
    [one] { $count } Artikel als gelesen markiert.
   *[other] { $count } Artikel als gelesen markiert.
}
marked-group-read = { $name }: { $sentence }
removed-one = { $title } abbestellt. Artikel mit Stern, Schlagwort oder Hervorhebung bleiben erhalten.
feed-muted = { $title } erscheint nicht mehr in „Ungelesen“ und „Heute“.
feed-unmuted = { $title } erscheint wieder in „Ungelesen“ und „Heute“.
removed-several = { $count } Feeds abbestellt. Artikel mit Stern, Schlagwort oder Hervorhebung bleiben erhalten.
refresh-offline = Kein Server hat geantwortet, dieser Computer scheint also offline zu sein.
refresh-one = { $count ->
    [0] { $title } hat nichts Neues.
    [one] { $title } hat { $count } neuen Artikel.
   *[other] { $title } hat { $count } neue Artikel.
}
refresh-failed = Die Prüfung von { $title } ist fehlgeschlagen. { $cause }
refresh-held = { $title } wurde nicht geprüft. { $cause }
refresh-until = Eine Prüfung ist { $moment } möglich.

## Parts of one sentence about several feeds, joined by commas.

refresh-new = { $count ->
    [one] { $count } neuer Artikel.
   *[other] { $count } neue Artikel.
}
refresh-failures = { $count ->
    [one] { $count } Feed ließ sich nicht prüfen.
   *[other] { $count } Feeds ließen sich nicht prüfen.
}

## Feeds that need attention.

attention-one = { $title }: { $trouble }
attention-review = Ansehen
attention-several = { $count ->
    [one] { $count } Feed braucht Ihre Aufmerksamkeit.
   *[other] { $count } Feeds brauchen Ihre Aufmerksamkeit.
}

## Commands, as menus, tooltips and the palette name them.

command-next = Nächster Artikel
command-previous = Vorheriger Artikel
command-next-unread = Nächster ungelesener Artikel
command-read-on = Blättern, dann nächster ungelesener
command-page-up = Zurückblättern
command-next-source = Nächster Feed oder Ordner
command-previous-source = Vorheriger Feed oder Ordner
command-back = Zurück
command-forward = Vorwärts
command-show-feed = Zu { $title } wechseln
command-show-sidebar = Feeds zeigen
command-show-list = Liste zeigen
command-hide-panes = Seitenleiste und Liste ausblenden
command-show-panes = Seitenleiste und Liste zeigen
command-unfold = Tag der Quelle ausklappen
command-fold-day = Tag der Quelle einklappen
command-mark-read = Als gelesen markieren
command-mark-unread = Als ungelesen markieren
command-star = Stern setzen
command-remove-star = Stern entfernen
command-pick = Artikel auswählen
command-unpick-current = Artikel abwählen
command-open-link = Link öffnen
command-copy-address = Linkadresse kopieren
command-find-selection = In diesem Artikel suchen
command-search-selection = In allen Artikeln suchen
command-mute-feed = Feed nicht in „Ungelesen“ und „Heute“
command-unmute-feed = Feed in „Ungelesen“ und „Heute“ zeigen
command-unsubscribe-from = { $title } abbestellen
reader-next-unread = Nächster ungelesener
command-show-new = Neue Artikel anzeigen
command-toggle-read = Als (un)gelesen markieren
command-toggle-star = Stern setzen oder entfernen
command-unhide = Artikel wieder einblenden
command-open-in-browser = Im Browser öffnen
command-full-text = Volltext abrufen
command-copy-article = Artikel kopieren
command-copy-selection = Auswahl kopieren
command-load-images = Bilder laden
command-copy-link = Link kopieren
command-zoom-in = Größerer Text
command-zoom-out = Kleinerer Text
command-zoom-reset = Normale Textgröße
command-mark-all-read = Alle als gelesen markieren
command-mark-above-read = Alle darüber als gelesen markieren
command-mark-group-read = Diese Gruppe als gelesen markieren
command-dense-list = Dichte Liste
command-comfortable-list = Großzügige Liste
command-group-by-day = Nach Tag gruppieren
command-group-by-feed = Nach Feed gruppieren
command-mark-older-read = Ältere als gelesen markieren
command-undo = Rückgängig
command-hide-read = Gelesene Artikel ausblenden
command-show-read = Gelesene Artikel anzeigen
command-oldest-first = Älteste zuerst anzeigen
command-newest-first = Neueste zuerst anzeigen
command-fold = Quellen tageweise einklappen
command-stop-folding = Nicht mehr einklappen
command-search = Suchen
command-save-search = Diese Suche speichern
command-forget-search = Gespeicherte Suche entfernen
command-check-now = Jetzt prüfen
command-refresh-all = Alle aktualisieren
command-stop = Stoppen
command-pause-all = Alle Prüfungen pausieren
command-resume-all = Alle Prüfungen fortsetzen
command-why = Warum?
command-pause = Pausieren
command-resume = Fortsetzen
command-rename = Umbenennen…
command-move = In einen Ordner verschieben…
command-feed-settings = Feed-Einstellungen…
command-archive = Archiv von einer Farm holen…
command-export-selection = Auswahl exportieren…
command-unsubscribe = Abbestellen
command-add = Feed hinzufügen…
command-source-menu = Aktionen für Feed oder Ordner…
command-list-menu = Ansicht
command-article-menu = Mehr
command-import = Liste importieren…
command-export = Liste exportieren…
command-follow = Einer Farm folgen…
command-settings = Einstellungen…
command-rules = Regeln…
command-backup = Sichern oder wiederherstellen…
command-shortcuts = Tastenkürzel
command-palette = Gehe zu
command-quit = Beenden

## The palette and the sheet of keys.

palette-placeholder = Befehl, Feed oder Link eingeben
palette-nothing = Kein Befehl, Feed oder Link heißt so.
palette-feed = Feed
palette-folder = Ordner
palette-search = gespeicherte Suche
palette-link = Link: { $words }
shortcuts-title = Tastenkürzel
shortcuts-moving = Navigation
shortcuts-reading = Lesen
shortcuts-feeds = Feeds
shortcuts-anywhere = Überall
shortcut-up-down = Im Bereich bewegen
shortcut-left-right = Bereich wechseln, Ordner einklappen
shortcut-select-several = Mehrere Feeds oder Artikel auswählen
shortcut-tab = Nächste Schaltfläche, nächstes Feld
shortcut-escape = Schließen oder zurück
key-shift = Umschalt+{ $key }
key-ctrl = Strg+{ $key }
key-alt = Alt+{ $key }
key-space = Leertaste
key-tab = Tab
key-escape = Esc
command-redo = Wiederholen
command-open-log = Protokoll öffnen
redoing = Wird wiederholt…
nothing-to-redo = Es gibt nichts zu wiederholen.
redone = Wiederholt: { $change }.
undo-label-one = „{ $title }“
undo-label-articles = { $count } Artikel
undo-label-feeds = { $count } Feeds
undo-label-read = { $what } als gelesen markieren
undo-label-unread = { $what } als ungelesen markieren
undo-label-star = Stern für { $what } setzen
undo-label-unstar = Stern für { $what } entfernen
undo-label-hide = { $what } ausblenden
undo-label-unhide = { $what } einblenden
undo-label-rename = { $what } umbenennen
undo-label-move = { $what } verschieben
undo-label-adjust = Einstellungen für { $what } ändern
undo-label-subscribe = { $what } abonnieren
undo-label-unsubscribe = { $what } abbestellen
status-away = Die Prüfungen warten auf Ihre Rückkehr
status-waited = Die Prüfungen haben auf Ihre Rückkehr gewartet
