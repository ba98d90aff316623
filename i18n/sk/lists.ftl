## Why a file or address gave no subscription list.

list-fault-empty = Obsah je prázdny.
list-fault-web-page = Toto je webová stránka, nie zoznam kanálov.
list-fault-feed = Toto je jeden kanál, nie zoznam kanálov. Pridajte ho ako kanál.
list-fault-too-large = Zoznam prekračuje limit { $limit }.
list-fault-too-many = Počet položiek zoznamu prekračuje limit { $limit }.
list-fault-too-deep = Počet úrovní vnorenia v zozname prekračuje limit { $limit }.
list-fault-unknown-format = Toto nie je zoznam XSAF ani OPML: tam, kde majú tieto formáty adresu kanála, sa nenašla žiadna, ktorá sa začína na http:// alebo https://.
list-fault-cut-short = Zoznam sa končí predčasne. Možno sa neuložil alebo nestiahol celý.
list-fault-json = Zoznam nie je platný JSON: pozrite riadok { $line }, stĺpec { $column }.
list-fault-xml = Zoznam je vo formáte OPML, ale jeho značky sú také poškodené, že sa nedá prečítať. Hľadajte chýbajúcu úvodzovku alebo lomenú zátvorku.
list-fault-needs-header = Stĺpce nie sú v poradí názov, web, kanál. Pridajte prvý riadok s ich názvami SITE_TITLE, SITE_URL a FEED_URL v poradí, v akom sú v súbore.
list-fault-open-quote = Úvodzovky v riadku { $line } nie sú uzavreté.
list-fault-encoding = Riadok { $line } obsahuje nečitateľné znaky. Uložte zoznam v kódovaní UTF-8 a skúste to znova.

## One bad entry.

list-rejected-no-address = { $entry }: chýba adresa kanála.
list-rejected-bad-address = { $entry }: adresa kanála nie je úplná webová adresa, ako napríklad https://example.org/feed.
list-rejected-not-web = { $entry }: adresa kanála sa nezačína na http:// ani https://.
list-rejected-private = { $entry }: verejný zoznam nesmie uvádzať súkromnú adresu.
