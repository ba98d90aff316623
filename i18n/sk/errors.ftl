## Why a request failed.

failure-unresolved = Názov { $host } sa nepodarilo nájsť.
failure-unreachable = Nepodarilo sa pripojiť k serveru { $host }.
failure-tls = Nepodarilo sa nadviazať zabezpečené spojenie.
failure-proxy = Proxy server sa nepodarilo použiť.
failure-timeout = Server neodpovedal včas.
failure-broken = Odpoveď bola neúplná alebo poškodená.
failure-status-login = Server žiada meno používateľa a heslo (401).
failure-status-forbidden = Server odmieta prístup (403).
failure-status-not-found = Server na tejto adrese nič nemá (404).
failure-status-gone = Server hlási, že obsah natrvalo zanikol (410).
failure-status-too-many = Server hlási, že dostáva priveľa požiadaviek (429).
failure-status-server = Server má vnútorný problém ({ $code }).
failure-status-other = Server poslal neočakávanú odpoveď ({ $code }).
failure-too-large = Odpoveď prekračuje limit { $limit }.
failure-too-many-redirects = Adresa presmerúva viac ako desaťkrát.
failure-bad-redirect = Adresa presmerúva na niečo, čo nie je webová adresa.
failure-private-address = Verejný web nesmie poslať Betimes na súkromnú adresu { $host }.
failure-host-held = Server { $host } požiadal o prestávku, ktorá sa skončí { $moment }.
failure-local = V tomto počítači sa nepodarilo zapísať pracovný súbor.
failure-empty = Odpoveď je prázdna.
failure-web-page = Odpoveďou je webová stránka, nie kanál.
failure-not-a-feed = Odpoveď nie je kanál RSS, Atom ani JSON.
failure-malformed = Kanál je taký poškodený, že sa nedá prečítať.
failure-too-deep = Kanál má viac ako 256 úrovní vnorenia.
failure-farm-web-page = Farma namiesto svojho zoznamu poslala webovú stránku.
failure-farm-not-a-list = Odpoveď farmy nie je zoznam kanálov.
failure-farm-huge = Zoznam farmy je priveľký.
failure-farm-empty = Farma neponúka žiadne kanály.

## Why a farm is not being asked now.

farm-reason-interval = Farma sa kontroluje najviac raz za 2 hodiny.
farm-reason-gone = Farma hlási, že jej zoznam natrvalo zanikol.
farm-reason-error = { $cause } Betimes to bude skúšať znova, čoraz zriedkavejšie.

## Files.

file-missing = taký súbor ani priečinok neexistuje
file-denied = prístup je odmietnutý alebo je disk len na čítanie
file-disk-full = disk je plný
file-is-folder = je to priečinok
error-reading = Nedá sa čítať { $path }: { $cause }.
error-writing = Nedá sa zapísať { $path }: { $cause }.
error-inside-profile = { $path } je databáza samotného profilu. Vyberte iný súbor.
password-in-file = Kľúčenka nie je dostupná, preto je heslo uložené v súbore { $path }, ktorý môžete čítať iba vy.

## The profile.

error-no-home = Chýba domovský priečinok, do ktorého by sa profil uložil. Zadajte priečinok voľbou --data-dir.
store-disk-full = Disk je plný, preto sa zmenu nepodarilo uložiť. Skôr uložené údaje sú v bezpečí.
store-unwritable = Do profilu sa nedá zapisovať: je len na čítanie alebo je prístup odmietnutý.
store-busy = Profil je uzamknutý iným programom. Skúste to o chvíľu znova.
store-damaged = Databáza profilu je poškodená ({ $detail }). Zostala bez zmeny. Obnovte zálohu príkazom „betimes restore“; vaše odbery sú aj v priečinku „copies“ v profile.
store-newer = Tieto údaje zapísala novšia verzia aplikácie Betimes (formát { $format }) a zostali bez zmeny. Ak ich chcete otvoriť, aktualizujte Betimes.
store-not-a-backup = Tento súbor nie je záloha aplikácie Betimes alebo je poškodený. Nič sa nezmenilo.
store-other = Profil sa nepodarilo prečítať alebo zapísať: { $detail }

## Commands.

error-bad-address = Toto nie je webová adresa. Skúste napríklad example.org alebo https://example.org/feed.
error-request = Adresu { $url } sa nepodarilo použiť. { $cause }
error-no-feed-on-page = Toto je webová stránka a neodkazuje na žiadny kanál.
error-already-subscribed = Tento kanál už odoberáte pod názvom „{ $title }“.
error-no-such-feed = Výrazu „{ $text }“ nezodpovedá žiadny kanál.
error-ambiguous-feed = { $count ->
    [one] Výrazu „{ $text }“ zodpovedá { $count } kanál, napríklad { $titles }. Zadajte ID alebo dlhšiu časť názvu.
    [few] Výrazu „{ $text }“ zodpovedajú { $count } kanály, napríklad { $titles }. Zadajte ID alebo dlhšiu časť názvu.
   *[other] Výrazu „{ $text }“ zodpovedá { $count } kanálov, napríklad { $titles }. Zadajte ID alebo dlhšiu časť názvu.
}
error-no-such-article = Článok { $id } neexistuje.
error-no-such-rule = Pravidlo { $id } neexistuje.
error-empty-rule = Pravidlo potrebuje text, ktorý má hľadať.
error-no-such-farm = Túto farmu nesledujete.
error-already-followed = Farmu { $name } už sledujete.
error-no-farm-lists-feed = Tento kanál neponúka žiadna z fariem, ktoré sledujete.
error-farm-refuses = Farma { $name } nepovoľuje kopírovanie svojich archívov.
error-bad-archive = Súbor farmy nie je databáza článkov, je poškodený alebo prekračuje limity. Nič sa nezmenilo.
error-no-article-link = Tento článok nemá vlastnú stránku.
error-no-main-text = Na stránke sa nenašiel text článku, preto zostáva text z kanála.
error-bad-proxy = Adresa proxy servera sa začína na http://, https://, socks5:// alebo socks5h://.
error-password-in-proxy = Nastavenia nikdy neobsahujú heslo. Proxy server, ktorý ho vyžaduje, zadajte v premennej prostredia ALL_PROXY.
error-listening = Nedá sa počúvať na adrese { $address }: { $detail }
error-opening-link = Odkaz sa nepodarilo otvoriť: { $detail }
error-link-refused = Otvárajú sa iba webové a e-mailové odkazy.

## Outside the window.

digest-title = Súhrn Betimes
digest-description = Nedávne články, jedna položka za každý zdroj a deň.
more-from-source = { $count ->
    [one] { $count } ďalší z tohto zdroja
    [few] { $count } ďalšie z tohto zdroja
   *[other] { $count } ďalších z tohto zdroja
}
notification-title = { $count ->
    [one] { $count } nový článok
    [few] { $count } nové články
   *[other] { $count } nových článkov
}
failure-proxy-variable = Premenná { $name } uvádza proxy server, ktorý sa nedá použiť, preto sa požiadavka neodoslala. Prijíma http://, https://, socks5:// alebo socks5h:// malými písmenami, pričom znaky ako # v hesle musia byť kódované percentami.
failure-internal = Kontrolu prerušila chyba v samotnej aplikácii Betimes.
error-in-use = Poškodený profil má otvorený iný Betimes, ktorý by ďalej zapisoval do starého súboru. Zavrite jeho okno, zastavte „watch“ a „serve“ a obnovu zopakujte. Nič sa nezmenilo.
error-restored = Práve bola obnovená záloha, preto sa táto zmena nevykonala.
failure-certificate-expired = Certifikátu servera vypršala platnosť.
failure-certificate-early = Certifikát servera ešte nie je platný.
failure-certificate-name = Certifikát servera je vydaný na iné meno.
failure-certificate-self-signed = Certifikát servera je podpísaný sám sebou.
failure-certificate-issuer = Certifikát servera vydala autorita, ktorej tento počítač nedôveruje.
failure-challenge = Server namiesto kanála odpovedá testom proti robotom.
failure-status-portal = Táto sieť vyžaduje, aby ste sa najprv prihlásili na jej stránke (511).
advice-forbidden = Kanál je buď len pre členov, alebo web blokuje čítačky či vašu sieť. Betimes sa nevydáva za prehliadač, takže pomôže len prihlásenie alebo vydavateľ.
advice-challenge = Prejde ním iba prehliadač. Vydavateľ môže adresu kanála vo firewalle webu vyňať.
advice-certificate-dates = Ak je dátum v tomto počítači správny, musí ho vymeniť vydavateľ.
advice-certificate-trust = Ak serveru dôverujete, pridajte certifikát medzi systémové.
advice-moved = Kanál sa možno presunul. Keď mu dáte novú adresu, jeho články aj označenia zostanú.
error-no-site = Tento kanál nikdy neuviedol svoj web, takže nie je kde hľadať. Zadajte mu novú adresu.
error-same-address = Web stále uvádza adresu, ktorú tento kanál má.
