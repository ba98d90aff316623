## Versions of articles, kept pictures and downloads

error-no-such-version = Artikel { $id } hat keine Fassung { $number }.
error-page-shortened = Die Seite hat einen großen Teil ihres Textes verloren. Der früher geholte Volltext bleibt deshalb erhalten.
cli-column-version = Fassung
cli-column-seen = Zuerst gesehen
cli-version-shown = (angezeigt)
version-updated = Aktualisiert: { $when }
version-shortened = Aktualisiert: { $when }. Der Herausgeber hat einen großen Teil des Textes entfernt, deshalb ist dies die vollständigere Fassung.
version-chosen = Dies ist Fassung { $number }, zuerst gesehen: { $when }.
command-versions = Änderungen zeigen
command-usual-version = Zurück zum Artikel
versions-heading = Was sich geändert hat
versions-choose = Angezeigte Änderung
versions-edit = Von Fassung { $old } zu { $new } · { $when }
versions-read = Fassung { $number } lesen
versions-fuller = Hier fehlt ein großer Teil des Textes. Deshalb wird weiter Fassung { $number } angezeigt, durchsucht und exportiert.
versions-same-words = Wortlaut, Bilder und Links sind in beiden Fassungen gleich. Die Gestaltung kann abweichen.
versions-more = Mehr anzeigen
versions-unchanged = { $count ->
    [one] Ein unveränderter Absatz
   *[other] { $count } unveränderte Absätze
}
versions-spoken-removed = (entfernt: { $words })
versions-spoken-added = (hinzugefügt: { $words })
settings-profile-size = Ihre Artikel und deren gespeicherte Bilder belegen { $size }. Artikel mit Stern, Schlagwort oder Hervorhebung, ungelesene und importierte bleiben immer.
save-already = Diese Datei wird bereits gespeichert.
save-renamed = Ein anderer Download hat diesen Namen, deshalb wird dieser als { $name } gespeichert.
unfinished-heading = Speichern läuft noch
unfinished-question = { $count ->
    [one] { $names } ist noch nicht gespeichert. Das Schließen des Fensters bricht den Download ab.
   *[other] { $names } sind noch nicht gespeichert. Das Schließen des Fensters bricht diese Downloads ab.
}
unfinished-stop = Beenden und schließen
unfinished-keep = Weiter speichern
version-new-title = Der Titel lautet jetzt „{ $title }“.
version-new-text = Jetzt steht dort: „{ $text }“
versions-pictures = Bilder
versions-media = Audio, Video und Dateien
versions-links = Links
versions-struck = Durchgestrichene Wörter
undo-label-rename-tag = Schlagwort „{ $name }“ umbenennen
undo-label-merge-tag = Schlagwort „{ $name }“ mit einem anderen zusammenführen
error-page-in-place-of-file = Die Website hat statt der Datei eine Webseite geschickt, daher wurde nichts gespeichert. Möglicherweise verlangt sie eine Anmeldung.
error-import-filled-disk = Der Datenträger war voll, bevor der Import fertig war. Das bisher Gespeicherte bleibt erhalten. Sobald Platz frei ist, schließt ein erneuter Import ihn ab, ohne etwas zu verdoppeln.
import-would-count = { $format }-Liste: { $added } hinzuzufügen, { $skipped } zu überspringen, { $rejected } abgelehnt.
