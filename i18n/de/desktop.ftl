background-heading = Im Hintergrund
background-setting = Bei geschlossenem Fenster weiterlaufen
background-hint = Benachrichtigungen kommen weiter. Starten Sie Betimes, um das Fenster zurückzuholen; „Beenden“ schließt es ganz.
background-login = Bei der Anmeldung starten, ohne Fenster
background-login-failed = Der Start bei der Anmeldung ließ sich nicht ändern: { $cause }
background-offer = Benachrichtigungen enden mit dem Schließen des Fensters, sofern Betimes nicht weiterläuft.
background-accept = Weiterlaufen lassen
background-on = Betimes läuft bei geschlossenem Fenster weiter.
cli-error-background = --background nimmt keinen Befehl an.
tray-open = Betimes öffnen
notification-from = { $articles }: { $feeds }
notification-open = Lesen
chooser-open = Datei auswählen
chooser-save = Speichern unter
spoken-undescribed = Keine Beschreibung
spoken-feeds = Feeds
spoken-article = Artikel
spoken-unread-count = { $count ->
    [one] { $count } ungelesen
   *[other] { $count } ungelesen
}
spoken-next-check = nächste Prüfung: { $when }
spoken-trouble = braucht Aufmerksamkeit
spoken-folder-open = geöffneter Ordner
spoken-folder-closed = geschlossener Ordner
spoken-unread = ungelesen
spoken-starred = mit Stern
spoken-new = neu
spoken-choice = { $name }: { $chosen }, Auswahlliste
spoken-heading = { $title }, Überschrift Ebene { $level }
spoken-show = Anzeigen
spoken-following = Folgen
