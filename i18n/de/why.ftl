## The list of paces.

pace-follow-default = Standard ({ $pace })

## On both Why and Schedule.

polling-check-now = Jetzt prüfen
polling-pause = Pausieren
polling-resume = Fortsetzen
polling-unsubscribe = Abbestellen
polling-all-paused = Die Prüfungen aller Feeds sind pausiert.
polling-resume-all = Alle Prüfungen fortsetzen

## Why: the headings.

why-loading = Antwort wird ermittelt…
why-rules = Wie der Termin gewählt wurde
why-week = Seine Woche
why-checks = Letzte Prüfungen
why-address = Adresse und Teilen
why-publisher = Dem Herausgeber schreiben…

## Why: what would change the answer.

why-pace = Tempo
why-ignore-hints = Wartezeiten des Feeds ignorieren
why-checking = Wird geprüft…
why-wake = Wecken
why-log-in = Anmelden…
why-login-needed = Dieser Feed braucht Benutzername und Passwort.
why-login-refused = Der Server hat die Anmeldung von { $user } nicht angenommen.

## Why: beside a rule, the time that it asks for.

why-step-now = jetzt
why-step-never = keine Prüfung
why-deciding = entscheidet

## Why: the picture of the week.

why-pattern = Der Feed { $pattern }.
why-legend-posts = Wenige bis viele Artikel
why-legend-skipped = Erbetene Ruhezeit
why-legend-checks = Nächste Prüfungen, wenn sich nichts ändert
why-legend-now = Jetzt

## Why: recent checks.

why-column-time = Zeit
why-column-result = Ergebnis
why-column-new = Neu
why-column-size = Größe
why-column-duration = Dauer
why-no-checks = Noch ist keine Prüfung verzeichnet.
why-result-unchanged = Unverändert
why-result-nothing-new = Abgerufen, nichts Neues
why-result-new = { $count ->
    [one] Neuen Artikel gefunden
   *[other] Neue Artikel gefunden
}
why-detail = Technische Details
why-earlier = { $count ->
    [one] { $count } frühere Prüfung
   *[other] { $count } frühere Prüfungen
}
why-fewer-checks = Frühere Prüfungen ausblenden
why-milliseconds = { $count } ms
why-seconds = { $count } s

## Why: the note for the publisher.

why-copy-note = Notiz kopieren
why-copy-xml = Nur das XML kopieren

## Schedule: the requests of the last seven days.

tally-counting = Anfragen werden gezählt…
tally-saving = { $percent } % weniger Anfragen als bei stündlicher Prüfung, während Betimes in den letzten 7 Tagen lief.
tally-plain = Anfragen in den letzten 7 Tagen.
tally-none = Keine Anfragen in den letzten 7 Tagen.
tally-brief = { $count ->
    [one] { $made } Anfrage in den letzten 7 Tagen, statt { $hourly } bei stündlicher Prüfung.
   *[other] { $made } Anfragen in den letzten 7 Tagen, statt { $hourly } bei stündlicher Prüfung.
}
tally-ours = Betimes
tally-hourly = Stündlich

## Schedule: the table.

table-title = Zeitplan
table-feed = Feed
table-next = Nächste Prüfung
table-reason = Grund
table-last-check = Letzte Prüfung
table-last-article = Letzter Artikel
table-health = Zustand
table-checking = wird geprüft…
table-due = jetzt fällig
table-in-days = in { $count } Tagen
table-never = keine geplant
health-gone = Eingestellt
health-failing = Gestört
health-contradicted = Verspätet
health-moved = Umgezogen
health-retrying = Neuer Versuch
health-unchecked = Neu
health-healthy = In Ordnung
health-paused = Pausiert

## Schedule: around the table.

table-filter = Nach Name, Ordner, Adresse filtern
table-filter-short = Filtern
table-all = Alle Feeds
table-attention = Auffällig
table-counted = { $name } ({ $count })
table-no-match = Kein Feed passt zu diesen Filtern.
table-show-all = Alle Feeds anzeigen
table-empty = Nichts ist geplant
table-empty-why = Sobald Sie Feeds haben, zeigt diese Seite, wann jeder geprüft wird und warum.
table-add = Feed hinzufügen…
table-hint = Wählen Sie einen Feed, um den Grund für seinen Termin zu sehen, oder haken Sie mehrere an, um sie gemeinsam zu ändern.
table-ticked = { $count } ausgewählt
table-resume = Fortsetzen oder wecken
table-ignore-hints = Vorgaben ignorieren
table-obey-hints = Vorgaben befolgen
table-move = Verschieben…
table-export = Exportieren…
why-archive = Archiv von einer Farm holen…
table-by-host = Nach Host
host-feeds = { $count ->
    [one] { $count } Feed
   *[other] { $count } Feeds
}
host-spacing = { $span } zwischen Anfragen
host-quota = { $remaining } von { $allowance } Anfragen übrig, erneuert { $when }
host-allowance = erlaubt { $allowance } je { $span }
host-held = hat um eine Pause gebeten, Ende { $when }
host-down = ausgefallen, nächster Versuch { $when }
health-host-down = Host-Ausfall

why-servers-words = Der Server sagt: „{ $words }“
why-just-now = gerade eben
why-about = gegen { $clock }
why-on-return = bei Ihrer Rückkehr
why-or-on-return = oder bei Ihrer Rückkehr
why-at-the-latest = sonst { $moment }
why-check-often = Alle 15 Minuten prüfen
why-just-quiet = Er ist nur still
why-dismiss = Warnung ausblenden
why-dismissed = Die Warnung ist ausgeblendet, bis sich etwas ändert.
why-warn-again = Warnung wieder zeigen
why-group-fine = Keiner dieser Feeds braucht Ihre Aufmerksamkeit.

health-stopped = Verstummt
health-missed = Artikel verpasst
health-dismissed = Ausgeblendet
health-quiet = Still
table-lifeless = Still oder weg
table-review-lifeless = { $count ->
    [one] { $count } stillen oder toten Feed durchsehen
   *[other] { $count } stille oder tote Feeds durchsehen
}
table-review-tip = Listet sie auf und hakt sie an. Entfernt wird erst, wenn Sie „Abbestellen“ wählen.
table-while-here = Diese Termine gelten, solange Sie da sind. Sonst warten die meisten Prüfungen auf Ihre Rückkehr.
tally-others = Beide Zahlen enthalten Anfragen für Seiten, Bilder, Listen und Abgleich: { $number }.
