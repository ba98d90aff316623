account-kind-greader = API Google Reader
account-kind-miniflux = API Minifluxu
account-fault-no-api = Na tejto adrese sa nenašlo API Minifluxu, FreshRSS ani Google Readera. Použite adresu, na ktorej server otvárate v prehliadači.
account-fault-redirected = Táto adresa presmerúva na { $address } a heslo presmerovanie nikdy nenasleduje. Ak je server tam, prihláste sa na tej adrese.
account-fault-displaced = API na adrese účtu neodpovedalo, ako sa stáva, keď sa server za proxy reštartuje. Ak sa server presťahoval, prihláste sa znova na jeho novej adrese.
account-fault-now-redirected = Adresa účtu presmerovala na { $address }, ako to môže dočasne robiť proxy alebo prihlasovacia stránka. Ak sa tam server presťahoval, prihláste sa znova na tejto adrese.
account-fault-api-off = API servera je vypnuté. Vo FreshRSS ho správca povolí v nastaveniach overovania (Allow API access).
account-fault-login = Server odmietol meno alebo heslo.
account-fault-login-miniflux = Miniflux odmietol meno alebo heslo. Jeho vlastné API prijíma vaše webové heslo alebo kľúč API, ktorý funguje, aj keď webový server zahadzuje hlavičku Authorization. Jeho API Google Reader má iné heslo a je vypnuté, kým ho nenastavíte v časti Settings, Integrations.
account-fault-login-freshrss = FreshRSS odmietol meno alebo heslo. Chce heslo API z vášho profilu, nie webové heslo.
account-fault-login-changed = Server už heslo neprijíma: zmenilo sa, API bolo vypnuté alebo bol server preinštalovaný. Vaše označenia tu počkajú, kým sa znova neprihlásite.
account-fault-header = Prihlásenie funguje, ale predradený webový server zahadzuje hlavičku Authorization, takže každá ďalšia požiadavka je odmietnutá. V Apachi ju prepustí „CGIPassAuth On“.
account-fault-keyring-locked = Heslo účtu je v zamknutej kľúčenke.
account-fault-no-keyring = Kľúčenka s heslom účtu nie je dostupná, ako to býva pod cronom alebo cez ssh.
account-fault-not-stored = Heslo účtu nie je v tomto počítači uložené.
account-fault-garbled = Odpoveď servera nie je taká, akú má jeho API dávať.
account-fault-intercepted = Namiesto servera odpovedalo niečo pred ním, napríklad proxy alebo prihlasovacia stránka (HTTP { $status }). Ak to potrvá, povoľte tam požiadavky na API a skontrolujte heslo.
account-fault-change-not-stored = Server zmenu prijal, ale neukazuje ju. Jeho databáza je možno plná alebo len na čítanie.
account-fault-stars-out-of-reach = Zrušenie odberu by na serveri zmazalo články s hviezdičkou, ktoré sa predtým nepodarilo stiahnuť. Ak FreshRSS kanál skrýva, znova ho tam zobrazte.
account-fault-refused = Server odmietol a neuviedol príčinu (HTTP { $status }).
account-fault-refused-saying = Server odmietol: „{ $words }“
sync-wait-unfinished = Posledná synchronizácia nedobehla do konca.
sync-wait-unsent = Na odoslanie čakajú zmeny.
sync-wait-interval = Kým čítate, server sa oslovuje každých 15 minút a krátko po každom označení.
sync-wait-away = Nie ste pri aplikácii a synchronizácia čaká na váš návrat.
sync-wait-paused = Všetky kontroly máte pozastavené.
sync-wait-held = Server požiadal o prestávku vo všetkých požiadavkách.
sync-wait-trouble = Posledná synchronizácia zlyhala. { $cause }
sync-next = Ďalšia synchronizácia bude { $moment }. { $reason }
sync-due = Synchronizácia je práve na rade. { $reason }
sync-stopped = Žiadna synchronizácia nie je naplánovaná. { $reason }
sync-progress = Synchronizácia: { $done } z { $total }
sync-done = Zosynchronizované. Nové články: { $new }. Odoslané označenia: { $sent }, prijaté: { $taken }.
sync-done-in-part = Nie všetko je zosynchronizované. Nové články: { $new }. Odoslané označenia: { $sent }, prijaté: { $taken }.
sync-reinstalled = Server bol zrejme preinštalovaný, vyprázdnený alebo obnovený zo zálohy. Jeho články sa spárovali s vašimi nanovo a vaše označenia dostane znova. Všetky tunajšie články a hviezdičky zostávajú.
sync-lost-feeds =
    { $count ->
        [one] Jeden kanál, ktorý už nemá, sa kontroluje odtiaľto, kým ho nepresuniete späť.
        [few] { $count } kanály, ktoré už nemá, sa kontrolujú odtiaľto, kým ich nepresuniete späť.
       *[other] { $count } kanálov, ktoré už nemá, sa kontroluje odtiaľto, kým ich nepresuniete späť.
    }
sync-marks-refused =
    { $count ->
        [one] Server odmietol alebo neuložil jedno označenie. Zostáva tu a odošle sa znova neskôr.
        [few] Server odmietol alebo neuložil { $count } označenia. Zostávajú tu a odošlú sa znova neskôr.
       *[other] Server odmietol alebo neuložil { $count } označení. Zostávajú tu a odošlú sa znova neskôr.
    }
sync-rejected = Kanál „{ $title }“ sa na serveri nepodarilo pridať alebo zmeniť. { $cause }
sync-not-subscribed = Kanál „{ $title }“ sa na serveri nepodarilo pridať. { $cause }
sync-not-unsubscribed = Odber kanála „{ $title }“ sa na serveri nepodarilo zrušiť. { $cause }
sync-not-renamed = Kanál „{ $title }“ sa na serveri nepodarilo premenovať. { $cause }
sync-not-filed = Kanál „{ $title }“ sa na serveri nepodarilo presunúť do jeho priečinka. { $cause }
sync-taken-back = Po troch pokusoch sa zmena tu vrátila späť.
sync-more-rejected = Ďalšie odmietnuté kanály: { $count }.
sync-feeds-removed = Kanály, ktoré už na serveri nie sú, a preto sa odstránili aj tu: { $titles }. Články s hviezdičkou zostávajú.
sync-feeds-kept = Kanály, ktoré už na serveri nie sú a teraz sa kontrolujú odtiaľto: { $titles }. Ich odber môžete zrušiť aj tu, alebo ich presunúť späť.
sync-marks-given-way = Označenia, ktoré sa neodoslali, lebo mohli doraziť už skôr a potom sa zmeniť na inom zariadení: { $count }. Platia označenia zo servera.
sync-folder-respelled = Server má štítok „{ $folder }“, preto sa tam priečinok volá „{ $name }“.
stars-in-question =
    { $count ->
        [one] Jeden článok, ktorý tu má hviezdičku, ju na serveri nemá. Odobrali ste ju na inom zariadení? Zostane tu, kým sa nerozhodnete.
        [few] { $count } články, ktoré tu majú hviezdičku, ju na serveri nemajú. Odobrali ste ich na inom zariadení, alebo bol server obnovený zo zálohy? Hviezdičky zostanú tu, kým sa nerozhodnete.
       *[other] { $count } článkov, ktoré tu majú hviezdičku, ju na serveri nemá. Odobrali ste ich na inom zariadení, alebo bol server obnovený zo zálohy? Hviezdičky zostanú tu, kým sa nerozhodnete.
    }
stars-and-more = a ďalšie ({ $count })
stars-keep = Ponechať a znova odoslať
stars-remove = Odobrať aj tu
stars-kept = Ponechané hviezdičky: { $count }.
stars-removed = Odobrané hviezdičky: { $count }.
stars-only-here =
    { $count ->
        [one] Jeden článok s hviezdičkou na serveri nie je, takže ho vaše ostatné zariadenia nedostanú. Zostáva tu.
        [few] { $count } články s hviezdičkou na serveri nie sú, takže ich vaše ostatné zariadenia nedostanú. Zostávajú tu.
       *[other] { $count } článkov s hviezdičkou na serveri nie je, takže ich vaše ostatné zariadenia nedostanú. Zostávajú tu.
    }
unsubscribing-on-server = Najbližšia synchronizácia stiahne hviezdičky zo servera { $account } a zruší odber aj tam. Server a vaše ostatné zariadenia potom o tieto články s hviezdičkou prídu.
account-about =
    { $count ->
        [one] { $user } na { $address } · { $kind } · jeden kanál
        [few] { $user } na { $address } · { $kind } · { $count } kanály
       *[other] { $user } na { $address } · { $kind } · { $count } kanálov
    }
account-unsent =
    { $count ->
        [one] Na odoslanie čakajú označenia jedného článku.
        [few] Na odoslanie čakajú označenia { $count } článkov.
       *[other] Na odoslanie čakajú označenia { $count } článkov.
    }
account-unsent-refused = { $unsent } Server ich doteraz odmietol: { $refused }.
account-unsent-hidden = Články, ktorých označenia čakajú, kým server znova zobrazí ich skrytý kanál: { $count }.
account-duplicates =
    { $count ->
        [one] Jeden z vašich kanálov je aj na serveri. Jeho články teraz prichádzajú odtiaľ a zlúčením sa vaše označenia zdieľajú, pričom zostanú z oboch strán.
        [few] { $count } z vašich kanálov sú aj na serveri. Ich články teraz prichádzajú odtiaľ a zlúčením sa vaše označenia zdieľajú, pričom zostanú z oboch strán.
       *[other] { $count } z vašich kanálov je aj na serveri. Ich články teraz prichádzajú odtiaľ a zlúčením sa vaše označenia zdieľajú, pričom zostanú z oboch strán.
    }
account-merged =
    { $count ->
        [one] Zlúčil sa jeden kanál.
        [few] Zlúčili sa { $count } kanály.
       *[other] Zlúčilo sa { $count } kanálov.
    }
account-moved =
    { $count ->
        [one] Do účtu sa presunul jeden kanál.
        [few] Do účtu sa presunuli { $count } kanály.
       *[other] Do účtu sa presunulo { $count } kanálov.
    }
account-removed = Účet „{ $name }“ bol odstránený. Na jeho serveri sa nič nezmenilo.
account-feeds-kept =
    { $count ->
        [one] Jeho jediný kanál sa teraz kontroluje odtiaľto.
        [few] Jeho { $count } kanály sa teraz kontrolujú odtiaľto.
       *[other] Jeho { $count } kanálov sa teraz kontroluje odtiaľto.
    }
account-feeds-removed =
    { $count ->
        [one] Jeho jediný kanál odtiaľto zmizol, články s hviezdičkou zostávajú.
        [few] Jeho { $count } kanály odtiaľto zmizli, články s hviezdičkou zostávajú.
       *[other] Jeho { $count } kanálov odtiaľto zmizlo, články s hviezdičkou zostávajú.
    }
account-never-sent =
    { $count ->
        [one] Označenia jedného článku sa na server nedostali.
        [few] Označenia { $count } článkov sa na server nedostali.
       *[other] Označenia { $count } článkov sa na server nedostali.
    }
account-signing-in = Prihlasuje sa…
server-untold = Tento kanál kontroluje { $account }, nie Betimes. Server neprezrádza, kedy to robí, ani či sa mu to darí.
server-planned = Tento kanál kontroluje { $account }, nie Betimes.
server-queued = Tento kanál kontroluje { $account } a má ho v poradovníku. Ten server predvolene spracúva raz za hodinu.
server-failing =
    { $count ->
        [one] Posledná kontrola, ktorú robil { $account }, zlyhala. Po troch zlyhaniach server prestane.
        [few] Posledné { $count } kontroly, ktoré robil { $account }, zlyhali. Po troch zlyhaniach server prestane.
       *[other] Posledných { $count } kontrol, ktoré robil { $account }, zlyhalo. Po troch zlyhaniach server prestane.
    }
server-stopped = { $account } prestal tento kanál kontrolovať po { $count } zlyhaniach za sebou a nezačne, kým ho o to nepožiadate.
server-disabled = Tento kanál je v účte { $account } vypnutý, takže ho server nekontroluje.
server-joining = Tento kanál sa pri ďalšej synchronizácii odovzdá účtu { $account }.
server-hidden = { $account } tento kanál stále má, ale skrýva ho pred inými programami. Nové články neprichádzajú a vaše označenia čakajú tu, kým sa znova nezobrazí.
server-duplicate = Tento kanál má aj { $account }, a tak jeho články prichádzajú odtiaľ. Vaše označenia zostanú tu, kým oba nezlúčite.
server-sync = Jeho články sem prídu pri synchronizácii účtu { $account }. { $reason }
server-last-check = Naposledy ho kontroloval { $moment }.
server-next-check = Ďalšia kontrola bude najskôr { $moment }.
server-error = Uvádza: „{ $words }“
label-server = kontroluje { $account }
label-server-queued = v poradovníku servera
label-server-failing = zlyháva na serveri
label-server-stopped = server prestal
label-server-disabled = vypnutý na serveri
label-server-joining = presúva sa na server
label-server-hidden = skrytý na serveri
label-server-duplicate = aj na serveri
label-server-cut-off = nesynchronizuje sa
attention-server-stopped = Server prestal tento kanál kontrolovať.
error-no-such-account = Účet „{ $text }“ neexistuje.
error-ambiguous-account = Vyhovuje viac účtov: { $names }.
error-account-name-taken = Iný účet alebo priečinok sa už volá „{ $name }“.
error-served = Kanál „{ $title }“ kontroluje { $account }, nie Betimes. Zmeňte to na serveri alebo ho najprv dajte kontrolovať odtiaľto.
error-login-stays-here = Kanál „{ $title }“ má prihlásenie, ktoré Betimes serveru neodovzdáva. Pridajte ho na stránkach servera alebo si ho nechajte tu.
cli-count-served = { $count } v starostlivosti servera
cli-account-added = Prihlásené do účtu { $name } (účet { $id }, { $kind }).
cli-no-accounts = Nemáte žiadny účet. Pridá ho „betimes account add URL --user MENO“.
cli-sync-feeds = Pridané kanály: { $count }.
cli-merge-hint = Urobí to „betimes account merge“.
cli-stars-hint = Vypíše ich „betimes account stars“. S --keep ich odošle znova, s --remove ich odoberie aj tu.
cli-no-stars-in-question = Na vaše rozhodnutie nečakajú žiadne hviezdičky.
cli-password-hint = Heslo prijme „betimes account add“ s rovnakou adresou a menom.
cli-why-server-stopped = „betimes refresh { $id }“ požiada server znova a „betimes account release { $id }“ začne kanál kontrolovať odtiaľto.
command-accounts = Účty…
command-sign-in = Synchronizovať s Minifluxom či FreshRSS…
accounts-heading = Účty
accounts-about = S účtom na Minifluxe, FreshRSS či podobnom serveri máte na každom zariadení rovnaké kanály, prečítané články aj hviezdičky a kanály kontroluje iba server.
accounts-add = Pridať účet…
accounts-syncing = Synchronizuje sa…
accounts-merge = Zlúčiť
accounts-sign-in-again = Prihlásiť sa znova…
accounts-move-all = Presunúť tam moje kanály…
accounts-move-question =
    { $count ->
        [one] Odtiaľto sa kontroluje jeden kanál. Prevezme ho server a dostane jeho označenia.
        [few] Odtiaľto sa kontrolujú { $count } kanály. Server ich pridá, jeden za sekundu, a dostane ich označenia. Tie, ktoré nestiahne, zostanú tu.
       *[other] Odtiaľto sa kontroluje { $count } kanálov. Server ich pridá, jeden za sekundu, a dostane ich označenia. Tie, ktoré nestiahne, zostanú tu.
    }
accounts-remove = Odstrániť…
accounts-remove-question = Odstránením účtu sa na jeho serveri nič nezmení a články s hviezdičkou vám zostanú. Čo sa má stať s jeho kanálmi?
accounts-keep-feeds = Nechať ich tu
accounts-drop-feeds = Odstrániť aj tie
sign-in-heading = Prihlásenie na synchronizačný server
sign-in-address = Adresa servera
sign-in-password-hint = Pre Miniflux vaše heslo alebo kľúč API. Pre FreshRSS heslo API z vášho profilu.
sign-in-name = Názov v bočnom paneli
sign-in-name-hint = Názov servera
sign-in-submit = Prihlásiť sa
checked-by = Kontroluje
checked-by-here = Tento počítač
add-on-server = Kanál stiahne server a budete ho mať na všetkých zariadeniach.
status-not-syncing = { $name } sa nesynchronizuje
status-reinstalled = { $name } začal odznova
status-lost-stars = Server { $name } prišiel o hviezdičky
status-duplicates = { $name } má aj niektoré vaše kanály
why-server-stopped = Server sám od seba znova nezačne.
why-ask-server = Požiadať ho znova
why-poll-here = Kontrolovať odtiaľto
why-needs-sign-in = Účet potrebuje vaše heslo.
why-lost = Server vášho účtu tento kanál stratil, a tak sa kontroluje odtiaľto.
why-apart = Tento kanál ste dali kontrolovať odtiaľto, takže sa jeho označenia nesynchronizujú.
why-hand-over = Odovzdať serveru
welcome-move-in = Preniesť z programu { $reader }…
import-submit = Importovať
import-only-articles = Tento súbor obsahuje iba články. Tie z kanálov, ktoré neodoberáte, zostanú medzi článkami s hviezdičkou, bez odberu.
import-all-read = Začať so všetkým prečítaným
import-unpacking = Importuje sa…
export-starred = Články s hviezdičkou, pre iné čítačky (JSON)
export-starred-heading = Exportovať články s hviezdičkou
