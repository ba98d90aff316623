account-kind-greader = Google-Reader-API
account-kind-miniflux = Miniflux-API
account-fault-no-api = Unter dieser Adresse wurde keine API von Miniflux, FreshRSS oder Google Reader gefunden. Verwenden Sie die Adresse, unter der Sie den Server im Browser öffnen.
account-fault-redirected = Diese Adresse leitet auf { $address } um, und ein Passwort folgt nie einer Umleitung. Wenn der Server dort ist, melden Sie sich unter jener Adresse an.
account-fault-displaced = Die API hat unter der Adresse des Kontos nicht geantwortet, wie es vorkommt, wenn ein Server hinter einem Proxy neu startet. Falls der Server umgezogen ist, melden Sie sich unter seiner neuen Adresse erneut an.
account-fault-now-redirected = Die Adresse des Kontos hat zu { $address } weitergeleitet, wie es ein Proxy oder eine Anmeldeseite zeitweise tun kann. Falls der Server dorthin umgezogen ist, melden Sie sich dort erneut an.
account-fault-api-off = Die API des Servers ist ausgeschaltet. In FreshRSS hakt ein Administrator unter „Authentifizierung“ den API-Zugriff („Allow API access“) an.
account-fault-login = Der Server hat den Benutzernamen oder das Passwort abgelehnt.
account-fault-login-miniflux = Miniflux hat den Benutzernamen oder das Passwort abgelehnt. Seine eigene API nimmt Ihr Web-Passwort oder einen API-Schlüssel an, der auch dann funktioniert, wenn ein Webserver den Authorization-Header verwirft. Seine Google-Reader-API hat ein anderes Passwort und ist ausgeschaltet, bis Sie es unter Einstellungen, Integrationen festlegen.
account-fault-login-freshrss = FreshRSS hat den Benutzernamen oder das Passwort abgelehnt. Es verlangt das API-Passwort aus Ihrem dortigen Profil, nicht Ihr Web-Passwort.
account-fault-login-changed = Der Server nimmt das Passwort nicht mehr an: Es wurde geändert, die API wurde ausgeschaltet oder der Server neu installiert. Ihre Markierungen warten hier, bis Sie sich wieder anmelden.
account-fault-header = Die Anmeldung funktioniert, aber der vorgeschaltete Webserver verwirft den Authorization-Header, daher wird jede weitere Anfrage abgelehnt. Bei Apache reicht „CGIPassAuth On“ ihn durch.
account-fault-keyring-locked = Das Passwort des Kontos liegt in einem gesperrten Schlüsselbund.
account-fault-no-keyring = Der Schlüsselbund mit dem Passwort des Kontos ist nicht erreichbar, wie es unter cron oder ssh vorkommt.
account-fault-not-stored = Das Passwort des Kontos ist auf diesem Computer nicht gespeichert.
account-fault-garbled = Die Antwort des Servers entspricht nicht seiner API.
account-fault-intercepted = Etwas vor dem Server, etwa ein Proxy oder eine Anmeldeseite, hat an seiner Stelle geantwortet (HTTP { $status }). Wenn das so bleibt, lassen Sie dort die Anfragen an die API durch und prüfen Sie das Passwort.
account-fault-change-not-stored = Der Server hat die Änderung angenommen, zeigt sie aber nicht. Seine Datenbank ist vielleicht voll oder schreibgeschützt.
account-fault-stars-out-of-reach = Das Abbestellen würde auf dem Server Artikel mit Stern löschen, die sich vorher nicht abrufen ließen. Wenn FreshRSS den Feed verbirgt, zeigen Sie ihn dort wieder an.
account-fault-refused = Der Server hat ohne Angabe eines Grundes abgelehnt (HTTP { $status }).
account-fault-refused-saying = Der Server hat abgelehnt: „{ $words }“
sync-wait-unfinished = Der letzte Abgleich wurde nicht abgeschlossen.
sync-wait-unsent = Es gibt Änderungen zu senden.
sync-wait-interval = Der Server wird alle 15 Minuten abgefragt, während Sie lesen, und kurz nachdem Sie etwas markieren.
sync-wait-away = Sie sind abwesend, und der Abgleich wartet auf Ihre Rückkehr.
sync-wait-paused = Sie haben alle Prüfungen pausiert.
sync-wait-held = Der Server hat um eine Pause für alle Anfragen gebeten.
sync-wait-trouble = Der letzte Abgleich ist fehlgeschlagen. { $cause }
sync-next = Nächster Abgleich { $moment }. { $reason }
sync-due = Ein Abgleich ist jetzt fällig. { $reason }
sync-stopped = Es ist kein Abgleich geplant. { $reason }
sync-progress = Abgleich: { $done } von { $total }
sync-done = Abgeglichen. Neue Artikel: { $new }. Markierungen gesendet: { $sent }, empfangen: { $taken }.
sync-done-in-part = Nicht alles ist abgeglichen. Neue Artikel: { $new }. Markierungen gesendet: { $sent }, empfangen: { $taken }.
sync-reinstalled = Der Server wurde offenbar neu installiert, geleert oder aus einer Sicherung wiederhergestellt. Seine Artikel wurden Ihren neu zugeordnet, und er erhält Ihre Markierungen erneut. Alle Artikel und Sterne hier bleiben erhalten.
sync-lost-feeds = { $count ->
    [one] Ein Feed, den er nicht mehr hat, wird von hier aus geprüft, bis Sie ihn zurückverschieben.
   *[other] { $count } Feeds, die er nicht mehr hat, werden von hier aus geprüft, bis Sie sie zurückverschieben.
}
sync-marks-refused =
    { $count ->
        [one] Der Server hat eine Markierung abgelehnt oder nicht gespeichert. Sie bleibt hier und wird später erneut gesendet.
       *[other] Der Server hat { $count } Markierungen abgelehnt oder nicht gespeichert. Sie bleiben hier und werden später erneut gesendet.
    }
sync-rejected = „{ $title }“ ließ sich auf dem Server nicht hinzufügen oder ändern. { $cause }
sync-not-subscribed = „{ $title }“ ließ sich auf dem Server nicht hinzufügen. { $cause }
sync-not-unsubscribed = „{ $title }“ ließ sich auf dem Server nicht abbestellen. { $cause }
sync-not-renamed = „{ $title }“ ließ sich auf dem Server nicht umbenennen. { $cause }
sync-not-filed = „{ $title }“ ließ sich auf dem Server nicht in seinen Ordner verschieben. { $cause }
sync-taken-back = Nach drei Versuchen wurde die Änderung hier zurückgenommen.
sync-more-rejected = Weitere abgelehnte Feeds: { $count }.
sync-feeds-removed = Nicht mehr auf dem Server und daher hier entfernt: { $titles }. Artikel mit Stern bleiben.
sync-feeds-kept = Nicht mehr auf dem Server und jetzt von hier aus geprüft: { $titles }. Sie können sie auch hier abbestellen oder zurückverschieben.
sync-marks-given-way = Nicht gesendete Markierungen, die schon früher angekommen und seitdem auf einem anderen Gerät geändert worden sein können: { $count }. Es gelten die Markierungen des Servers.
sync-folder-respelled = Der Server hat ein Label namens „{ $folder }“, daher heißt der Ordner dort „{ $name }“.
stars-in-question =
    { $count ->
        [one] Ein Artikel, der hier einen Stern hat, hat auf dem Server keinen. Haben Sie ihn auf einem anderen Gerät entfernt? Der Stern bleibt hier, bis Sie entscheiden.
       *[other] { $count } Artikel, die hier einen Stern haben, haben auf dem Server keinen. Haben Sie die Sterne auf einem anderen Gerät entfernt, oder wurde der Server aus einer Sicherung wiederhergestellt? Sie bleiben hier, bis Sie entscheiden.
    }
stars-and-more = und { $count } weitere
stars-keep = Behalten und erneut senden
stars-remove = Auch hier entfernen
stars-kept = Behaltene Sterne: { $count }.
stars-removed = Entfernte Sterne: { $count }.
stars-only-here =
    { $count ->
        [one] Ein Artikel mit Stern ist nicht auf dem Server, daher erhalten Ihre anderen Geräte seinen Stern nicht. Er bleibt hier.
       *[other] { $count } Artikel mit Stern sind nicht auf dem Server, daher erhalten Ihre anderen Geräte ihre Sterne nicht. Sie bleiben hier.
    }
unsubscribing-on-server = Der nächste Abgleich holt die Sterne von { $account } und bestellt dann auch dort ab. Der Server und Ihre anderen Geräte verlieren damit diese Artikel mit Stern.
account-about = { $count ->
    [one] { $user } bei { $address } · { $kind } · ein Feed
   *[other] { $user } bei { $address } · { $kind } · { $count } Feeds
}
account-unsent = { $count ->
    [one] Die Markierungen eines Artikels warten auf den Versand.
   *[other] Die Markierungen von { $count } Artikeln warten auf den Versand.
}
account-unsent-refused = { $unsent } Bisher vom Server abgelehnt: { $refused }.
account-unsent-hidden = Artikel, deren Markierungen warten, bis der Server ihren ausgeblendeten Feed wieder zeigt: { $count }.
account-duplicates = { $count ->
    [one] Einer Ihrer Feeds ist auch auf dem Server. Seine Artikel kommen jetzt von dort. Das Zusammenführen teilt Ihre Markierungen und behält die beider Seiten.
   *[other] { $count } Ihrer Feeds sind auch auf dem Server. Ihre Artikel kommen jetzt von dort. Das Zusammenführen teilt Ihre Markierungen und behält die beider Seiten.
}
account-merged = { $count ->
    [one] Einen Feed zusammengeführt.
   *[other] { $count } Feeds zusammengeführt.
}
account-moved = { $count ->
    [one] Einen Feed in das Konto verschoben.
   *[other] { $count } Feeds in das Konto verschoben.
}
account-removed = Das Konto „{ $name }“ wurde entfernt. Auf seinem Server hat sich nichts geändert.
account-feeds-kept = { $count ->
    [one] Sein einziger Feed wird jetzt von hier aus geprüft.
   *[other] Seine { $count } Feeds werden jetzt von hier aus geprüft.
}
account-feeds-removed = { $count ->
    [one] Sein einziger Feed ist hier entfernt; Artikel mit Stern bleiben.
   *[other] Seine { $count } Feeds sind hier entfernt; Artikel mit Stern bleiben.
}
account-never-sent = { $count ->
    [one] Die Markierungen eines Artikels haben den Server nie erreicht.
   *[other] Die Markierungen von { $count } Artikeln haben den Server nie erreicht.
}
account-signing-in = Anmeldung läuft…
server-untold = { $account } prüft diesen Feed, nicht Betimes. Der Server teilt nicht mit, wann er das tut und ob es gelingt.
server-planned = { $account } prüft diesen Feed, nicht Betimes.
server-queued = { $account } prüft diesen Feed und hat ihn in der Warteschlange. Standardmäßig arbeitet der Server sie einmal pro Stunde ab.
server-failing = { $count ->
    [one] Die letzte Prüfung durch { $account } ist fehlgeschlagen. Nach drei Fehlschlägen hört der Server auf.
   *[other] Die letzten { $count } Prüfungen durch { $account } sind fehlgeschlagen. Nach drei Fehlschlägen hört der Server auf.
}
server-stopped = { $account } prüft diesen Feed nach { $count } Fehlschlägen in Folge nicht mehr, bis der Server erneut dazu aufgefordert wird.
server-disabled = Dieser Feed ist auf { $account } deaktiviert, daher prüft der Server ihn nicht.
server-joining = Dieser Feed wird beim nächsten Abgleich an { $account } übergeben.
server-hidden = { $account } hat diesen Feed noch, verbirgt ihn aber vor anderen Programmen. Es kommen keine neuen Artikel, und Ihre Markierungen warten hier, bis er wieder angezeigt wird.
server-duplicate = { $account } hat diesen Feed auch, daher kommen seine Artikel von dort. Ihre Markierungen bleiben hier, bis Sie beide zusammenführen.
server-sync = Seine Artikel kommen hierher, wenn { $account } abgeglichen wird. { $reason }
server-last-check = Die letzte Prüfung war { $moment }.
server-next-check = Die nächste Prüfung ist frühestens { $moment }.
server-error = Er meldet: „{ $words }“
label-server = geprüft von { $account }
label-server-queued = in Server-Warteschlange
label-server-failing = auf dem Server gestört
label-server-stopped = vom Server gestoppt
label-server-disabled = auf dem Server deaktiviert
label-server-joining = zieht auf den Server um
label-server-hidden = auf dem Server verborgen
label-server-duplicate = auch auf dem Server
label-server-cut-off = kein Abgleich
attention-server-stopped = Der Server prüft diesen Feed nicht mehr.
error-no-such-account = Es gibt kein Konto „{ $text }“.
error-ambiguous-account = Dazu passen { $names }.
error-account-name-taken = Ein anderes Konto oder ein Ordner heißt schon „{ $name }“.
error-served = { $account } prüft „{ $title }“, nicht Betimes. Ändern Sie das auf dem Server oder lassen Sie den Feed zuerst von hier aus prüfen.
error-login-stays-here = „{ $title }“ hat Zugangsdaten, die Betimes keinem Server übergibt. Fügen Sie den Feed auf den Seiten des Servers hinzu oder behalten Sie ihn hier.
cli-count-served = { $count } einem Server überlassen
cli-account-added = Bei { $name } angemeldet (Konto { $id }, { $kind }).
cli-no-accounts = Sie haben kein Konto. „betimes account add URL --user NAME“ fügt eines hinzu.
cli-sync-feeds = Hinzugefügte Feeds: { $count }.
cli-merge-hint = Das erledigt „betimes account merge“.
cli-stars-hint = „betimes account stars“ listet sie auf. Mit --keep werden sie erneut gesendet, mit --remove auch hier entfernt.
cli-no-stars-in-question = Keine Sterne warten auf Ihre Entscheidung.
cli-password-hint = „betimes account add“ mit derselben Adresse und demselben Benutzer nimmt das Passwort entgegen.
cli-why-server-stopped = „betimes refresh { $id }“ fordert den Server erneut auf, und „betimes account release { $id }“ prüft den Feed von hier aus.
command-accounts = Konten…
command-sign-in = Mit Miniflux/FreshRSS abgleichen…
accounts-heading = Konten
accounts-about = Mit einem Konto bei Miniflux, FreshRSS oder einem ähnlichen Server sind Ihre Feeds, Lesemarkierungen und Sterne auf jedem Gerät gleich, und nur der Server prüft die Feeds.
accounts-add = Konto hinzufügen…
accounts-syncing = Abgleich läuft…
accounts-merge = Zusammenführen
accounts-sign-in-again = Erneut anmelden…
accounts-move-all = Meine Feeds dorthin verschieben…
accounts-move-question = { $count ->
    [one] Ein Feed wird von hier aus geprüft. Künftig prüft ihn der Server und erhält seine Markierungen.
   *[other] { $count } Feeds werden von hier aus geprüft. Der Server fügt sie hinzu, einen pro Sekunde, und erhält ihre Markierungen. Was er nicht abrufen kann, bleibt hier.
}
accounts-remove = Entfernen…
accounts-remove-question = Das Entfernen des Kontos ändert nichts auf seinem Server, und Ihre Artikel mit Stern bleiben. Was soll mit seinen Feeds geschehen?
accounts-keep-feeds = Hier behalten
accounts-drop-feeds = Auch entfernen
sign-in-heading = Bei einem Sync-Server anmelden
sign-in-address = Adresse des Servers
sign-in-password-hint = Bei Miniflux Ihr Passwort oder ein API-Schlüssel. Bei FreshRSS das API-Passwort aus Ihrem Profil.
sign-in-name = Name in der Seitenleiste
sign-in-name-hint = Name des Servers
sign-in-submit = Anmelden
checked-by = Geprüft von
checked-by-here = Dieser Computer
add-on-server = Der Server ruft den Feed ab, und er ist dann auf all Ihren Geräten.
status-not-syncing = { $name } wird nicht abgeglichen
status-reinstalled = { $name } hat neu begonnen
status-lost-stars = { $name } hat Sterne verloren
status-duplicates = { $name } hat auch einige Ihrer Feeds
why-server-stopped = Der Server fängt nicht von selbst wieder an.
why-ask-server = Erneut auffordern
why-poll-here = Von hier aus prüfen
why-needs-sign-in = Das Konto braucht Ihr Passwort.
why-lost = Der Server Ihres Kontos hat diesen Feed verloren, daher wird er von hier aus geprüft.
why-apart = Sie lassen diesen Feed von hier aus prüfen, daher werden seine Markierungen nicht abgeglichen.
why-hand-over = An den Server übergeben
welcome-move-in = Von { $reader } umziehen…
import-submit = Importieren
import-only-articles = Diese Datei enthält nur Artikel. Die aus Feeds, die Sie nicht haben, bleiben ohne Abo unter „Mit Stern“.
import-all-read = Zu Beginn alles als gelesen markieren
import-unpacking = Wird importiert…
export-starred = Artikel mit Stern, für andere Reader (JSON)
export-starred-heading = Artikel mit Stern exportieren
