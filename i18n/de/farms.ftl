## The page of farms.

farms-heading = Farmen
farms-none = Sie folgen noch keiner Farm.
farms-about = Eine Farm ist eine Website, die viele Blogs spiegelt und die Liste ihrer Feeds veröffentlicht. Folgen Sie einer, um ihre Liste durchzusehen und neue Feeds zu erhalten, sobald sie erscheinen. Auch das Betimes einer anderen Person kann eine Farm sein.
farms-follow = Einer Farm folgen
farms-sync = Jetzt abgleichen
farms-syncing = Farmen werden abgefragt…
farms-lists-with-archives = { $count ->
    [one] Sie führt { $count } Feed auf und erlaubt, ihre Archive zu kopieren.
   *[other] Sie führt { $count } Feeds auf und erlaubt, ihre Archive zu kopieren.
}
farms-lists-without-archives = { $count ->
    [one] Sie führt { $count } Feed auf und erlaubt nicht, ihre Archive zu kopieren.
   *[other] Sie führt { $count } Feeds auf und erlaubt nicht, ihre Archive zu kopieren.
}
farms-next = Nächste Prüfung { $moment }. { $reason }
farms-due = Eine Prüfung ist jetzt fällig. { $reason }
farms-stopped = Es ist keine Prüfung geplant. { $reason }
farms-review-first = Neue Feeds vor dem Abonnieren sichten
farms-review-hint = Beim Ausschalten werden die wartenden abonniert.
farms-review = { $count ->
    [one] { $count } wartenden Feed sichten
   *[other] { $count } wartende Feeds sichten
}
farms-browse = Durchsehen
farms-unfollow = Nicht mehr folgen
farms-unfollowed = Sie folgen { $name } nicht mehr. Die Feeds bleiben abonniert.
farms-synced = { $count ->
    [0] Abgeglichen. Kein Feed wurde hinzugefügt.
    [one] Abgeglichen und { $count } neuen Feed abonniert.
   *[other] Abgeglichen und { $count } neue Feeds abonniert.
}
farms-held = Sie wurde nicht abgefragt, weil ihre Prüfungen gestoppt sind.
farms-held-until = Sie wurde nicht abgefragt, weil es noch zu früh ist. Das ist { $moment } wieder möglich.

## Following, browsing and reviewing.

follow-heading = Einer Farm folgen
follow-source = Adresse der Farm
follow-hint = Ihre Startseite, ihre „?export“-Adresse oder eine beliebige XSAF-Datei im Web. Sie sehen die Liste, bevor etwas abonniert wird.
follow-suggestion = Vorschlag
follow-starter = Startliste neuer Farmen anzeigen
follow-outright = Folgen und neue Feeds gleich abonnieren
follow-with-review = Folgen und neue Feeds erst sichten
follow-no = Nicht folgen, nur die angehakten Feeds übernehmen
follow-submit = { $count ->
    [0] Folgen
    [one] Folgen, mit { $count } Feed
   *[other] Folgen, mit { $count } Feeds
}
follow-done = { $count ->
    [0] Sie folgen jetzt der Farm.
    [one] Sie folgen jetzt der Farm und haben { $count } Feed abonniert.
   *[other] Sie folgen jetzt der Farm und haben { $count } Feeds abonniert.
}
browse-heading = Feeds von { $name }
review-heading = Neue Feeds von { $name }
review-decline-all = Alle ablehnen
review-empty = Kein Feed wartet auf Ihre Sichtung.

## A feed's archive.

archive-heading = Archiv abrufen
archive-about = Eine Farm, der Sie folgen, hat vielleicht alle früheren Artikel von „{ $title }“. Wenn sie es erlaubt, fügt Betimes die fehlenden hinzu, als gelesen markiert. Der Download kann groß sein.
archive-start = Abrufen
archive-asking = Farm wird abgefragt…
archive-received = { $received } empfangen
archive-progress = { $received } von { $total } empfangen
archive-done = { $count ->
    [0] Das Archiv enthält nichts, was Sie nicht schon haben.
    [one] { $count } Artikel wurde hinzugefügt.
   *[other] { $count } Artikel wurden hinzugefügt.
}

## Sharing one's own list.

share-heading = Ihre Liste teilen
share-export = In eine Datei exportieren…
share-file = Eine Datei, die aktuell bleibt
share-file-about = Für einen Webordner oder einen synchronisierten Ordner. Betimes schreibt die Datei neu, sobald sich Ihre Abos ändern.
share-file-start = Aktuell halten
share-file-kept = { $path } wird aktuell gehalten.
share-file-stop = Nicht mehr aktualisieren
share-server = Selbst Farm sein
share-serve = Meine Liste und eine Übersicht anbieten, solange Betimes läuft
share-listen = Lauschen auf
share-listen-local = Nur dieser Computer erreicht diese Adresse.
share-listen-open = Wer diesen Computer erreicht, kann Ihre Liste und Ihre Übersicht lesen.
share-listen-wrong = Geben Sie eine IP-Adresse und einen Port an, etwa 127.0.0.1:8373.
share-list-address = Ihre Liste
share-digest-address = Ihre Übersicht
share-failed = Wird nicht angeboten. { $cause }
