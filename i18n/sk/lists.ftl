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
list-fault-unknown-database = Táto databáza nepatrí programu Liferea, Newsboat, RSS Guard 4 ani QuiteRSS. Exportujte zo svojej čítačky súbor OPML.
list-fault-unknown-version = Táto databáza je z verzie programu { $reader }, ktorú Betimes nepozná. Exportujte z neho súbor OPML.
list-fault-damaged-database = Databáza je poškodená alebo neúplná. Ak jej čítačka beží, zatvorte ju a skúste to znova.
list-fault-own-database = Toto je profil alebo záloha Betimes. Použite obnovenie.
list-fault-bad-zip = Súbor zip alebo súbor v ňom je poškodený, zašifrovaný alebo neúplný.
list-fault-unknown-zip = Súbor zip neobsahuje zoznam kanálov ani články s hviezdičkou.
list-fault-huge-file = Súbor je väčší než limit { $limit }.
list-fault-huge-article = Jeden z článkov je väčší než limit 16 MB.
list-fault-too-many-articles = Obsahuje viac článkov než limit { $limit }.
import-holds =
    { $count ->
        [one] Obsahuje jeden článok. S hviezdičkou: { $starred }.
        [few] Obsahuje { $count } články. S hviezdičkou: { $starred }.
       *[other] Obsahuje { $count } článkov. S hviezdičkou: { $starred }.
    }
import-unpacked =
    { $count ->
        [one] Pribudol jeden článok. Nové hviezdičky: { $starred }.
        [few] Pribudli { $count } články. Nové hviezdičky: { $starred }.
       *[other] Pribudlo { $count } článkov. Nové hviezdičky: { $starred }.
    }
export-starred-done =
    { $count ->
        [one] Do { $path } sa zapísal jeden článok s hviezdičkou.
        [few] Do { $path } sa zapísali { $count } články s hviezdičkou.
       *[other] Do { $path } sa zapísalo { $count } článkov s hviezdičkou.
    }
