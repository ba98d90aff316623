## The command line.

cli-about = { $name }: { $sentence }

## Errors.

cli-error-profile =
    { $error }
    Das Profil liegt in { $folder }
cli-error-login =
    { $error }
    Geben Sie Ihren Benutzernamen mit --user an, bei „betimes add“ oder „betimes set“.
cli-error-output = In die Standardausgabe kann nicht geschrieben werden: { $cause }.
cli-file-not-ordinary = Es ist keine gewöhnliche Datei
cli-error-start = Betimes konnte nicht starten: { $detail }
cli-error-no-password = Es wurde kein Passwort angegeben. Tippen Sie es auf Nachfrage ein oder senden Sie es als Zeile über die Standardeingabe.
cli-error-no-such-folder = Es gibt keinen Ordner „{ $folder }“.
cli-error-no-such-setting = Es gibt keine Einstellung „{ $key }“. Die Einstellungen sind: { $keys }.
cli-error-setting = { $key } wurde nicht geändert. { $advice }
cli-value-switch = Geben Sie true oder false an (oder yes, no, on, off).
cli-value-number = Geben Sie eine ganze Zahl von 0 bis { $most } an.
cli-value-pace = Geben Sie balanced, frugal oder ein Intervall von 10m bis 365d an, etwa 30m oder 6h.
cli-value-language = Geben Sie { $codes } oder system an.
cli-value-theme = Geben Sie system, light, dark oder high-contrast an.
cli-value-listen = Geben Sie eine IP-Adresse und einen Port an, etwa 127.0.0.1:8373, oder nur einen Port.

## Progress: one short line.

cli-progress-fetching = Wird abgerufen…
cli-progress-reading = Liste wird gelesen…
cli-indexing = Artikel werden für die Suche indiziert…
cli-progress-checks = Feeds werden geprüft: { $done } von { $total }
cli-progress-received = { $size } empfangen
cli-progress-received-of = { $size } von { $total } empfangen

## The headings of tables.

cli-column-id = ID
cli-column-feed = Feed
cli-column-folder = Ordner
cli-column-unread = Ungelesen
cli-column-next-check = Nächste Prüfung
cli-column-why = Warum
cli-column-date = Datum
cli-column-title = Titel
cli-column-checked = Geprüft
cli-column-status = Status
cli-column-new = Neu
cli-column-size = Größe
cli-column-took = Dauer
cli-column-address = Adresse
cli-column-farm = Farm
cli-column-feeds = Feeds
cli-column-waiting = Wartend
cli-column-action = Aktion
cli-column-field = Sucht in
cli-column-contains = Nach

## Feeds.

cli-password-prompt = Passwort für { $user }:
cli-added = { $count ->
    [one] „{ $title }“ abonniert (Feed { $id }), mit { $count } Artikel.
   *[other] „{ $title }“ abonniert (Feed { $id }), mit { $count } Artikeln.
}
cli-other-feed = Die Seite verweist auch auf den Feed { $address }
cli-removed = „{ $title }“ entfernt. Artikel mit Stern, Schlagwort oder Hervorhebung bleiben erhalten.
cli-none-dead = Kein Feed ist eingestellt oder schlägt seit 30 Tagen fehl.
cli-changed = Änderungen an „{ $title }“ gespeichert.
cli-no-feeds = Sie haben noch keine Feeds. Verwenden Sie „betimes add“ oder „betimes import“.
cli-never = keine
cli-tally = { $made ->
    [one] { $made } Anfrage in den letzten 7 Tagen, statt { $hourly } bei stündlicher Prüfung.
   *[other] { $made } Anfragen in den letzten 7 Tagen, statt { $hourly } bei stündlicher Prüfung.
}

## Refreshing.

cli-refreshed = { $counts }. { $news }
cli-new-articles = { $count ->
    [0] Keine neuen Artikel.
    [one] { $count } neuer Artikel.
   *[other] { $count } neue Artikel.
}
cli-count-checked = { $count } geprüft
cli-count-checked-failed = { $count } geprüft ({ $failed } fehlgeschlagen)
cli-count-publishers = { $count ->
    [one] { $count } vom Herausgeber zurückgestellt
   *[other] { $count } von ihren Herausgebern zurückgestellt
}
cli-count-trouble = { $count ->
    [one] { $count } wartet nach Fehlern
   *[other] { $count } warten nach Fehlern
}
cli-count-offline = { $count ->
    [one] { $count } wartet auf das Netzwerk
   *[other] { $count } warten auf das Netzwerk
}
cli-count-just-checked = { $count } eben erst geprüft
cli-count-paused = { $count } pausiert
cli-count-dead = { $count } ruhend oder eingestellt
cli-count-not-due = { $count } noch nicht fällig
cli-held-until = { $reason } Die Wartezeit endet { $moment }.
cli-watching = Feeds werden geprüft, sobald sie fällig sind. Beenden mit Strg-C.

## Why.

cli-why-rules = Die angewendeten Regeln, der Reihe nach. Der Pfeil zeigt die entscheidende.
cli-why-not-before = Frühestens: { $time }.
cli-why-no-wait = Die Wartezeit ist vorbei.
cli-why-no-check = Keine Prüfung.
cli-why-pattern = Der Feed { $pattern }. Seine Woche, in Ortszeit:
cli-why-legend = { $posts } wie viel erscheint   { $check } geplante Prüfung   { $skipped } Ruhezeit laut Herausgeber
cli-millis = { $count } ms

## Articles and rules.

cli-no-articles = Keine Artikel gefunden.
cli-more-articles = { $count ->
    [one] Das ist der neueste. Mit --limit sehen Sie mehr.
   *[other] Das sind die neuesten { $count }. Mit --limit sehen Sie mehr.
}
cli-enclosure = Anhang: { $facts }
cli-marked = { $count ->
    [one] { $count } Artikel markiert.
   *[other] { $count } Artikel markiert.
}
cli-full-text = Volltext gespeichert. Lesen Sie ihn mit „betimes show { $id }“.
cli-rule-whole-word = { $text } (ganze Wörter)
cli-rule-added = Regel { $id } hinzugefügt. Sie gilt für Artikel, die ab jetzt eintreffen.
cli-rule-removed = Regel { $id } entfernt.
cli-no-rules = Sie haben keine Regeln.
cli-every-feed = alle Feeds

## Lists.

cli-import-added = Hinzugefügt: { $name }
cli-import-new = Würde hinzugefügt: { $name }
cli-import-subscribed = { $name } übersprungen: schon abonniert.
cli-import-repeated = { $name } übersprungen: steht zweimal in der Liste.
cli-import-probable = { $name } übersprungen: dieselbe Website wie „{ $of }“. Mit --all wird der Feed hinzugefügt.
cli-import-rejected = Abgelehnt: { $entry }
cli-import-counts = { $format }-Liste: { $added } hinzugefügt, { $skipped } übersprungen, { $rejected } abgelehnt.
cli-import-dry-run = { $counts } Das war ein Probelauf, nichts wurde geändert.
cli-exported = { $count ->
    [one] { $count } Feed exportiert nach { $path }
   *[other] { $count } Feeds exportiert nach { $path }
}
cli-digest-written = Übersicht geschrieben nach { $path }
cli-serving =
    Ihre Liste ist unter { $list }
    Ihre Übersicht ist unter { $digest }
    Beenden mit Strg-C.
cli-serving-publicly = Wer diese Adresse erreicht, kann beides lesen. Private Feeds werden ausgelassen.

## Farms.

cli-farm-added = { $count ->
    [0] Sie folgen { $name }, noch ohne Feeds.
    [one] Sie folgen { $name }, mit { $count } Feed.
   *[other] Sie folgen { $name }, mit { $count } Feeds.
}
cli-farm-review = Die Feeds warten auf Ihre Auswahl. „betimes farm browse { $name }“ zeigt sie.
cli-farm-new-feeds = { $count ->
    [0] Keine neuen Feeds.
    [one] { $count } neuen Feed abonniert.
   *[other] { $count } neue Feeds abonniert.
}
cli-farm-too-soon = Für eine neue Anfrage ist es zu früh. Die Wartezeit endet { $moment }.
cli-farm-removed = Sie folgen { $name } nicht mehr. Die Feeds bleiben abonniert.
cli-farm-archived = { $count ->
    [0] Das Archiv von „{ $title }“ hat keinen Artikel, der Ihnen fehlt.
    [one] { $count } Artikel aus dem Archiv von „{ $title }“ übernommen.
   *[other] { $count } Artikel aus dem Archiv von „{ $title }“ übernommen.
}
cli-no-farms = Sie folgen keiner Farm.
cli-entry-new = neu
cli-entry-subscribed = abonniert
cli-entry-same-site = Website abonniert

## The profile.

cli-setting-changed = { $key } ist jetzt { $value }
cli-backed-up = Profil gesichert in { $path }
cli-restored =
    Profil wiederhergestellt aus { $path }
    Der vorherige Stand liegt in { $kept }
cli-count-storage = { $count ->
    [one] { $count } wartet nach einer nicht speicherbaren Prüfung
   *[other] { $count } warten nach einer nicht speicherbaren Prüfung
}
cli-count-password = { $count } ohne lesbares Passwort
cli-import-added-private = Als privat hinzugefügt: { $name }
import-private = Feeds, die beim Teilen Ihrer Liste ausgelassen werden: { $count }.
cli-count-away = { $count ->
    [one] { $count } wartet auf Sie
   *[other] { $count } warten auf Sie
}
cli-value-when-away = Geben Sie wait oder check an.
cli-none-stale = Kein Feed ist seit über einem Jahr still.
cli-prune-stale = „betimes remove --stale“ bestellt die Feeds ab, die seit über einem Jahr still sind.
cli-count-rate-limit = { $count ->
    [one] { $count } wartet wegen eines Host-Limits
   *[other] { $count } warten wegen eines Host-Limits
}
cli-count-outage = { $count ->
    [one] { $count } wartet auf einen ausgefallenen Host
   *[other] { $count } warten auf einen ausgefallenen Host
}
cli-readdressed = „{ $title }“ wird jetzt von { $address } gelesen.
cli-login-left-behind = Seine Zugangsdaten wurden nicht dorthin gesendet und sind entfernt; der Feed ist jetzt privat. Mit --user melden Sie sich an.
cli-would-readdress = Die Website von „{ $title }“ nennt { $address }. Nichts wurde geändert.
cli-error-several-feeds = Die Seite nennt mehrere Feeds, daher wurde nichts geändert. Wählen Sie einen mit „betimes set { $id } --url ADRESSE“:
cli-could-replace = „{ $title }“ von derselben Website ist defekt. Um stattdessen mit dessen Artikeln und Markierungen weiterzumachen: betimes remove { $new }; betimes repair { $old } oder set { $old } --url ADRESSE
cli-why-repair = Versuchen Sie „betimes repair { $id }“ oder „betimes set { $id } --url ADRESSE“.
