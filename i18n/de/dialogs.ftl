## Shared by several dialogs.

form-apply = Übernehmen
form-back = Zurück
form-choose = Auswählen…
form-copy = Kopieren
form-undo = Rückgängig
form-title = Titel
form-folder = Ordner
form-no-folder = Kein Ordner
form-folders = Ihre Ordner
form-user = Benutzername
form-password = Passwort
form-file = Datei
form-file-exists = Eine Datei mit diesem Namen gibt es schon. Ersetzen Sie sie oder wählen Sie einen anderen Namen.
form-replace = Datei ersetzen
form-saving = Wird gespeichert…

## Adding a feed.

add-heading = Feed hinzufügen
add-address = Adresse eines Feeds oder einer Website
add-hint = Betimes findet den Feed und zeigt ihn Ihnen, bevor Sie ihn abonnieren.
add-look-up = Suchen
add-looking = Wird gesucht…
add-subscribe = Abonnieren
add-wants-login = Dieser Feed verlangt Benutzername und Passwort.
add-login-refused = Der Server hat diesen Benutzernamen und dieses Passwort nicht angenommen.
add-choice = { $count ->
    [one] Diese Seite bietet { $count } Feed an.
   *[other] Diese Seite bietet { $count } Feeds an. Welchen möchten Sie?
}
add-untitled = Feed ohne Titel
add-size = { $count ->
    [0] Noch keine Artikel, { $size }
    [one] { $count } Artikel, { $size }
   *[other] { $count } Artikel, { $size }
}
add-pattern = Der Feed { $pattern }.
add-asks = Seine Bitte an Reader: { $asks }
add-asks-nothing = Er gibt nicht an, wie oft er geprüft werden soll.
add-samples = Einige seiner Artikel

## Importing, and picking feeds from any list.

import-heading = Feeds importieren
import-source = Datei oder Webadresse
import-hint = Eine OPML- oder XSAF-Liste, die Datenbank von Liferea, Newsboat, RSS Guard oder QuiteRSS oder von einem Reader exportierte Artikel mit Stern. Sie sehen den Inhalt, bevor sich etwas ändert.
import-as-feed = Als Feed hinzufügen
picker-read = Liste anzeigen
picker-reading = Liste wird gelesen…
picker-search = Liste durchsuchen
picker-all = Alle wählen
picker-none = Keine wählen
picker-keys = Pfeiltasten bewegen, die Leertaste hakt an, Tippen sucht.
picker-count = { $count ->
    [one] { $count } Feed
   *[other] { $count } Feeds
}
picker-count-found = { $count ->
    [one] { $found } von { $count } Feed
   *[other] { $found } von { $count } Feeds
}
picker-count-subscribed = { $count } schon abonniert
picker-count-duplicates = { $count ->
    [one] { $count } wahrscheinliches Duplikat
   *[other] { $count } wahrscheinliche Duplikate
}
picker-count-rejected = { $count } nicht verwendbar
picker-subscribed = Schon abonniert
picker-repeated = Doppelt aufgeführt
picker-duplicate = Wohl ein Duplikat: dieselbe Website wie „{ $title }“
picker-empty = Diese Liste enthält keine Feeds.
picker-no-match = Kein Titel, keine Adresse und kein Ordner passt zur Suche.
picker-declines = Feeds ohne Haken werden nicht wieder angeboten.
picker-submit = { $count ->
    [0] Abonnieren
    [one] { $count } Feed abonnieren
   *[other] { $count } Feeds abonnieren
}
picker-subscribing = Wird abonniert…
picker-done = { $count ->
    [0] Kein Feed wurde hinzugefügt.
    [one] { $count } Feed abonniert.
   *[other] { $count } Feeds abonniert.
}

## Exporting.

export-heading = { $count ->
    [one] { $count } Feed exportieren
   *[other] { $count } Feeds exportieren
}
export-format = Format
export-xsaf = XSAF, für Farmen (ohne Ordner)
export-opml = OPML, für andere Reader (mit Ordnern)
export-includes = { $count ->
    [one] Die Datei wird { $count } privaten oder passwortgeschützten Feed enthalten, aber kein Passwort.
   *[other] Die Datei wird { $count } private oder passwortgeschützte Feeds enthalten, aber kein Passwort.
}
export-submit = Exportieren
export-done = { $count ->
    [one] { $count } Feed nach { $path } exportiert.
   *[other] { $count } Feeds nach { $path } exportiert.
}

## Renaming and moving.

rename-heading = Feed umbenennen
rename-hint = Leer lassen, um den eigenen Titel des Feeds zu verwenden.
rename-submit = Umbenennen
rename-folder-heading = Ordner umbenennen
rename-folder-hint = Ein leerer Name entfernt den Ordner und behält seine Feeds.
rename-folder-merges = Einen Ordner mit diesem Namen gibt es schon. Die beiden werden zusammengeführt.
rename-folder-merge = Zusammenführen
move-heading-one = „{ $title }“ verschieben
move-heading = { $count ->
    [one] { $count } Feed verschieben
   *[other] { $count } Feeds verschieben
}
move-hint = Ein neuer Name legt einen neuen Ordner an. Ein Schrägstrich verschachtelt Ordner, wie in Nachrichten/Lokales.
move-completions = Die Pfeiltaste nach unten wählt einen vorhandenen Ordner: { $folders }
move-submit = Verschieben

## Settings.

settings-heading = Einstellungen
settings-sections = Bereiche
settings-general = Allgemein
settings-lists = Listen
settings-reading = Lesen
settings-section-rules = Regeln
settings-storage = Speicher
settings-sidebar = Seitenleiste
settings-feed-rows = Jeder Feed belegt
settings-rows-automatic = Eine Zeile bei vielen Feeds
settings-one-line = Eine Zeile
settings-two-lines = Zwei Zeilen
settings-text = Text
settings-text-size = Textgröße
settings-percent = { $percent } %
settings-sample = So sehen Artikel aus.
settings-appearance = Darstellung
settings-language = Sprache
settings-theme = Design
settings-system = Wie das System
settings-light = Hell
settings-dark = Dunkel
settings-high-contrast = Hoher Kontrast, große Schrift
settings-checking = Prüfungen
settings-pace = Tempo
settings-pace-hint = Für jeden Feed ohne eigenes Tempo.
settings-paused = Alle automatischen Prüfungen pausieren
settings-articles = Artikel
settings-list-style = Zeilen
settings-comfortable = Großzügig
settings-dense = Dicht
settings-group-by = Gruppieren
settings-by-day = Nach Tag
settings-by-feed = Nach Feed
settings-fold = Sehr aktive Quellen einklappen
settings-fold-hint = Ab drei Artikeln eines Feeds am selben Tag gibt es eine Zeile, die sich ausklappen lässt.
settings-hide-read = Gelesene Artikel ausblenden
settings-oldest-first = Älteste zuerst anzeigen
settings-keep = Gelesene behalten
settings-keep-days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
settings-keep-for-ever = Für immer
settings-images = Bilder
settings-remote-images = Bilder aus dem Web laden
settings-offline-images = Bilder für ungelesene Artikel vorab laden
settings-image-cache = Platz für Bilder
settings-network = Netzwerk
settings-proxy = Proxy
settings-proxy-hint = HTTP oder SOCKS. Leer lassen, um den des Systems zu verwenden.
settings-profile = Profilordner
settings-rules = Regeln…
settings-backup = Sicherung

## The settings of one feed.

feed-settings-address = Adresse
feed-settings-pause = Diesen Feed pausieren
feed-settings-ignore-hints = Vorgaben des Herausgebers zu Prüfzeiten ignorieren
feed-settings-full-text = Immer den Volltext von der Website abrufen
feed-settings-notify = Bei neuen Artikeln benachrichtigen
feed-settings-private = Diesen Feed privat halten
feed-settings-private-hint = Er erscheint in nichts, was geteilt wird.
feed-settings-login = Zugangsdaten
feed-settings-logs-in = Betimes meldet sich als „{ $user }“ an.
feed-settings-add-login = Zugang hinzufügen
feed-settings-change-login = Zugang ändern
feed-settings-remove-login = Zugang entfernen
feed-settings-save-login = Zugang speichern
feed-settings-why = Nächste Prüfung…
feed-settings-archive = Archiv…
feed-settings-unsubscribe = Abbestellen

## Rules.

rules-heading = Regeln für neue Artikel
rules-contains = Suchen nach
rules-whole-word = Nur ganze Wörter
rules-field = Wo
rules-field-title = Im Titel
rules-field-author = Im Autor
rules-field-text = Im Text
rules-field-any = Titel, Autor oder Text
rules-feed = Feed
rules-all-feeds = Alle Feeds
rules-action = Dann
rules-action-read = Als gelesen markieren
rules-action-star = Stern setzen
rules-action-hide = Ausblenden
rules-add = Regel hinzufügen
rules-hint = Beim Tippen erscheinen hier die letzten Artikel, die gepasst hätten. Großschreibung und Akzente zählen nicht.
rules-hidden-hint = Ausgeblendete Artikel gehen nicht verloren: Sie stehen in der Seitenleiste unter „Ausgeblendet“.
rules-nothing-to-try = Es gibt noch keine Artikel zum Ausprobieren.
rules-matches = { $tried ->
    [one] Sie hätte auf { $count } von { $tried } aktuellen Artikel gepasst.
   *[other] Sie hätte auf { $count } von { $tried } aktuellen Artikeln gepasst.
}
rules-yours = Ihre Regeln
rules-none = Sie haben noch keine Regeln. Eine Regel wirkt auf Artikel, die nach dem Hinzufügen eintreffen.
rules-remove = Diese Regel entfernen
rules-removed = Die Regel für „{ $text }“ wurde entfernt.

## Backing up and restoring.

backup-to = In eine Datei sichern
backup-about = Eine Sicherung enthält Ihre Feeds, Artikel, aufbewahrten Bilder, Regeln und Einstellungen, aber keine Passwörter.
backup-submit = Sichern
backup-done = Die Sicherung liegt in { $path }.
restore-from = Aus einer Datei wiederherstellen
restore-submit = Wiederherstellen…
restore-question = Alle Ihre Feeds, Artikel, Regeln und Einstellungen werden durch die der Sicherung ersetzt. Eine Kopie der jetzigen bleibt in { $folder }.
restore-confirm = Ersetzen und wiederherstellen
restore-running = Wird wiederhergestellt…
restore-done = Die Sicherung wurde wiederhergestellt. Der vorherige Stand liegt in { $path }.
restore-kept-private = Die Sicherung hätte Feeds veröffentlicht, die Sie inzwischen privat gemacht haben. Sie bleiben privat ({ $count }): { $titles }.
restore-published = Im wiederhergestellten Profil ist das Teilen eingeschaltet. Es veröffentlicht jetzt Feeds, die vorher nicht geteilt wurden ({ $count }): { $titles }.
picker-private = zunächst privat
settings-away = Wenn ich weg bin
settings-away-wait = Warten, dann nachholen
settings-away-check = Weiter prüfen
settings-away-hint = Warten spart sehr viele Anfragen. Feeds, die benachrichtigen oder Artikel verlieren könnten, werden weiter geprüft.
undo-label-readdress = Adresse für { $what } ändern
add-found-at = Gefunden unter { $address }
add-could-replace = Ihr Abo „{ $title }“ gehört zur selben Website und ist defekt. Dieser Feed kann es ersetzen und seine Artikel, Markierungen und Einstellungen übernehmen.
add-replace = Ersetzen
add-beside = Zusätzlich abonnieren
readdress-heading = Neue Adresse für { $title }
readdress-hint = Betimes stellt zuerst sicher, dass es ein Feed ist. Artikel, Markierungen und Einstellungen bleiben.
readdress-use = Diese Adresse verwenden
readdress-drops-login = Die Zugangsdaten des Feeds wurden nicht an diesen Server gesendet und werden entfernt. Der Feed wird privat.
readdress-change = Adresse ändern…
readdress-look-again = Feed erneut suchen
readdress-see-found = Verwenden…
