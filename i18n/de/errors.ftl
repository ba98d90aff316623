## Why a request failed.

failure-unresolved = Der Name { $host } wurde nicht gefunden.
failure-unreachable = Zu { $host } ließ sich keine Verbindung herstellen.
failure-tls = Eine sichere Verbindung ließ sich nicht herstellen.
failure-proxy = Der Proxy ließ sich nicht verwenden.
failure-timeout = Der Server hat zu lange für die Antwort gebraucht.
failure-broken = Die Antwort war abgeschnitten oder unleserlich.
failure-status-login = Der Server verlangt Benutzername und Passwort (401).
failure-status-forbidden = Der Server verweigert den Zugriff (403).
failure-status-not-found = Der Server hat nichts unter dieser Adresse (404).
failure-status-gone = Laut Server ist der Inhalt endgültig entfernt (410).
failure-status-too-many = Der Server meldet zu viele Anfragen (429).
failure-status-server = Der Server hat selbst ein Problem ({ $code }).
failure-status-other = Der Server hat unerwartet geantwortet ({ $code }).
failure-too-large = Die Antwort überschreitet die Grenze von { $limit }.
failure-too-many-redirects = Die Adresse leitet mehr als zehnmal um.
failure-bad-redirect = Die Adresse leitet auf etwas um, das keine Webadresse ist.
failure-private-address = Eine öffentliche Website darf Betimes nicht an die private Adresse { $host } schicken.
failure-host-held = { $host } hat um eine Pause gebeten, die { $moment } endet.
failure-local = Auf diesem Computer ließ sich eine Arbeitsdatei nicht schreiben.
failure-empty = Die Antwort ist leer.
failure-web-page = Die Antwort ist eine Webseite, kein Feed.
failure-not-a-feed = Die Antwort ist kein RSS-, Atom- oder JSON-Feed.
failure-malformed = Der Feed ist zu beschädigt, um ihn zu lesen.
failure-too-deep = Der Feed ist mehr als 256 Ebenen tief verschachtelt.
failure-farm-web-page = Die Farm hat mit einer Webseite statt mit ihrer Liste geantwortet.
failure-farm-not-a-list = Die Antwort der Farm ist keine Liste von Feeds.
failure-farm-huge = Die Liste der Farm ist zu groß.
failure-farm-empty = Die Farm führt keine Feeds auf.

## Why a farm is not being asked now.

farm-reason-interval = Eine Farm wird höchstens alle 2 Stunden abgefragt.
farm-reason-gone = Laut der Farm ist ihre Liste endgültig eingestellt.
farm-reason-error = { $cause } Betimes fragt erneut an, in immer größeren Abständen.

## Files.

file-missing = Datei oder Ordner nicht vorhanden
file-denied = Zugriff verweigert oder Datenträger schreibgeschützt
file-disk-full = Datenträger voll
file-is-folder = Es ist ein Ordner
error-reading = { $path } kann nicht gelesen werden: { $cause }.
error-writing = { $path } kann nicht geschrieben werden: { $cause }.
error-inside-profile = { $path } ist die Datenbank des Profils. Wählen Sie eine andere Datei.
password-in-file = Es ist kein Schlüsselbund verfügbar, daher liegt das Passwort in der Datei { $path }, die nur Sie lesen können.

## The profile.

error-no-home = Es gibt keinen persönlichen Ordner für das Profil. Geben Sie mit --data-dir einen Ordner an.
store-disk-full = Der Datenträger ist voll, daher wurde die Änderung nicht gespeichert. Zuvor Gespeichertes ist sicher.
store-unwritable = In das Profil kann nicht geschrieben werden: Es ist schreibgeschützt, oder der Zugriff wird verweigert.
store-busy = Ein anderes Programm hält das Profil gesperrt. Versuchen Sie es gleich noch einmal.
store-damaged = Die Datenbank des Profils ist beschädigt ({ $detail }). Sie wurde nicht verändert. Stellen Sie mit „betimes restore“ eine Sicherung wieder her; Ihre Abos liegen auch im Ordner „copies“ des Profils.
store-newer = Dies stammt von einer neueren Version von Betimes (Format { $format }) und wurde nicht verändert. Aktualisieren Sie Betimes, um es zu öffnen.
store-not-a-backup = Diese Datei ist keine Betimes-Sicherung oder ist beschädigt. Nichts wurde geändert.
store-other = Das Profil konnte nicht gelesen oder geschrieben werden: { $detail }

## Commands.

error-bad-address = Das ist keine Webadresse. Versuchen Sie eine wie example.org oder https://example.org/feed.
error-request = { $url } ließ sich nicht verwenden. { $cause }
error-no-feed-on-page = Das ist eine Webseite, die auf keinen Feed verweist.
error-already-subscribed = Sie haben diesen Feed schon abonniert, als „{ $title }“.
error-no-such-feed = Kein Feed passt zu „{ $text }“.
error-ambiguous-feed = „{ $text }“ passt zu { $count } Feeds, darunter { $titles }. Geben Sie eine ID oder mehr vom Titel an.
error-no-such-article = Es gibt keinen Artikel { $id }.
error-no-such-rule = Es gibt keine Regel { $id }.
error-empty-rule = Eine Regel braucht einen Suchtext.
error-no-such-farm = Sie folgen dieser Farm nicht.
error-already-followed = Sie folgen { $name } bereits.
error-no-farm-lists-feed = Keine der Farmen, denen Sie folgen, führt diesen Feed auf.
error-farm-refuses = Die Farm { $name } erlaubt nicht, ihre Archive zu kopieren.
error-bad-archive = Die Datei der Farm ist keine Artikeldatenbank, ist beschädigt oder überschreitet die Grenzen. Nichts wurde geändert.
error-no-article-link = Dieser Artikel hat keine eigene Seite.
error-no-main-text = Auf der Seite wurde kein Artikeltext gefunden, daher bleibt der Text des Feeds.
error-bad-proxy = Die Adresse eines Proxys beginnt mit http://, https://, socks5:// oder socks5h://.
error-password-in-proxy = Einstellungen enthalten nie ein Passwort. Geben Sie einen Proxy, der eines braucht, in der Umgebungsvariablen ALL_PROXY an.
error-listening = Auf { $address } kann nicht gelauscht werden: { $detail }
error-opening-link = Der Link konnte nicht geöffnet werden: { $detail }
error-link-refused = Nur Web- und E-Mail-Links werden geöffnet.

## Outside the window.

digest-title = Betimes-Übersicht
digest-description = Aktuelle Artikel, ein Eintrag je Quelle und Tag.
more-from-source = { $count ->
    [one] { $count } weiterer aus dieser Quelle
   *[other] { $count } weitere aus dieser Quelle
}
notification-title = { $count ->
    [one] { $count } neuer Artikel
   *[other] { $count } neue Artikel
}
failure-proxy-variable = Die Variable { $name } nennt einen Proxy, der sich nicht verwenden lässt, daher wurde keine Anfrage gestellt. Sie nimmt http://, https://, socks5:// oder socks5h:// in Kleinbuchstaben an; Zeichen wie # im Passwort müssen prozentkodiert sein.
failure-internal = Ein Fehler in Betimes selbst hat die Prüfung abgebrochen.
error-in-use = Das beschädigte Profil ist in einem anderen Betimes geöffnet, das weiter in die alte Datei schreiben würde. Schließen Sie dessen Fenster, beenden Sie „watch“ und „serve“ und wiederholen Sie die Wiederherstellung. Nichts wurde geändert.
error-restored = Eben wurde eine Sicherung wiederhergestellt, daher wurde diese Änderung nicht vorgenommen.
failure-certificate-expired = Das Zertifikat des Servers ist abgelaufen.
failure-certificate-early = Das Zertifikat des Servers ist noch nicht gültig.
failure-certificate-name = Das Zertifikat des Servers gilt für einen anderen Namen.
failure-certificate-self-signed = Das Zertifikat des Servers ist selbstsigniert.
failure-certificate-issuer = Das Zertifikat des Servers stammt von einem Aussteller, dem dieser Computer nicht vertraut.
failure-challenge = Der Server antwortet mit einer Bot-Abfrage statt mit dem Feed.
failure-status-portal = Dieses Netzwerk verlangt zuerst eine Anmeldung auf seiner eigenen Seite (511).
advice-forbidden = Entweder ist der Feed nur für Mitglieder, oder die Website sperrt Feedreader oder Ihr Netzwerk. Betimes gibt sich nicht als Browser aus, daher helfen nur Zugangsdaten oder der Herausgeber.
advice-challenge = Nur ein Browser kann sie bestehen. Der Herausgeber kann die Adresse des Feeds in der Firewall der Website davon ausnehmen.
advice-certificate-dates = Wenn das Datum dieses Computers stimmt, muss der Herausgeber es ersetzen.
advice-certificate-trust = Wenn Sie dem Server vertrauen, fügen Sie das Zertifikat zu denen Ihres Systems hinzu.
advice-moved = Der Feed ist vielleicht umgezogen. Seine Artikel und Markierungen bleiben, wenn Sie ihm eine neue Adresse geben.
error-no-site = Dieser Feed hat nie seine Website genannt, daher gibt es keine Seite zum Nachsehen. Geben Sie ihm stattdessen eine neue Adresse.
error-same-address = Die Website nennt weiterhin die Adresse, die dieser Feed hat.
