account-kind-greader = Google Reader API
account-kind-miniflux = Miniflux API
account-fault-no-api = Na této adrese se nenašlo API Miniflux, FreshRSS ani Google Reader. Použijte adresu, na které server otevíráte v prohlížeči.
account-fault-redirected = Tato adresa přesměrovává na { $address } a heslo se po přesměrování nikdy neposílá. Pokud je server tam, přihlaste se na oné adrese.
account-fault-displaced = API na adrese účtu neodpovědělo, jak se stává, když se server za proxy restartuje. Pokud se server přestěhoval, přihlaste se znovu na jeho nové adrese.
account-fault-now-redirected = Adresa účtu přesměrovala na { $address }, jak to může dočasně dělat proxy nebo přihlašovací stránka. Pokud se tam server přestěhoval, přihlaste se znovu na této adrese.
account-fault-api-off = API serveru je vypnuté. Ve FreshRSS musí správce v nastavení přihlašování povolit přístup k API („Allow API access“).
account-fault-login = Server odmítl uživatelské jméno nebo heslo.
account-fault-login-miniflux = Miniflux odmítl uživatelské jméno nebo heslo. Jeho vlastní API přijímá vaše webové heslo nebo klíč API, který funguje i tam, kde webový server zahazuje hlavičku Authorization. Jeho Google Reader API má jiné heslo a je vypnuté, dokud ho nenastavíte v Settings, Integrations.
account-fault-login-freshrss = FreshRSS odmítl uživatelské jméno nebo heslo. Chce heslo API z vašeho tamního profilu, ne webové heslo.
account-fault-login-changed = Server už heslo nepřijímá: bylo změněno, API bylo vypnuto, nebo byl server přeinstalován. Vaše označení tu počkají, než se znovu přihlásíte.
account-fault-header = Přihlášení funguje, ale předřazený webový server zahazuje hlavičku Authorization, takže všechny ostatní požadavky jsou odmítnuty. V Apachi ji předá „CGIPassAuth On“.
account-fault-keyring-locked = Heslo účtu je v zamčené klíčence.
account-fault-no-keyring = Klíčenka s heslem účtu není dostupná, jak to bývá pod cronem nebo přes ssh.
account-fault-not-stored = Heslo účtu není v tomto počítači uloženo.
account-fault-garbled = Odpověď serveru neodpovídá jeho API.
account-fault-intercepted = Místo serveru odpovědělo něco před ním, třeba proxy nebo přihlašovací stránka (HTTP { $status }). Pokud to potrvá, povolte tam požadavky na API a zkontrolujte heslo.
account-fault-change-not-stored = Server změnu přijal, ale neukazuje ji. Jeho databáze je možná plná nebo jen pro čtení.
account-fault-stars-out-of-reach = Zrušení odběru by na serveru smazalo články s hvězdičkou, které se předtím nepodařilo stáhnout. Pokud FreshRSS kanál skrývá, znovu ho tam zobrazte.
account-fault-refused = Server požadavek odmítl bez udání důvodu (HTTP { $status }).
account-fault-refused-saying = Server požadavek odmítl: „{ $words }“
sync-wait-unfinished = Poslední synchronizace nebyla dokončena.
sync-wait-unsent = Na odeslání čekají změny.
sync-wait-interval = Když čtete, synchronizuje se každých 15 minut a také krátce poté, co něco označíte.
sync-wait-away = Jste pryč a synchronizace čeká na váš návrat.
sync-wait-paused = Pozastavili jste všechny kontroly.
sync-wait-held = Server požádal o přestávku ve všech požadavcích.
sync-wait-trouble = Poslední synchronizace selhala. { $cause }
sync-next = Další synchronizace bude { $moment }. { $reason }
sync-due = Synchronizace je právě na řadě. { $reason }
sync-stopped = Žádná synchronizace není naplánována. { $reason }
sync-progress = Synchronizace: { $done } z { $total }
sync-done = Synchronizováno. Nové články: { $new }. Odeslaná označení: { $sent }, přijatá: { $taken }.
sync-done-in-part = Ne vše je synchronizováno. Nové články: { $new }. Odeslaná označení: { $sent }, přijatá: { $taken }.
sync-reinstalled = Server byl zřejmě přeinstalován, vyprázdněn nebo obnoven ze zálohy. Jeho články se znovu spárovaly s vašimi a vaše označení dostane znovu. Všechny zdejší články i hvězdičky zůstávají.
sync-lost-feeds = { $count ->
    [one] Jeden kanál, který už nemá, se kontroluje odsud, dokud ho nepřesunete zpět.
    [few] { $count } kanály, které už nemá, se kontrolují odsud, dokud je nepřesunete zpět.
   *[other] { $count } kanálů, které už nemá, se kontroluje odsud, dokud je nepřesunete zpět.
}
sync-marks-refused =
    { $count ->
        [one] Server odmítl nebo neuložil jedno označení. Zůstává zde a odešle se později znovu.
        [few] Server odmítl nebo neuložil { $count } označení. Zůstávají zde a odešlou se později znovu.
       *[other] Server odmítl nebo neuložil { $count } označení. Zůstávají zde a odešlou se později znovu.
    }
sync-rejected = Kanál „{ $title }“ se na serveru nepodařilo přidat nebo změnit. { $cause }
sync-not-subscribed = Kanál „{ $title }“ se na serveru nepodařilo přidat. { $cause }
sync-not-unsubscribed = Odběr kanálu „{ $title }“ se na serveru nepodařilo zrušit. { $cause }
sync-not-renamed = Kanál „{ $title }“ se na serveru nepodařilo přejmenovat. { $cause }
sync-not-filed = Kanál „{ $title }“ se na serveru nepodařilo přesunout do jeho složky. { $cause }
sync-taken-back = Po třech pokusech byla změna zde vrácena.
sync-more-rejected = Další odmítnuté kanály: { $count }.
sync-feeds-removed = Kanály, které už na serveru nejsou, a proto byly odebrány i zde: { $titles }. Články s hvězdičkou zůstávají.
sync-feeds-kept = Kanály, které už na serveru nejsou a nyní se kontrolují odsud: { $titles }. Můžete jejich odběr zrušit i zde, nebo je přesunout zpět.
sync-marks-given-way = Označení, která se neodeslala, protože mohla dorazit už dříve a poté být změněna na jiném zařízení: { $count }. Platí označení ze serveru.
sync-folder-respelled = Server má štítek „{ $folder }“, proto se tam složka jmenuje „{ $name }“.
stars-in-question =
    { $count ->
        [one] Jeden článek, který tu má hvězdičku, ji na serveru nemá. Odebrali jste ji na jiném zařízení? Zůstane zde, dokud se nerozhodnete.
        [few] { $count } články, které tu mají hvězdičku, ji na serveru nemají. Odebrali jste je na jiném zařízení, nebo byl server obnoven ze zálohy? Hvězdičky zůstanou zde, dokud se nerozhodnete.
       *[other] { $count } článků, které tu mají hvězdičku, ji na serveru nemá. Odebrali jste je na jiném zařízení, nebo byl server obnoven ze zálohy? Hvězdičky zůstanou zde, dokud se nerozhodnete.
    }
stars-and-more = a další ({ $count })
stars-keep = Ponechat a znovu odeslat
stars-remove = Odebrat i zde
stars-kept = Ponechané hvězdičky: { $count }.
stars-removed = Odebrané hvězdičky: { $count }.
stars-only-here =
    { $count ->
        [one] Jeden článek s hvězdičkou na serveru není, takže ho vaše ostatní zařízení nedostanou. Zůstává zde.
        [few] { $count } články s hvězdičkou na serveru nejsou, takže je vaše ostatní zařízení nedostanou. Zůstávají zde.
       *[other] { $count } článků s hvězdičkou na serveru není, takže je vaše ostatní zařízení nedostanou. Zůstávají zde.
    }
unsubscribing-on-server = Příští synchronizace stáhne hvězdičky ze serveru { $account } a zruší odběr i tam. Server a vaše ostatní zařízení pak o tyto články s hvězdičkou přijdou.
account-about = { $count ->
    [one] { $user } na { $address } · { $kind } · jeden kanál
    [few] { $user } na { $address } · { $kind } · { $count } kanály
   *[other] { $user } na { $address } · { $kind } · { $count } kanálů
}
account-unsent = { $count ->
    [one] Označení jednoho článku čekají na odeslání.
    [few] Označení { $count } článků čekají na odeslání.
   *[other] Označení { $count } článků čekají na odeslání.
}
account-unsent-refused = { $unsent } Serverem dosud odmítnuto: { $refused }.
account-unsent-hidden = Články, jejichž označení čekají, až server znovu zobrazí jejich skrytý kanál: { $count }.
account-duplicates = { $count ->
    [one] Jeden z vašich kanálů je i na serveru. Jeho články teď chodí odtamtud. Sloučením se vaše označení začnou sdílet a zachovají se z obou stran.
    [few] { $count } z vašich kanálů jsou i na serveru. Jejich články teď chodí odtamtud. Sloučením se vaše označení začnou sdílet a zachovají se z obou stran.
   *[other] { $count } z vašich kanálů je i na serveru. Jejich články teď chodí odtamtud. Sloučením se vaše označení začnou sdílet a zachovají se z obou stran.
}
account-merged = { $count ->
    [one] Sloučen jeden kanál.
    [few] Sloučeny { $count } kanály.
   *[other] Sloučeno { $count } kanálů.
}
account-moved = { $count ->
    [one] Do účtu byl přesunut jeden kanál.
    [few] Do účtu byly přesunuty { $count } kanály.
   *[other] Do účtu bylo přesunuto { $count } kanálů.
}
account-removed = Účet „{ $name }“ byl odebrán. Na jeho serveru se nic nezměnilo.
account-feeds-kept = { $count ->
    [one] Jeho jediný kanál se teď kontroluje odsud.
    [few] Jeho { $count } kanály se teď kontrolují odsud.
   *[other] Jeho { $count } kanálů se teď kontroluje odsud.
}
account-feeds-removed = { $count ->
    [one] Jeho jediný kanál byl odsud odebrán, články s hvězdičkou zůstávají.
    [few] Jeho { $count } kanály byly odsud odebrány, články s hvězdičkou zůstávají.
   *[other] Jeho { $count } kanálů bylo odsud odebráno, články s hvězdičkou zůstávají.
}
account-never-sent = { $count ->
    [one] Označení jednoho článku se na server nikdy nedostala.
    [few] Označení { $count } článků se na server nikdy nedostala.
   *[other] Označení { $count } článků se na server nikdy nedostala.
}
account-signing-in = Přihlašování…
server-untold = Tento kanál kontroluje { $account }, ne Betimes. Server nesděluje, kdy to dělá ani zda úspěšně.
server-planned = Tento kanál kontroluje { $account }, ne Betimes.
server-queued = Tento kanál kontroluje { $account } a má ho ve frontě. Tu server ve výchozím nastavení zpracovává jednou za hodinu.
server-failing = { $count ->
    [one] Poslední kontrola na serveru { $account } selhala. Po třech selháních server s kontrolami přestane.
    [few] Poslední { $count } kontroly na serveru { $account } selhaly. Po třech selháních server s kontrolami přestane.
   *[other] Posledních { $count } kontrol na serveru { $account } selhalo. Po třech selháních server s kontrolami přestane.
}
server-stopped = Server { $account } přestal tento kanál po { $count } selháních v řadě kontrolovat a nezačne, dokud o to nebude znovu požádán.
server-disabled = Tento kanál je na serveru { $account } vypnutý, takže se nekontroluje.
server-joining = Tento kanál se při příští synchronizaci předá serveru { $account }.
server-hidden = { $account } tento kanál stále má, ale skrývá ho před jinými programy. Nové články nechodí a vaše označení čekají zde, dokud se znovu nezobrazí.
server-duplicate = Tento kanál má i { $account }, takže jeho články chodí odtamtud. Vaše označení zůstanou zde, dokud oba nesloučíte.
server-sync = Jeho články sem dorazí při synchronizaci účtu { $account }. { $reason }
server-last-check = Poslední kontrola byla { $moment }.
server-next-check = Další kontrola bude nejdříve { $moment }.
server-error = Hlásí: „{ $words }“
label-server = kontroluje { $account }
label-server-queued = ve frontě serveru
label-server-failing = na serveru selhává
label-server-stopped = zastaven serverem
label-server-disabled = na serveru vypnutý
label-server-joining = přesouvá se na server
label-server-hidden = na serveru skrytý
label-server-duplicate = také na serveru
label-server-cut-off = bez synchronizace
attention-server-stopped = Server přestal tento kanál kontrolovat.
error-no-such-account = Účet „{ $text }“ neexistuje.
error-ambiguous-account = Možností je více: { $names }.
error-account-name-taken = Název „{ $name }“ už má jiný účet nebo složka.
error-served = Kanál „{ $title }“ kontroluje { $account }, ne Betimes. Změňte to na serveru, nebo kanál nejprve nechte kontrolovat odsud.
error-login-stays-here = Kanál „{ $title }“ má přihlašovací údaje, které Betimes serveru nepředává. Přidejte ho na stránkách serveru, nebo ho nechte zde.
cli-count-served = { $count } má na starosti server
cli-account-added = Přihlášeno k serveru { $name } (účet { $id }, { $kind }).
cli-no-accounts = Nemáte žádný účet. Přidáte ho příkazem „betimes account add URL --user JMÉNO“.
cli-sync-feeds = Přidané kanály: { $count }.
cli-merge-hint = Provede to „betimes account merge“.
cli-stars-hint = Vypíše je „betimes account stars“. S --keep je odešle znovu, s --remove je odebere i zde.
cli-no-stars-in-question = Na vaše rozhodnutí nečekají žádné hvězdičky.
cli-password-hint = Heslo zadáte příkazem „betimes account add“ se stejnou adresou a uživatelem.
cli-why-server-stopped = „betimes refresh { $id }“ požádá server znovu a „betimes account release { $id }“ začne kanál kontrolovat odsud.
command-accounts = Účty…
command-sign-in = Synchronizace s Miniflux či FreshRSS…
accounts-heading = Účty
accounts-about = S účtem na serveru Miniflux, FreshRSS nebo podobném máte na všech zařízeních stejné kanály, přečtené články i hvězdičky a kanály kontroluje jen server.
accounts-add = Přidat účet…
accounts-syncing = Synchronizuje se…
accounts-merge = Sloučit
accounts-sign-in-again = Znovu se přihlásit…
accounts-move-all = Přesunout tam mé kanály…
accounts-move-question = { $count ->
    [one] Jeden kanál se kontroluje odsud. Nově ho bude kontrolovat server a dostane jeho označení.
    [few] { $count } kanály se kontrolují odsud. Server je přidá, jeden za sekundu, a dostane jejich označení. Ty, které nedokáže stáhnout, zůstanou zde.
   *[other] { $count } kanálů se kontroluje odsud. Server je přidá, jeden za sekundu, a dostane jejich označení. Ty, které nedokáže stáhnout, zůstanou zde.
}
accounts-remove = Odebrat…
accounts-remove-question = Odebráním účtu se na jeho serveru nic nezmění a vaše články s hvězdičkou zůstanou. Co se má stát s jeho kanály?
accounts-keep-feeds = Ponechat je zde
accounts-drop-feeds = Odebrat je také
sign-in-heading = Přihlášení k synchronizačnímu serveru
sign-in-address = Adresa serveru
sign-in-password-hint = Pro Miniflux vaše heslo nebo klíč API. Pro FreshRSS heslo API z vašeho profilu.
sign-in-name = Název v postranním panelu
sign-in-name-hint = Název serveru
sign-in-submit = Přihlásit se
checked-by = Kontroluje
checked-by-here = Tento počítač
add-on-server = Kanál stahuje server, takže ho budete mít na všech zařízeních.
status-not-syncing = { $name } se nesynchronizuje
status-reinstalled = Server { $name } začal od nuly
status-lost-stars = Server { $name } přišel o hvězdičky
status-duplicates = Některé vaše kanály má i { $name }
why-server-stopped = Server sám znovu nezačne.
why-ask-server = Požádat ho znovu
why-poll-here = Kontrolovat odsud
why-needs-sign-in = Účet potřebuje vaše heslo.
why-lost = Server vašeho účtu o tento kanál přišel, proto se kontroluje odsud.
why-apart = Tento kanál necháváte kontrolovat odsud, jeho označení se proto nesynchronizují.
why-hand-over = Předat serveru
welcome-move-in = Přejít ze čtečky { $reader }…
import-submit = Importovat
import-only-articles = Tento soubor obsahuje jen články. Ty z kanálů, které nemáte, se uloží pod „S hvězdičkou“ bez přidání odběru.
import-all-read = Začít se vším přečteným
import-unpacking = Importuje se…
export-starred = Články s hvězdičkou, pro jiné čtečky (JSON)
export-starred-heading = Exportovat články s hvězdičkou
