## The command line.

cli-about = { $name }: { $sentence }

## Errors.

cli-error-profile =
    { $error }
    Profil je v priečinku { $folder }
cli-error-login =
    { $error }
    Zadajte meno používateľa voľbou --user v príkaze „betimes add“ alebo „betimes set“.
cli-error-output = Nedá sa zapisovať na štandardný výstup: { $cause }.
cli-file-not-ordinary = nie je to bežný súbor
cli-error-start = Betimes sa nepodarilo spustiť: { $detail }
cli-error-no-password = Nebolo zadané heslo. Napíšte ho po výzve alebo ho pošlite ako riadok na štandardný vstup.
cli-error-no-such-folder = Priečinok „{ $folder }“ neexistuje.
cli-error-no-such-setting = Nastavenie „{ $key }“ neexistuje. Dostupné nastavenia: { $keys }.
cli-error-setting = Nastavenie { $key } sa nezmenilo. { $advice }

cli-value-switch = Zadajte true alebo false (prípadne yes, no, on, off).
cli-value-number = Zadajte celé číslo od 0 do { $most }.
cli-value-pace = Zadajte balanced, frugal alebo interval od 10m do 365d, napríklad 30m alebo 6h.
cli-value-language = Zadajte { $codes } alebo system.
cli-value-theme = Zadajte system, light, dark alebo high-contrast.
cli-value-listen = Zadajte IP adresu a port, napríklad 127.0.0.1:8373, alebo iba port.

## Progress: one short line.

cli-progress-fetching = Sťahuje sa…
cli-progress-reading = Načítava sa zoznam…
cli-indexing = Články sa indexujú na hľadanie…
cli-progress-checks = Kontrola kanálov: { $done } z { $total }
cli-progress-received = Prijaté: { $size }
cli-progress-received-of = Prijaté: { $size } z { $total }

## The headings of tables.

cli-column-id = ID
cli-column-feed = Kanál
cli-column-folder = Priečinok
cli-column-unread = Neprečítané
cli-column-next-check = Ďalšia kontrola
cli-column-why = Prečo
cli-column-date = Dátum
cli-column-title = Názov
cli-column-checked = Kontrola
cli-column-status = Stav
cli-column-new = Nové
cli-column-size = Veľkosť
cli-column-took = Trvanie
cli-column-address = Adresa
cli-column-farm = Farma
cli-column-feeds = Kanály
cli-column-waiting = Čakajúce
cli-column-action = Akcia
cli-column-field = Kde hľadá
cli-column-contains = Čo hľadá

## Feeds.

cli-password-prompt = Heslo používateľa { $user }:
cli-added = { $count ->
    [one] Odoberáte „{ $title }“ (kanál { $id }). Má { $count } článok.
    [few] Odoberáte „{ $title }“ (kanál { $id }). Má { $count } články.
   *[other] Odoberáte „{ $title }“ (kanál { $id }). Má { $count } článkov.
}
cli-other-feed = Stránka odkazuje aj na kanál { $address }
cli-removed = Kanál „{ $title }“ bol odstránený. Jeho články s hviezdičkou, štítkom či zvýraznením zostávajú.
cli-none-dead = Žiadny kanál nezanikol ani nezlyháva už 30 dní.
cli-changed = Zmeny kanála „{ $title }“ sú uložené.
cli-no-feeds = Zatiaľ nemáte žiadne kanály. Použite „betimes add“ alebo „betimes import“.
cli-never = žiadna
cli-tally = { $made ->
    [one] { $made } požiadavka za posledných 7 dní oproti { $hourly } pri kontrole každú hodinu.
    [few] { $made } požiadavky za posledných 7 dní oproti { $hourly } pri kontrole každú hodinu.
   *[other] { $made } požiadaviek za posledných 7 dní oproti { $hourly } pri kontrole každú hodinu.
}

## Refreshing.

cli-refreshed = { $counts }. { $news }
cli-new-articles = { $count ->
    [0] Žiadne nové články.
    [one] { $count } nový článok.
    [few] { $count } nové články.
   *[other] { $count } nových článkov.
}
cli-count-checked = { $count ->
    [one] { $count } skontrolovaný kanál
    [few] { $count } skontrolované kanály
   *[other] { $count } skontrolovaných kanálov
}
cli-count-checked-failed = { $count ->
    [one] { $count } skontrolovaný kanál ({ $failed } s chybou)
    [few] { $count } skontrolované kanály ({ $failed } s chybou)
   *[other] { $count } skontrolovaných kanálov ({ $failed } s chybou)
}
cli-count-publishers = { $count ->
    [one] { $count } odložený na žiadosť vydavateľa
    [few] { $count } odložené na žiadosť vydavateľov
   *[other] { $count } odložených na žiadosť vydavateľov
}
cli-count-trouble = { $count ->
    [one] { $count } čaká po problémoch
    [few] { $count } čakajú po problémoch
   *[other] { $count } čaká po problémoch
}
cli-count-offline = { $count ->
    [one] { $count } čaká na sieť
    [few] { $count } čakajú na sieť
   *[other] { $count } čaká na sieť
}
cli-count-just-checked = { $count ->
    [one] { $count } kontrolovaný len nedávno
    [few] { $count } kontrolované len nedávno
   *[other] { $count } kontrolovaných len nedávno
}
cli-count-paused = { $count ->
    [one] { $count } pozastavený
    [few] { $count } pozastavené
   *[other] { $count } pozastavených
}
cli-count-dead = { $count ->
    [one] { $count } spiaci alebo zaniknutý
    [few] { $count } spiace alebo zaniknuté
   *[other] { $count } spiacich alebo zaniknutých
}
cli-count-not-due = { $count ->
    [one] { $count } ešte nie je na rade
    [few] { $count } ešte nie sú na rade
   *[other] { $count } ešte nie je na rade
}
cli-held-until = { $reason } Čakanie sa skončí { $moment }.
cli-watching = Kanály sa kontrolujú, keď prídu na rad. Ukončíte stlačením Ctrl-C.

## Why.

cli-why-rules = Použité pravidlá v poradí. Šípka označuje to, ktoré rozhodlo.
cli-why-not-before = Najskôr { $time }.
cli-why-no-wait = Už netreba čakať.
cli-why-no-check = Bez kontroly.
cli-why-pattern = Kanál { $pattern }. Jeho týždeň v miestnom čase:
cli-why-legend = { $posts } koľko publikuje   { $check } plánovaná kontrola   { $skipped } vynechané na žiadosť vydavateľa
cli-millis = { $count } ms

## Articles and rules.

cli-no-articles = Nenašli sa žiadne články.
cli-more-articles = { $count ->
    [one] Toto je najnovší článok. Ďalšie zobrazíte voľbou --limit.
    [few] Toto sú { $count } najnovšie články. Ďalšie zobrazíte voľbou --limit.
   *[other] Toto je { $count } najnovších článkov. Ďalšie zobrazíte voľbou --limit.
}
cli-enclosure = Príloha: { $facts }
cli-marked = { $count ->
    [one] Označili ste { $count } článok.
    [few] Označili ste { $count } články.
   *[other] Označili ste { $count } článkov.
}
cli-full-text = Celý text je uložený. Prečítate si ho príkazom „betimes show { $id }“.
cli-rule-whole-word = { $text } (celé slová)
cli-rule-added = Pravidlo { $id } bolo pridané. Platí pre články, ktoré prídu odteraz.
cli-rule-removed = Pravidlo { $id } bolo odstránené.
cli-no-rules = Nemáte žiadne pravidlá.
cli-every-feed = všetky kanály

## Lists.

cli-import-added = Pridané: { $name }
cli-import-new = Pridalo by sa: { $name }
cli-import-subscribed = Preskočené: { $name }. Tento kanál už odoberáte.
cli-import-repeated = Preskočené: { $name }. V zozname je dvakrát.
cli-import-probable = Preskočené: { $name }. Má rovnaký web ako „{ $of }“. Pridáte ho voľbou --all.
cli-import-rejected = Odmietnuté: { $entry }
cli-import-counts = Zoznam { $format }: pridané { $added }, preskočené { $skipped }, odmietnuté { $rejected }.
cli-import-dry-run = { $counts } Bola to len skúška, nič sa nezmenilo.
cli-exported = { $count ->
    [one] Exportovali ste { $count } kanál do súboru { $path }
    [few] Exportovali ste { $count } kanály do súboru { $path }
   *[other] Exportovali ste { $count } kanálov do súboru { $path }
}
cli-digest-written = Súhrn bol zapísaný do súboru { $path }
cli-serving =
    Váš zoznam je na adrese { $list }
    Váš súhrn je na adrese { $digest }
    Ukončíte stlačením Ctrl-C.
cli-serving-publicly = Oba si môže prečítať každý, kto má prístup k tejto adrese. Súkromné kanály sú vynechané.

## Farms.

cli-farm-added = { $count ->
    [0] Sledujete farmu { $name }, ktorá zatiaľ neponúka žiadne kanály.
    [one] Sledujete farmu { $name }, ktorá ponúka { $count } kanál.
    [few] Sledujete farmu { $name }, ktorá ponúka { $count } kanály.
   *[other] Sledujete farmu { $name }, ktorá ponúka { $count } kanálov.
}
cli-farm-review = Jej kanály čakajú na váš výber. Zobrazíte ich príkazom „betimes farm browse { $name }“.
cli-farm-new-feeds = { $count ->
    [0] Žiadne nové kanály.
    [one] Odoberáte { $count } nový kanál.
    [few] Odoberáte { $count } nové kanály.
   *[other] Odoberáte { $count } nových kanálov.
}
cli-farm-too-soon = Na ďalšiu požiadavku je priskoro. Čakanie sa skončí { $moment }.
cli-farm-removed = Farmu { $name } už nesledujete. Jej kanály odoberáte naďalej.
cli-farm-archived = { $count ->
    [0] V archíve kanála „{ $title }“ nie je žiadny článok, ktorý by vám chýbal.
    [one] Z archívu kanála „{ $title }“ pribudol { $count } článok.
    [few] Z archívu kanála „{ $title }“ pribudli { $count } články.
   *[other] Z archívu kanála „{ $title }“ pribudlo { $count } článkov.
}
cli-no-farms = Nesledujete žiadnu farmu.
cli-entry-new = nový
cli-entry-subscribed = odoberaný
cli-entry-same-site = web odoberaný

## The profile.

cli-setting-changed = { $key } má teraz hodnotu { $value }
cli-backed-up = Profil bol zálohovaný do súboru { $path }
cli-restored =
    Profil bol obnovený zo súboru { $path }
    Pôvodný profil je uložený ako { $kept }
cli-count-storage = { $count } v pokoji po kontrole, ktorú sa nepodarilo uložiť
cli-count-password = { $count } bez čitateľného hesla
cli-import-added-private = Pridaný ako súkromný: { $name }
import-private = Kanály, ktoré sa pri zdieľaní zoznamu vynechajú: { $count }.
cli-count-away = { $count ->
    [one] { $count } čaká na vás
    [few] { $count } čakajú na vás
   *[other] { $count } čaká na vás
}
cli-value-when-away = Zadajte wait alebo check.
cli-none-stale = Žiadny kanál nemlčí viac než rok.
cli-prune-stale = „betimes remove --stale“ zruší odber kanálov, ktoré mlčia viac než rok.
cli-count-rate-limit = pre limit servera čaká: { $count }
cli-count-outage = pre výpadok servera čaká: { $count }
cli-readdressed = „{ $title }“ sa teraz číta z adresy { $address }.
cli-login-left-behind = Prihlásenie sa tam neposlalo a bolo odstránené; kanál je teraz súkromný. Na prihlásenie pridajte --user.
cli-would-readdress = Web kanála „{ $title }“ uvádza { $address }. Nič sa nezmenilo.
cli-error-several-feeds = Stránka uvádza viac kanálov, preto sa nič nezmenilo. Vyberte jeden príkazom „betimes set { $id } --url ADRESA“:
cli-could-replace = „{ $title }“ z toho istého webu nefunguje. Ak chcete radšej pokračovať s jeho článkami a označeniami: betimes remove { $new }; betimes repair { $old } alebo set { $old } --url ADRESA
cli-why-repair = Skúste „betimes repair { $id }“ alebo „betimes set { $id } --url ADRESA“.
