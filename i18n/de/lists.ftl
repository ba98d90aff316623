## Why a file or address gave no subscription list.

list-fault-empty = Es ist nichts darin.
list-fault-web-page = Das ist eine Webseite, keine Liste von Feeds.
list-fault-feed = Das ist ein einzelner Feed, keine Liste von Feeds. Fügen Sie ihn als Feed hinzu.
list-fault-too-large = Die Liste überschreitet die Grenze von { $limit }.
list-fault-too-many = Die Liste hat mehr als die erlaubten { $limit } Einträge.
list-fault-too-deep = Die Liste hat mehr als die erlaubten { $limit } Ebenen.
list-fault-unknown-format = Das ist weder eine XSAF- noch eine OPML-Liste: Wo diese Formate eine Feed-Adresse haben, steht keine, die mit http:// oder https:// beginnt.
list-fault-cut-short = Die Liste bricht vor ihrem Ende ab. Vielleicht wurde sie nicht vollständig gespeichert oder heruntergeladen.
list-fault-json = Die Liste ist kein gültiges JSON: siehe Zeile { $line }, Spalte { $column }.
list-fault-xml = Die Liste ist OPML, aber ihr Markup ist zu beschädigt, um es zu lesen. Suchen Sie nach einem fehlenden Anführungszeichen oder einer fehlenden spitzen Klammer.
list-fault-needs-header = Die Spalten stehen nicht in der Reihenfolge Titel, Website, Feed. Fügen Sie eine erste Zeile hinzu, die sie benennt: SITE_TITLE, SITE_URL und FEED_URL, in der Reihenfolge der Datei.
list-fault-open-quote = Ein Anführungszeichen in Zeile { $line } wird nicht geschlossen.
list-fault-encoding = Zeile { $line } enthält unlesbare Zeichen. Speichern Sie die Liste als UTF-8 und versuchen Sie es erneut.

## One bad entry.

list-rejected-no-address = { $entry }: Die Feed-Adresse fehlt.
list-rejected-bad-address = { $entry }: Die Feed-Adresse ist keine vollständige Webadresse wie https://example.org/feed.
list-rejected-not-web = { $entry }: Die Feed-Adresse beginnt nicht mit http:// oder https://.
list-rejected-private = { $entry }: Eine öffentliche Liste darf keine private Adresse nennen.
list-fault-unknown-database = Diese Datenbank stammt nicht von Liferea, Newsboat, RSS Guard 4 oder QuiteRSS. Exportieren Sie stattdessen eine OPML-Datei aus Ihrem Reader.
list-fault-unknown-version = Diese Datenbank stammt von einer Version von { $reader }, die Betimes nicht kennt. Exportieren Sie dort stattdessen eine OPML-Datei.
list-fault-damaged-database = Die Datenbank ist beschädigt oder unvollständig. Falls ihr Reader läuft, schließen Sie ihn und versuchen Sie es erneut.
list-fault-own-database = Das ist ein Profil oder eine Sicherung von Betimes. Verwenden Sie dafür die Wiederherstellung.
list-fault-bad-zip = Die Zip-Datei oder eine Datei darin ist beschädigt, verschlüsselt oder unvollständig.
list-fault-unknown-zip = Die Zip-Datei enthält weder eine Liste von Feeds noch Artikel mit Stern.
list-fault-huge-file = Die Datei überschreitet die Grenze von { $limit }.
list-fault-huge-article = Einer der Artikel überschreitet die Grenze von 16 MB.
list-fault-too-many-articles = Es sind mehr als die erlaubten { $limit } Artikel.
import-holds = { $count ->
    [one] Enthält einen Artikel. Mit Stern: { $starred }.
   *[other] Enthält { $count } Artikel. Mit Stern: { $starred }.
}
import-unpacked = { $count ->
    [one] Ein Artikel hinzugefügt. Neue Sterne: { $starred }.
   *[other] { $count } Artikel hinzugefügt. Neue Sterne: { $starred }.
}
export-starred-done = { $count ->
    [one] Einen Artikel mit Stern nach { $path } geschrieben.
   *[other] { $count } Artikel mit Stern nach { $path } geschrieben.
}
