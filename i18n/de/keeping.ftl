## Versions of articles, kept pictures and downloads

error-no-such-version = Artikel { $id } hat keine Fassung { $number }.
error-page-shortened = Die Seite hat den größten Teil ihres Textes verloren. Der früher geholte Volltext bleibt deshalb erhalten.
cli-column-version = Fassung
cli-column-seen = Zuerst gesehen
cli-version-shown = (angezeigt)
version-updated = Aktualisiert: { $when }
version-shortened = Aktualisiert: { $when }. Der Herausgeber hat den größten Teil des Textes entfernt, deshalb ist dies die vollständigere Fassung.
version-chosen = Dies ist Fassung { $number }, zuerst gesehen: { $when }.
command-versions = Änderungen zeigen
command-usual-version = Zurück zum Artikel
versions-heading = Was sich geändert hat
versions-choose = Angezeigte Änderung
versions-edit = Von Fassung { $old } zu { $new } · { $when }
versions-read = Fassung { $number } lesen
versions-fuller = Hier fehlt der größte Teil des Textes. Deshalb wird weiter Fassung { $number } angezeigt, durchsucht und exportiert.
versions-same-words = Der Wortlaut ist in beiden Fassungen gleich. Bilder oder Gestaltung können abweichen.
versions-more = Mehr anzeigen
versions-unchanged = { $count ->
    [one] Ein unveränderter Absatz
   *[other] { $count } unveränderte Absätze
}
versions-spoken-removed = (entfernt: { $words })
versions-spoken-added = (hinzugefügt: { $words })
settings-profile-size = Ihre Artikel und deren gespeicherte Bilder belegen { $size }. Artikel mit Stern oder Schlagwort, ungelesene und importierte bleiben immer.
save-already = Diese Datei wird bereits gespeichert.
save-renamed = Ein anderer Download hat diesen Namen, deshalb wird dieser als { $name } gespeichert.
unfinished-heading = Speichern läuft noch
unfinished-question = { $count ->
    [one] { $names } ist noch nicht gespeichert. Das Schließen des Fensters bricht den Download ab.
   *[other] { $names } sind noch nicht gespeichert. Das Schließen des Fensters bricht diese Downloads ab.
}
unfinished-stop = Abbrechen und schließen
unfinished-keep = Weiter speichern
