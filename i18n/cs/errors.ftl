## Why a request failed.

failure-unresolved = Název { $host } se nepodařilo najít.
failure-unreachable = K serveru { $host } se nepodařilo připojit.
failure-tls = Nepodařilo se navázat zabezpečené spojení.
failure-proxy = Proxy server se nepodařilo použít.
failure-timeout = Server neodpověděl včas.
failure-broken = Odpověď byla neúplná nebo poškozená.
failure-status-login = Server žádá uživatelské jméno a heslo (401).
failure-status-forbidden = Server odmítá přístup (403).
failure-status-not-found = Server na této adrese nic nemá (404).
failure-status-gone = Server hlásí, že obsah natrvalo zanikl (410).
failure-status-too-many = Server hlásí, že dostává příliš mnoho požadavků (429).
failure-status-server = Server má vlastní potíže ({ $code }).
failure-status-other = Server poslal neočekávanou odpověď ({ $code }).
failure-too-large = Odpověď překračuje limit { $limit }.
failure-too-many-redirects = Adresa přesměrovává více než desetkrát.
failure-bad-redirect = Adresa přesměrovává na něco, co není webová adresa.
failure-private-address = Veřejný web nesmí poslat Betimes na soukromou adresu { $host }.
failure-host-held = Server { $host } požádal o přestávku, která skončí { $moment }.
failure-local = V tomto počítači se nepodařilo zapsat pracovní soubor.
failure-empty = Odpověď je prázdná.
failure-web-page = Odpověď je webová stránka, ne kanál.
failure-not-a-feed = Odpověď není kanál RSS, Atom ani JSON.
failure-malformed = Kanál je tak poškozený, že ho nelze přečíst.
failure-too-deep = Kanál má více než 256 úrovní vnoření.
failure-farm-web-page = Farma místo svého seznamu poslala webovou stránku.
failure-farm-not-a-list = Odpověď farmy není seznam kanálů.
failure-farm-huge = Seznam farmy je příliš velký.
failure-farm-empty = Farma neuvádí žádné kanály.

## Why a farm is not being asked now.

farm-reason-interval = Farma se kontroluje nejvýše jednou za 2 hodiny.
farm-reason-gone = Farma hlásí, že její seznam natrvalo zanikl.
farm-reason-error = { $cause } Betimes to bude zkoušet znovu, stále méně často.

## Files.

file-missing = takový soubor ani složka neexistuje
file-denied = přístup byl odepřen, nebo je disk jen pro čtení
file-disk-full = disk je plný
file-is-folder = je to složka
error-reading = Nelze číst { $path }: { $cause }.
error-writing = Nelze zapsat { $path }: { $cause }.
error-inside-profile = { $path } je databáze samotného profilu. Zvolte jiný soubor.
password-in-file = Není k dispozici klíčenka, heslo je proto uloženo v souboru { $path }, který můžete číst jen vy.

## The profile.

error-no-home = Chybí domovská složka, kam by šlo profil uložit. Zadejte složku volbou --data-dir.
store-disk-full = Disk je plný, změnu se proto nepodařilo uložit. Co bylo uloženo dříve, je v bezpečí.
store-unwritable = Do profilu nelze zapisovat: je jen pro čtení, nebo byl odepřen přístup.
store-busy = Profil drží zamčený jiný program. Zkuste to za chvíli znovu.
store-damaged = Databáze profilu je poškozená ({ $detail }). Zůstala beze změny. Obnovte zálohu příkazem „betimes restore“; vaše odběry jsou také ve složce „copies“ v profilu.
store-newer = Tato data zapsala novější verze Betimes (formát { $format }) a zůstala beze změny. Chcete-li je otevřít, aktualizujte Betimes.
store-not-a-backup = Tento soubor není záloha Betimes, nebo je poškozený. Nic se nezměnilo.
store-other = Profil se nepodařilo přečíst nebo zapsat: { $detail }

## Commands.

error-bad-address = Toto není webová adresa. Zkuste například example.org nebo https://example.org/feed.
error-request = Adresu { $url } se nepodařilo použít. { $cause }
error-no-feed-on-page = Toto je webová stránka a neodkazuje na žádný kanál.
error-already-subscribed = Tento kanál už odebíráte jako „{ $title }“.
error-no-such-feed = Textu „{ $text }“ neodpovídá žádný kanál.
error-ambiguous-feed = { $count ->
    [one] Textu „{ $text }“ odpovídá { $count } kanál, například { $titles }. Zadejte ID nebo delší část názvu.
    [few] Textu „{ $text }“ odpovídají { $count } kanály, například { $titles }. Zadejte ID nebo delší část názvu.
   *[other] Textu „{ $text }“ odpovídá { $count } kanálů, například { $titles }. Zadejte ID nebo delší část názvu.
}
error-no-such-article = Článek { $id } neexistuje.
error-no-such-rule = Pravidlo { $id } neexistuje.
error-empty-rule = Pravidlo potřebuje text, který má hledat.
error-no-such-farm = Tuto farmu nesledujete.
error-already-followed = Farmu { $name } už sledujete.
error-no-farm-lists-feed = Žádná z farem, které sledujete, tento kanál neuvádí.
error-farm-refuses = Farma { $name } nedovoluje kopírovat své archivy.
error-bad-archive = Soubor farmy není databáze článků, je poškozený, nebo překračuje limity. Nic se nezměnilo.
error-no-article-link = Tento článek nemá vlastní stránku.
error-no-main-text = Na stránce se nenašel text článku, zůstává proto text z kanálu.
error-bad-proxy = Adresa proxy serveru začíná na http://, https://, socks5:// nebo socks5h://.
error-password-in-proxy = Nastavení nikdy neobsahuje heslo. Proxy server, který ho vyžaduje, zadejte v proměnné prostředí ALL_PROXY.
error-listening = Nelze naslouchat na { $address }: { $detail }
error-opening-link = Odkaz se nepodařilo otevřít: { $detail }
error-link-refused = Otevírají se jen webové a e-mailové odkazy.

## Outside the window.

digest-title = Souhrn Betimes
digest-description = Nedávné články, jedna položka za každý zdroj a den.
more-from-source = { $count ->
    [one] { $count } další z tohoto zdroje
    [few] { $count } další z tohoto zdroje
   *[other] { $count } dalších z tohoto zdroje
}
notification-title = { $count ->
    [one] { $count } nový článek
    [few] { $count } nové články
   *[other] { $count } nových článků
}
failure-proxy-variable = Proměnná { $name } uvádí proxy server, který nelze použít, žádný požadavek se proto neodeslal. Přijímá http://, https://, socks5:// nebo socks5h:// malými písmeny; znaky jako # v hesle musí být v procentovém kódování.
failure-internal = Kontrolu přerušila chyba přímo v Betimes.
error-in-use = Poškozený profil je otevřen v jiné instanci Betimes, která by dál zapisovala do starého souboru. Zavřete její okno, ukončete „watch“ a „serve“ a obnovení zopakujte. Nic se nezměnilo.
error-restored = Právě byla obnovena záloha, tato změna se proto neprovedla.
failure-certificate-expired = Platnost certifikátu serveru vypršela.
failure-certificate-early = Certifikát serveru ještě není platný.
failure-certificate-name = Certifikát serveru je vystaven na jiný název.
failure-certificate-self-signed = Certifikát serveru je podepsaný sám sebou.
failure-certificate-issuer = Certifikát serveru vydala autorita, které tento počítač nedůvěřuje.
failure-challenge = Server místo kanálu posílá test proti robotům.
failure-status-portal = Tato síť vyžaduje, abyste se nejprve přihlásili na její stránce (511).
advice-forbidden = Buď je kanál jen pro členy, nebo web blokuje čtečky či vaši síť. Betimes se nevydává za prohlížeč, takže pomůže jen přihlášení nebo vydavatel.
advice-challenge = Projde jím jen prohlížeč. Vydavatel může adrese kanálu udělit výjimku ve firewallu webu.
advice-certificate-dates = Pokud má tento počítač správné datum, musí ho vydavatel vyměnit.
advice-certificate-trust = Pokud serveru důvěřujete, přidejte certifikát mezi systémové.
advice-moved = Kanál se možná přestěhoval. Když mu zadáte novou adresu, jeho články i označení zůstanou.
error-no-site = Tento kanál nikdy neuvedl svůj web, takže není kde hledat. Zadejte mu raději novou adresu.
error-same-address = Web stále uvádí adresu, kterou tento kanál už má.
