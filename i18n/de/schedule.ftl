## Why a feed is checked when it is.

# The clauses also stand alone as sentences, so they are main clauses and follow "denn", not "weil".
because-new = der Feed wurde noch nicht geladen
because-woken = Sie haben den Feed geweckt
because-clock = die Uhr wurde nach der letzten Prüfung zurückgestellt
because-rhythm = der Feed { $pattern }
because-rhythm-burst = der Feed hat kürzlich etwas veröffentlicht und es könnte mehr folgen
because-rhythm-quiet = der Feed kann wieder etwas bringen, obwohl er schon { $span } lang still ist
because-was-quiet = der Feed war still, als er zuletzt funktionierte
because-rhythm-lull = der Feed { $pattern } und bringt gerade wohl nichts Neues
because-rhythm-overflow = der Feed veröffentlicht so schnell, dass Artikel ungesehen herausfallen könnten
because-changed = das Tempo ist sparsam und die letzte Prüfung hat etwas gefunden
because-unchanged = { $count ->
    [one] das Tempo ist sparsam und die letzte Prüfung hat keine Änderung gefunden
   *[other] das Tempo ist sparsam und die letzten { $count } Prüfungen haben keine Änderung gefunden
}
because-interval = Sie haben { $span } als festes Intervall gewählt
because-dormant = der Feed ist seit mindestens 90 Tagen unverändert
because-error = { $count ->
    [one] die letzte Prüfung ist fehlgeschlagen
   *[other] die letzten { $count } Prüfungen sind fehlgeschlagen
}
because-gone = laut Herausgeber ist der Feed endgültig eingestellt
because-slow = der Server hat für die Antwort { $seconds } Sekunden gebraucht, weit länger als sonst
because-swollen = der Feed ist plötzlich auf { $size } gewachsen
because-offline = dieser Computer scheint offline zu sein
because-retry = die letzte Anfrage ist fehlgeschlagen, vielleicht am Netzwerk dieses Computers
because-paused = Sie haben diesen Feed pausiert
because-all-paused = Sie haben alle Prüfungen pausiert
because-cache = der Server bittet darum, erst nach einer Pause wieder zu fragen ({ $span })
because-cache-day = der Server bittet darum, frühestens nach einem Tag wieder zu fragen
because-ttl = der Herausgeber bittet darum, zwischen Prüfungen { $span } zu warten
because-syndication = laut Herausgeber wird der Feed { $often } aktualisiert
because-syndication-slots = laut Herausgeber wird der Feed { $often } zu festen Zeiten aktualisiert
because-late = zur festen Zeit des Herausgebers war nichts Neues erschienen
because-retry-after = der Server hat um eine Pause für alle Anfragen gebeten
because-skip-hours = laut Herausgeber erscheint { $hours } nichts
because-skip-days = { $zone ->
    [gmt] laut Herausgeber erscheint { $days } (GMT) nichts
   *[local] laut Herausgeber erscheint { $days } nichts
}
because-host-busy = der Feed wartet hinter anderen auf demselben Host
because-just-checked = die letzte Prüfung liegt weniger als { $span } zurück

## A clause, with what follows from it.

reason-plain = { $because }.
reason-wait = { $because }, daher wartet Betimes { $span }.
reason-wait-about = { $because }, daher wartet Betimes etwa { $span }.
reason-dormant-weekly = { $because }, daher prüft Betimes ihn einmal pro Woche.
reason-stopped = { $because }, daher prüft Betimes ihn nur noch auf Ihren Wunsch.
reason-detail = { $sentence } { $detail }

## The first line of Why.

answer-next = Die nächste Prüfung ist { $moment }, denn { $because }.
answer-now = Eine Prüfung ist jetzt fällig, denn { $because }.
answer-overdue = Eine Prüfung ist jetzt fällig. { $reason }
answer-never = Es ist keine Prüfung geplant, denn { $because }.

## Under a feed’s name: about 30 characters at most.

line-next = nächste Prüfung { $when }
line-due = jetzt fällig
line-with-cause = { $when } · { $cause }
line-skips = außer { $days }
line-day-range = { $first }–{ $last }

## Two or three words, for a column.

label-new = noch ungeprüft
label-woken = geweckt
label-clock = Uhr verstellt
label-rhythm = übliche Zeiten
label-changed = eben geändert
label-unchanged = unverändert
label-interval = festes Intervall
label-dormant = lange still
label-error = gestört
label-gone = eingestellt
label-slow = Server langsam
label-swollen = stark gewachsen
label-offline = offline
label-retry = neuer Versuch
label-paused = pausiert
label-ttl = Warten erbeten
label-late = Artikel verspätet
label-retry-after = Serverpause
label-skip-hours = Ruhezeit
label-skip-days = Ruhetage
label-host-busy = steht an
label-just-checked = eben geprüft
standing-active = Aktiv
standing-paused = Pausiert
standing-dormant = Ruhend
standing-gone = Eingestellt
pace-balanced = Ausgewogen
pace-frugal = Sparsam
pace-every = Alle { $span }
pace-hourly = Stündlich
pace-daily = Täglich

## When a feed posts.

pattern-unknown = hat zu wenige datierte Beiträge, um übliche Zeiten zu erkennen
pattern-quiet = ist schon { $span } lang still
pattern-often = veröffentlicht etwa { $often }
pattern-usual-often = { $usual } (etwa { $often })
pattern-hours = veröffentlicht meist zwischen { $from } und { $to }
pattern-days-hours = veröffentlicht meist { $days } zwischen { $from } und { $to }
pattern-days = veröffentlicht meist { $days }
pattern-around-days = veröffentlicht meist { $days } oder kurz davor oder danach
often-hour = { $count ->
    [1] einmal pro Stunde
    [2] zweimal pro Stunde
   *[other] { $count }-mal pro Stunde
}
often-day = { $count ->
    [1] einmal pro Tag
    [2] zweimal pro Tag
   *[other] { $count }-mal pro Tag
}
often-week = { $count ->
    [1] einmal pro Woche
    [2] zweimal pro Woche
   *[other] { $count }-mal pro Woche
}
often-month = { $count ->
    [1] einmal pro Monat
    [2] zweimal pro Monat
   *[other] { $count }-mal pro Monat
}
often-year = { $count ->
    [1] einmal pro Jahr
    [2] zweimal pro Jahr
   *[other] { $count }-mal pro Jahr
}
often-every = alle { $span }
days-plural = { $day ->
    [1] montags
    [2] dienstags
    [3] mittwochs
    [4] donnerstags
    [5] freitags
    [6] samstags
   *[7] sonntags
}
days-listed = { $days }
days-weekdays = unter der Woche
days-weekends = am Wochenende
days-range = von { $first } bis { $last }
hours-range = von { $from } bis { $to }

## What a feed asks of readers.

asks-ttl = Zwischen Prüfungen { $span } warten.
asks-syndication = Höchstens { $often } prüfen.
asks-syndication-slots = Zur festen Zeit { $often } prüfen.
asks-skip-hours = Keine Prüfung { $hours }.
asks-skip-days = Keine Prüfung { $days } (GMT).

## Hints that are not taken at their word.

note-capped = { $hint } verlangt eine längere Wartezeit, als Betimes einhält, und wird daher auf { $span } gekürzt.
note-cache-capped = Der Server verlangt eine längere Wartezeit, als Betimes bei einem Cache-Header einhält, daher wird sie auf { $span } gekürzt.
note-zero = { $hint } ist null, was keinen Sinn ergibt, und wird daher ignoriert.
note-skips-all = { $hint } lässt keine Zeit zum Prüfen und wird daher ignoriert.
note-switched-off = Sie lassen die Vorgaben dieses Feeds ignorieren. Bittet der Server um eine Pause, gilt das trotzdem.
note-contradicted = { $contradiction } Betimes wartet wie erbeten, daher kommen Artikel verspätet an.
contradiction-wait = Der Feed bittet darum, { $span } zu warten, veröffentlicht aber etwa { $often }.
contradiction-skips = { $percent } % der letzten Artikel erschienen zu Zeiten, die man laut Feed auslassen soll.
attention-gone = Laut Herausgeber ist dieser Feed endgültig eingestellt.
attention-failing = Schon { $span } lang schlägt jede Prüfung fehl. { $detail }
attention-moved = Dieser Feed ist von { $address } umgezogen. Betimes verwendet jetzt die neue Adresse.

## A note that the user can send to a publisher.

publisher-heading = Zum Feed unter { $address }
publisher-findings = Dieser Feed könnte Bandbreite sparen oder seine Artikel früher zu den Lesern bringen:
publisher-no-findings = An der Auslieferung dieses Feeds wurde nichts gefunden, was Bandbreite verschwendet.
publisher-unchecked = Zu diesem Feed lässt sich erst nach einer erfolgreichen Prüfung etwas sagen.
publisher-no-validators = Der Server sendet weder ETag noch Last-Modified, daher lädt jede Prüfung wieder die vollen { $size }. Mit einem der beiden Header kostet ein unveränderter Feed nur ein leeres „304 Not Modified“.
publisher-validators-ignored = Der Server sendet ETag oder Last-Modified, beantwortet bedingte Anfragen aber mit den vollen { $size }, auch wenn sich kein Artikel geändert hat. Er könnte „304 Not Modified“ antworten.
publisher-no-compression = Der Feed wird unkomprimiert gesendet ({ $size }), auch an Reader, die gzip und Brotli annehmen.
publisher-no-hints = Der Feed gibt nicht an, wie oft er geprüft werden soll, also muss jeder Reader raten.
publisher-zero = { $hint } ist null, woran sich Reader nicht halten können.
publisher-skips-all = { $hint } lässt Readern keine Zeit zum Prüfen.
publisher-xml = Diese Zeilen passen zu den letzten Artikeln des Feeds. Sie gehören in <channel> und ersetzen dort gleichartige. Ein Atom-Feed kann die sy:-Zeilen in <feed> aufnehmen.
publisher-meaning = Sie sagen Readern:
publisher-skip-hours = Keine Prüfung { $hours } (GMT).
publisher-too-few = Der Feed hat zu wenige datierte Artikel, um Vorgaben vorzuschlagen.
label-storage = Speicherfehler
label-password = kein Passwort
because-storage = die letzte Prüfung ließ sich nicht speichern, etwa wegen eines vollen Datenträgers, und würde nur wiederholt
because-password-locked = sein Passwort liegt in einem gesperrten Schlüsselbund
because-password-no-keyring = der Schlüsselbund mit seinem Passwort ist nicht erreichbar, wie es unter cron oder ssh vorkommt
because-password-not-stored = sein Passwort ist auf diesem Computer nicht gespeichert und muss neu eingegeben werden
reason-password = { $because }, daher wird nichts an den Server gesendet.
attention-no-password = Sein Passwort ist auf diesem Computer nicht gespeichert.
label-away = wartet auf Sie
because-away = Sie sind abwesend, und eine Prüfung wartet bis zu drei Tage auf Sie
because-away-overflow = Sie sind abwesend, und eine Prüfung wartet nur so lange auf Sie, bis Artikel aus dem Feed fallen könnten
because-away-skip = Sie sind abwesend, und eine Prüfung wartet nur bis kurz vor der Ruhezeit des Feeds auf Sie
answer-away = Die nächste Prüfung ist bei Ihrer Rückkehr, spätestens aber { $moment }, denn { $because }.
note-missed = Zwischen { $from } und { $to } wurden wohl Artikel verpasst: Der Feed hat bis zur nächsten Prüfung mehr veröffentlicht, als er auflistet.
note-waited = Keine Prüfungen von { $from } bis { $to }: Sie waren abwesend.
because-portal = dieses Netzwerk verlangt zuerst eine Anmeldung auf seiner eigenen Seite
because-proxy = der Proxy lässt sich nicht verwenden
because-finished = laut Herausgeber ist der Feed abgeschlossen
because-host-down = die Feeds dieses Hosts schlagen alle auf dieselbe Weise fehl
because-quota = die Anfragen, die dieser Host erlaubt, sind vorerst aufgebraucht
because-spacing = dieser Host hat schon Anfragen abgelehnt und bekommt jetzt nach jeder { $span } Pause
because-refused = { $count ->
    [one] der Server hat die letzte Anfrage für diesen Feed abgelehnt
   *[other] der Server hat die letzten { $count } Anfragen für diesen Feed abgelehnt
}
reason-host-down = { $because }, daher lastet Betimes das keinem an und versucht es ab und zu mit einem.
note-unreadable = { $hint } enthält keinen gültigen Wert und wird daher ignoriert.
publisher-unreadable = { $hint } enthält keinen gültigen Wert, daher können sich Reader nicht daran halten.
attention-finished = Laut Herausgeber erscheint in diesem Feed nichts mehr.
attention-found = Dieser Feed scheint umgezogen zu sein: Seine Website nennt jetzt { $address }.
attention-host-down = Sein Host ist mit allen Feeds schon { $span } lang ausgefallen. { $detail }
attention-refused = Der Server antwortet schon { $span } lang auf jede Anfrage für diesen Feed mit „zu viele Anfragen“ oder verlangt eine Pause.
label-finished = abgeschlossen
label-host-down = Host ausgefallen
label-rate-limit = Limit des Hosts
label-proxy = Proxy gestört
label-login = Anmeldung nötig
label-forbidden = abgewiesen
label-not-found = nicht gefunden
label-status = Fehler { $code }
label-challenge = Bot-Abfrage
label-unresolved = Host unbekannt
label-unreachable = keine Verbindung
label-insecure = TLS-Fehler
label-timeout = Zeit abgelaufen
label-broken = Antwort defekt
label-too-large = zu groß
label-redirect = Umleitungsfehler
label-not-a-feed = kein Feed
span-seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}

answer-or-return = Die nächste Prüfung ist { $moment } oder, falls Sie dann abwesend sind, bei Ihrer Rückkehr, denn { $because }.
note-if-away = Wenn Sie abwesend bleiben, ist die Prüfung spätestens { $moment }.
keep-checking = Weiter prüfen
keep-checking-tip = Auch in Ihrer Abwesenheit prüfen, etwa für ein Fenster auf einem zweiten Bildschirm
keep-checking-on = Betimes prüft jetzt auch in Ihrer Abwesenheit.
because-usual-time = der Herausgeber erlaubt höchstens eine Prüfung am Tag, und die liegt am besten kurz nach den üblichen Beiträgen
because-away-usual-time = Sie sind abwesend, und die eine Prüfung am Tag, die der Herausgeber erlaubt, liegt am besten kurz nach den üblichen Beiträgen
because-episodes = laut Podcast erscheint etwa { $often } eine neue Folge
because-complete = der Podcast ist nach eigener Angabe abgeschlossen und wird daher nur alle zwei Wochen geprüft
brief-today = heute { $clock }

refresh-nothing-new = Nichts Neues.
refresh-just-checked = Gerade geprüft.
refresh-last-checked = Zuletzt geprüft { $ago }.

attention-never-worked = Dieser Feed hat noch nie funktioniert. { $detail }
attention-stopped = Der Feed ist schon { $span } lang still, viel länger als je zuvor. Er antwortet noch, ist aber vielleicht umgezogen.
attention-missed = Wahrscheinlich sind Artikel aus diesem Feed gefallen, während Betimes ihn nicht prüfte. Damit keine fehlen, lassen Sie Betimes im Hintergrund weiterlaufen.
attention-missed-running = Wahrscheinlich fehlen Artikel: Zwischen zwei Prüfungen hat dieser Feed mehr veröffentlicht, als er auflistet.
note-quiet-since = Der Feed funktioniert, sein letzter Beitrag ist aber schon älter ({ $date }).
note-quiet = Der Feed funktioniert und hat lange nichts veröffentlicht.
note-dismissed = Sie haben die Warnung zu diesem Feed ausgeblendet. Sie kehrt zurück, wenn sich das Problem ändert.
label-found = neue Adresse
label-stopped = verstummt
label-missed = Artikel verpasst
label-moved = umgezogen
label-contradicted = kommt verspätet
cli-why-stopped = „betimes repair { $id }“ sucht eine neue Adresse, und „betimes dismiss { $id }“ sagt, dass der Feed nur still ist.
cli-why-found = „betimes repair { $id }“ wechselt zu dieser Adresse.
cli-why-was-quiet = Der Feed war still, als er zuletzt funktionierte.
cli-why-week = Seine Woche, in Ortszeit:
cli-no-warning = Es gibt keine Warnung dazu.
error-other-page = Statt des Artikels kam eine andere Seite, vielleicht die Anmeldeseite eines Netzwerks, daher bleibt der Text, wie er war.
error-round-panicked = Ein Fehler in Betimes hat die Prüfungen abgebrochen. Sie gehen in einer Minute weiter, Näheres steht im Protokoll.
