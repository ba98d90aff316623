## Why a file or address gave no subscription list.

list-fault-empty = Nic neobsahuje.
list-fault-web-page = Toto je webová stránka, ne seznam kanálů.
list-fault-feed = Toto je jeden kanál, ne seznam kanálů. Přidejte ho jako kanál.
list-fault-too-large = Seznam překračuje limit { $limit }.
list-fault-too-many = Seznam má více položek, než dovoluje limit { $limit }.
list-fault-too-deep = Seznam má více úrovní vnoření, než dovoluje limit { $limit }.
list-fault-unknown-format = Toto není seznam XSAF ani OPML: tam, kde ji tyto formáty mívají, se nenašla žádná adresa kanálu začínající na http:// nebo https://.
list-fault-cut-short = Seznam předčasně končí. Možná nebyl uložen nebo stažen celý.
list-fault-json = Seznam není platný JSON: viz řádek { $line }, sloupec { $column }.
list-fault-xml = Seznam je OPML, ale jeho značky jsou tak poškozené, že ho nelze přečíst. Hledejte chybějící uvozovku nebo lomenou závorku.
list-fault-needs-header = Sloupce nejsou v pořadí název, web, kanál. Přidejte první řádek s jejich názvy: SITE_TITLE, SITE_URL a FEED_URL, v pořadí, v jakém jsou v souboru.
list-fault-open-quote = Na řádku { $line } jsou neuzavřené uvozovky.
list-fault-encoding = Řádek { $line } obsahuje nečitelné znaky. Uložte seznam v UTF-8 a zkuste to znovu.

## One bad entry.

list-rejected-no-address = { $entry }: chybí adresa kanálu.
list-rejected-bad-address = { $entry }: adresa kanálu není úplná webová adresa, jako je https://example.org/feed.
list-rejected-not-web = { $entry }: adresa kanálu nezačíná na http:// ani https://.
list-rejected-private = { $entry }: veřejný seznam nesmí uvádět soukromou adresu.
list-fault-unknown-database = Tato databáze nepatří čtečce Liferea, Newsboat, RSS Guard 4 ani QuiteRSS. Exportujte ze své čtečky soubor OPML.
list-fault-unknown-version = Tato databáze je z verze čtečky { $reader }, kterou Betimes nezná. Exportujte z ní soubor OPML.
list-fault-damaged-database = Databáze je poškozená nebo neúplná. Pokud její čtečka běží, zavřete ji a zkuste to znovu.
list-fault-own-database = Toto je profil nebo záloha Betimes. Použijte obnovení.
list-fault-bad-zip = Soubor zip nebo některý soubor v něm je poškozený, zašifrovaný nebo neúplný.
list-fault-unknown-zip = Soubor zip neobsahuje seznam kanálů ani články s hvězdičkou.
list-fault-huge-file = Soubor překračuje limit { $limit }.
list-fault-huge-article = Jeden z článků překračuje limit 16 MB.
list-fault-too-many-articles = Obsahuje více článků, než dovoluje limit { $limit }.
import-holds = { $count ->
    [one] Obsahuje jeden článek. S hvězdičkou: { $starred }.
    [few] Obsahuje { $count } články. S hvězdičkou: { $starred }.
   *[other] Obsahuje { $count } článků. S hvězdičkou: { $starred }.
}
import-unpacked = { $count ->
    [one] Přidán jeden článek. Nové hvězdičky: { $starred }.
    [few] Přidány { $count } články. Nové hvězdičky: { $starred }.
   *[other] Přidáno { $count } článků. Nové hvězdičky: { $starred }.
}
export-starred-done = { $count ->
    [one] Zapsán jeden článek s hvězdičkou do { $path }.
    [few] Zapsány { $count } články s hvězdičkou do { $path }.
   *[other] Zapsáno { $count } článků s hvězdičkou do { $path }.
}
