sharing-marked-public = Sie haben ihn zum Teilen freigegeben.
sharing-ordinary = Nichts deutet darauf hin, dass er privat ist.
sharing-listed-by-farm = Eine Farm veröffentlicht seine Adresse bereits.
sharing-declared-by-page = Eine öffentliche Seite nennt seine Adresse.
sharing-marked-private = Sie haben ihn als privat markiert.
sharing-personal-key = Seine Adresse scheint einen persönlichen Schlüssel zu enthalten.
sharing-login = Er hat oder hatte Zugangsdaten.
sharing-wants-login = Sein Server verlangt eine Anmeldung.
sharing-blocked = Sein Anbieter möchte nicht, dass er aufgelistet wird.
sharing-inside-network = Er ist nur in Ihrem Netzwerk erreichbar.
sharing-account-does-not-tell = Sein Konto verrät nicht, ob er Zugangsdaten hat.
sharing-included = Er kann mit Farmen geteilt werden. { $reason }
sharing-left-out = Er wird ausgelassen, wenn Sie Ihre Liste teilen. { $reason }
sharing-how-to = { $verdict } „betimes set { $id } --private false“ teilt ihn.
sharing-left-out-feed = Ausgelassen: { $title } (Feed { $id }). { $reason }
sharing-left-out-count = { $count ->
    [one] { $count } Feed wurde ausgelassen. „betimes set FEED --private false“ teilt ihn.
   *[other] { $count } Feeds wurden ausgelassen. „betimes set FEED --private false“ teilt einen davon.
}
sharing-will = Sie teilen Ihre Liste, daher wird dieser Feed darin veröffentlicht.
sharing-will-not = Er wird nicht in Ihrer geteilten Liste veröffentlicht. { $reason }
sharing-outside-folder = Er wird nicht veröffentlicht, da Sie nur den Ordner „{ $folder }“ teilen.
command-make-private = Als privat markieren
command-allow-sharing = Teilen erlauben
share-made-private = { $count ->
    [one] { $count } Feed wird jetzt ausgelassen, wenn Sie Ihre Liste teilen.
   *[other] { $count } Feeds werden jetzt ausgelassen, wenn Sie Ihre Liste teilen.
}
share-allowed = { $count ->
    [one] { $count } Feed ist jetzt dabei, wenn Sie Ihre Liste teilen.
   *[other] { $count } Feeds sind jetzt dabei, wenn Sie Ihre Liste teilen.
}
share-review = Prüfen, was geteilt wird…
share-review-heading = { $count ->
    [one] { $shared } von { $count } Feed teilen
   *[other] { $shared } von { $count } Feeds teilen
}
share-what-farms-do = Wer die Liste erhält, sieht Name und Adresse jedes angekreuzten Feeds. Eine Farm legt von jeder Website eine öffentliche Kopie an, die Sie nicht zurücknehmen können.
share-section-left-out = Ausgelassen
share-section-broken = Geteilt, haben aber noch nie funktioniert
share-section-shared = Geteilt
share-tally = { $shared } von { $count }
share-all-folders = Alle Ordner
share-only-folder = Nur { $folder }
share-no-feeds = Hier gibt es keine Feeds zum Teilen.
share-once = Die Datei hat das Format XSAF, das Farmen lesen. Ihre Häkchen gelten für jede Liste, die Sie teilen.
share-ongoing = Später hinzugefügte Feeds werden ebenfalls geteilt, sofern sie nicht privat zu sein scheinen.
share-save = Als XSAF speichern
share-start-serving = Bereitstellen
share-done = { $count ->
    [one] Ihre geteilte Liste enthält { $count } Feed.
   *[other] Ihre geteilte Liste enthält { $count } Feeds.
}
share-about = Farmen und andere Reader können Ihren Abos folgen. Feeds, die privat zu sein scheinen, werden ausgelassen, und Sie sehen die Liste, bevor etwas geteilt wird.
share-extent = Feeds, die Sie teilen: { $shared } von { $count }.
share-extent-folder = Feeds, die Sie teilen: { $shared } von { $count }, nur aus dem Ordner „{ $folder }“.
share-file-set-up = Datei einrichten…
share-give-file = Stellen Sie die Datei ins Web und geben Sie dem Betreiber einer Farm ihre dortige Adresse.
share-give-list = Diese Adresse geben Sie dem Betreiber einer Farm.
share-give-forwarded = Von außen erreicht eine Farm diese Adresse nicht. Lassen Sie einen öffentlichen Webserver dorthin weiterleiten und geben Sie dem Betreiber der Farm dessen Adresse mit „?export“ am Ende.
share-digest-about = Die Übersicht ist ein einzelner Feed mit den Artikeln der letzten Woche aus Ihren geteilten Feeds, ein Eintrag je Quelle und Tag. Freunde können sie in jedem Reader abonnieren. Farmen brauchen sie nicht.
error-no-archive-yet = { $name } hat noch kein Archiv dieses Feeds. Eine Farm legt es an, wenn ihre Kopie der Website zum ersten Mal besucht wird.
share-also-changes = Sie teilen Ihre Liste bereits. Was Sie hier wählen, ändert auch diese Liste.
share-ongoing-with-digest = Auch eine Übersicht mit den neuesten Artikeln dieser Feeds wird bereitgestellt. Später hinzugefügte Feeds werden ebenfalls geteilt, sofern sie nicht privat erscheinen.
share-tick-to-allow = Haken Sie einen Feed nur an, wenn seine Adresse kein Geheimnis ist.
