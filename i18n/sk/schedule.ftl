## Why a feed is checked when it is.

# The clauses avoid "ste" and "sa", whose place differs after "pretože" and in a new sentence.
because-new = kanál ešte nebol stiahnutý
because-woken = kanál bol na vaše želanie prebudený
because-clock = hodiny boli po poslednej kontrole posunuté späť
because-rhythm = kanál { $pattern }
because-rhythm-burst = kanál nedávno publikoval a môžu nasledovať ďalšie články
because-rhythm-quiet = kanál môže znova niečo vydať, hoci mlčí už { $span }
because-was-quiet = kanál mlčal, keď naposledy fungoval
because-rhythm-lull = kanál { $pattern } a teraz pravdepodobne nič nevydá
because-rhythm-overflow = kanál publikuje tak rýchlo, že by z neho články mohli nepozorovane vypadnúť
because-changed = tempo je úsporné a posledná kontrola našla niečo nové
because-unchanged = { $count ->
    [one] tempo je úsporné a posledná kontrola nenašla žiadnu zmenu
    [few] tempo je úsporné a posledné { $count } kontroly nenašli žiadnu zmenu
   *[other] tempo je úsporné a posledných { $count } kontrol nenašlo žiadnu zmenu
}
because-interval = máte nastavenú kontrolu raz za { $span }
because-dormant = kanál je už najmenej 90 dní bez zmeny
because-error = { $count ->
    [one] posledná kontrola zlyhala
    [few] posledné { $count } kontroly zlyhali
   *[other] posledných { $count } kontrol zlyhalo
}
because-gone = vydavateľ hlási, že kanál natrvalo zanikol
because-slow = { $seconds ->
    [one] odpoveď servera trvala { $seconds } sekundu, oveľa dlhšie než zvyčajne
    [few] odpoveď servera trvala { $seconds } sekundy, oveľa dlhšie než zvyčajne
   *[other] odpoveď servera trvala { $seconds } sekúnd, oveľa dlhšie než zvyčajne
}
because-swollen = kanál náhle narástol na { $size }
because-offline = tento počítač je zrejme offline
because-retry = posledná požiadavka zlyhala, možno pre sieť tohto počítača
because-paused = tento kanál máte pozastavený
because-all-paused = máte pozastavené všetky kontroly
because-cache = server žiada, aby sa s ďalšou kontrolou počkalo { $span }
because-cache-day = server žiada, aby sa s ďalšou kontrolou počkalo aspoň deň
because-ttl = vydavateľ žiada čakať medzi kontrolami { $span }
because-syndication = vydavateľ uvádza, že kanál sa aktualizuje { $often }
because-syndication-slots = vydavateľ uvádza, že kanál sa aktualizuje { $often } v stanovenom čase
because-late = v čase stanovenom vydavateľom nevyšlo nič nové
because-retry-after = server požiadal o prestávku vo všetkých požiadavkách
because-skip-hours = vydavateľ uvádza, že { $hours } nič nevychádza
because-skip-days = { $zone ->
    [gmt] vydavateľ uvádza, že { $days } (GMT) nič nevychádza
   *[local] vydavateľ uvádza, že { $days } nič nevychádza
}
because-host-busy = kanál čaká v rade za inými na tom istom serveri
because-just-checked = kanál bol práve skontrolovaný a medzi kontrolami treba počkať aspoň { $span }

## A clause, with what follows from it.

reason-plain = { $because }.
reason-wait = { $because }, preto Betimes čaká { $span }.
reason-wait-about = { $because }, preto Betimes čaká približne { $span }.
reason-dormant-weekly = { $because }, preto ho Betimes kontroluje raz za týždeň.
reason-stopped = { $because }, preto ho Betimes nekontroluje, kým o to nepožiadate.
reason-detail = { $sentence } { $detail }

## The first line of Why.

answer-next = Ďalšia kontrola bude { $moment }, pretože { $because }.
answer-now = Kontrola je práve na rade, pretože { $because }.
answer-overdue = Kontrola je práve na rade. { $reason }
answer-never = Žiadna kontrola nie je naplánovaná, pretože { $because }.

## Under a feed’s name: about 30 characters at most.

line-next = ďalšia kontrola { $when }
line-due = je na rade
line-with-cause = { $when } · { $cause }
line-skips = okrem { $days }
line-day-range = { $first }–{ $last }

## Two or three words, for a column.

label-new = ešte bez kontroly
label-woken = prebudený
label-clock = posunuté hodiny
label-rhythm = obvyklé časy
label-changed = práve zmenený
label-unchanged = bez zmeny
label-interval = pevný interval
label-dormant = dlho mlčí
label-error = zlyháva
label-gone = zaniknutý
label-slow = pomalý server
label-swollen = náhly nárast
label-offline = offline
label-retry = ďalší pokus
label-paused = pozastavený
label-ttl = žiada počkať
label-late = článok mešká
label-retry-after = pauza servera
label-skip-hours = tiché hodiny
label-skip-days = tiché dni
label-host-busy = čaká v rade
label-just-checked = práve po kontrole

standing-active = Aktívny
standing-paused = Pozastavený
standing-dormant = Spiaci
standing-gone = Zaniknutý

pace-balanced = Vyvážené
pace-frugal = Úsporné
pace-every = Raz za { $span }
pace-hourly = Každú hodinu
pace-daily = Každý deň

## When a feed posts.

pattern-unknown = má primálo článkov s dátumom, aby sa dalo zistiť, kedy vychádzajú
pattern-quiet = mlčí už { $span }
pattern-often = publikuje približne { $often }
pattern-usual-often = { $usual } (približne { $often })
pattern-hours = zvyčajne publikuje medzi { $from } a { $to }
pattern-days-hours = zvyčajne publikuje { $days } medzi { $from } a { $to }
pattern-days = zvyčajne publikuje { $days }
pattern-around-days = zvyčajne publikuje zhruba { $days }

often-hour = { $count ->
    [1] raz za hodinu
    [2] dvakrát za hodinu
   *[other] { $count }-krát za hodinu
}
often-day = { $count ->
    [1] raz za deň
    [2] dvakrát za deň
   *[other] { $count }-krát za deň
}
often-week = { $count ->
    [1] raz za týždeň
    [2] dvakrát za týždeň
   *[other] { $count }-krát za týždeň
}
often-month = { $count ->
    [1] raz za mesiac
    [2] dvakrát za mesiac
   *[other] { $count }-krát za mesiac
}
often-year = { $count ->
    [1] raz za rok
    [2] dvakrát za rok
   *[other] { $count }-krát za rok
}
often-every = raz za { $span }

days-plural = { $day ->
    [1] v pondelok
    [2] v utorok
    [3] v stredu
    [4] vo štvrtok
    [5] v piatok
    [6] v sobotu
   *[7] v nedeľu
}
days-listed = { $days }
days-weekdays = v pracovné dni
days-weekends = cez víkend
days-range = od { $first } do { $last }
hours-range = od { $from } do { $to }

## What a feed asks of readers.

asks-ttl = Medzi kontrolami čakať { $span }.
asks-syndication = Kontrolovať najviac { $often }.
asks-syndication-slots = Kontrolovať { $often } v stanovenom čase.
asks-skip-hours = Nekontrolovať { $hours }.
asks-skip-days = Nekontrolovať { $days } (GMT).

## Hints that are not taken at their word.

note-capped = { $hint } žiada dlhšie čakanie, než Betimes pripúšťa, preto sa skracuje na { $span }.
note-cache-capped = Server žiada dlhšie čakanie, než Betimes pripúšťa pri hlavičke vyrovnávacej pamäte, preto sa skracuje na { $span }.
note-zero = { $hint } má hodnotu nula, čo nedáva zmysel, preto sa ignoruje.
note-skips-all = { $hint } nenecháva na kontrolu žiadny čas, preto sa ignoruje.
note-switched-off = Pokyny tohto kanála ste sa rozhodli ignorovať. Žiadosť servera o prestávku platí aj tak.
note-contradicted = { $contradiction } Betimes čaká, ako sa žiada, takže články prichádzajú neskoro.
contradiction-wait = Kanál žiada čakať { $span }, ale publikuje približne { $often }.
contradiction-skips = { $percent } % nedávnych článkov vyšlo v čase, ktorý kanál žiada vynechať.

attention-gone = Vydavateľ hlási, že tento kanál natrvalo zanikol.
attention-failing = Všetky kontroly zlyhávajú už { $span }. { $detail }
attention-moved = Tento kanál sa presťahoval z adresy { $address }. Betimes už používa novú adresu.

## A note that the user can send to a publisher.

publisher-heading = Ku kanálu na adrese { $address }
publisher-findings = Tento kanál by mohol ušetriť prenesené dáta alebo dostať svoje články k čitateľom skôr:
publisher-no-findings = V spôsobe poskytovania tohto kanála sa nenašlo nič, čo by plytvalo dátami.
publisher-unchecked = Kým sa nepodarí aspoň jedna kontrola, o tomto kanáli sa nedá nič povedať.
publisher-no-validators = Server neposiela ETag ani Last-Modified, takže každá kontrola znova stiahne celý kanál ({ $size }). S ktoroukoľvek z týchto hlavičiek stačí pri nezmenenom kanáli prázdna odpoveď „304 Not Modified“.
publisher-validators-ignored = Server posiela ETag alebo Last-Modified, ale na podmienené požiadavky vracia celý kanál ({ $size }), aj keď sa žiadny článok nezmenil. Mohol by odpovedať „304 Not Modified“.
publisher-no-compression = Kanál sa posiela bez kompresie ({ $size }), a to aj čítačkám, ktoré prijímajú gzip a Brotli.
publisher-no-hints = Kanál neuvádza, ako často sa má kontrolovať, takže každá čítačka musí hádať.
publisher-zero = { $hint } má hodnotu nula, ktorú čítačky nemôžu dodržať.
publisher-skips-all = { $hint } nenecháva čítačkám na kontrolu žiadny čas.
publisher-xml = Tieto riadky zodpovedajú nedávnym článkom kanála. Patria do prvku <channel> namiesto podobných riadkov. V kanáli Atom možno riadky sy: vložiť do prvku <feed>.
publisher-meaning = Čítačkám hovoria:
publisher-skip-hours = Nekontrolovať { $hours } (GMT).
publisher-too-few = Kanál má primálo článkov s dátumom na to, aby sa preň dali navrhnúť pokyny.
label-storage = nedá sa uložiť
label-password = chýba heslo
because-storage = poslednú kontrolu sa nepodarilo uložiť, napríklad pre plný disk, a iba by sa zopakovala
because-password-locked = jeho heslo je v zamknutej kľúčenke
because-password-no-keyring = kľúčenka s jeho heslom nie je dostupná, ako to býva pod cronom alebo cez ssh
because-password-not-stored = jeho heslo nie je v tomto počítači uložené a treba ho zadať znova
reason-password = { $because }, preto sa serveru nič neposiela.
attention-no-password = Jeho heslo nie je v tomto počítači uložené.
label-away = čaká na vás
because-away = nie ste pri aplikácii a kontrola na vás čaká najviac tri dni
because-away-overflow = nie ste pri aplikácii a kontrola na vás čaká, len kým z kanála nemôžu vypadnúť články
because-away-skip = nie ste pri aplikácii a kontrola na vás čaká len do chvíle pred časom, ktorý kanál žiada vynechať
answer-away = Ďalšia kontrola čaká na váš návrat, inak bude { $moment }, pretože { $because }.
note-missed = Medzi { $from } a { $to } zrejme unikli články: kanál ich pred ďalšou kontrolou vydal viac, než uvádza.
note-waited = Žiadne kontroly od { $from } do { $to }: neboli ste pri aplikácii.
because-portal = táto sieť vyžaduje, aby ste sa najprv prihlásili na jej stránke
because-proxy = proxy server sa nedá použiť
because-finished = vydavateľ uvádza, že kanál je ukončený
because-host-down = všetky kanály tohto servera zlyhávajú rovnako
because-quota = požiadavky, ktoré tento server povoľuje, sú nateraz vyčerpané
because-spacing = tento server už požiadavky odmietol a teraz má medzi nimi { $span }
because-refused = { $count ->
    [one] server odmietol poslednú požiadavku na tento kanál
    [few] server odmietol posledné { $count } požiadavky na tento kanál
   *[other] server odmietol posledných { $count } požiadaviek na tento kanál
}
reason-host-down = { $because }, preto to Betimes žiadnemu nepočíta ako chybu a občas jeden skúsi.
note-unreadable = { $hint } neobsahuje platnú hodnotu, preto sa ignoruje.
publisher-unreadable = { $hint } neobsahuje platnú hodnotu, takže sa ním čítačky nemôžu riadiť.
attention-finished = Vydavateľ uvádza, že v tomto kanáli už nič nepribudne.
attention-found = Tento kanál sa zrejme presťahoval: jeho web teraz uvádza { $address }.
attention-host-down = Jeho server má už { $span } výpadok, spolu so všetkými kanálmi. { $detail }
attention-refused = Server už { $span } odpovedá na každú požiadavku na tento kanál „príliš veľa požiadaviek“ alebo žiada o prestávku.
label-finished = ukončený
label-host-down = výpadok servera
label-rate-limit = limit servera
label-proxy = proxy nefunguje
label-login = treba prihlásenie
label-forbidden = odmietnuté
label-not-found = nenájdený
label-status = chyba { $code }
label-challenge = test proti robotom
label-unresolved = neznámy server
label-unreachable = bez spojenia
label-insecure = chyba TLS
label-timeout = vypršal čas
label-broken = chybná odpoveď
label-too-large = príliš veľký
label-redirect = zlé presmerovanie
label-not-a-feed = nie je to kanál
span-seconds = { $count ->
    [one] { $count } sekundu
    [few] { $count } sekundy
   *[other] { $count } sekúnd
}

answer-or-return = Ďalšia kontrola bude { $moment }, alebo po vašom návrate, ak budete preč, pretože { $because }.
note-if-away = Ak zostanete preč, kontrola prebehne najneskôr { $moment }.
keep-checking = Kontrolovať ďalej
keep-checking-tip = Kontrolovať, aj keď ste preč, napríklad pre okno na druhej obrazovke
keep-checking-on = Betimes teraz kontroluje, aj keď ste preč.
because-usual-time = vydavateľ dovoľuje najviac jednu kontrolu denne a tá je najlepšia hneď po obvyklom čase článkov
because-away-usual-time = ste preč a jediná kontrola denne, ktorú vydavateľ dovoľuje, je najlepšia hneď po obvyklom čase článkov
because-episodes = podcast uvádza, že nová epizóda vychádza asi { $often }
because-complete = podcast uvádza, že sa skončil, a preto sa kontroluje len raz za dva týždne
brief-today = dnes { $clock }

refresh-nothing-new = Nič nové.
refresh-just-checked = Práve skontrolované.
refresh-last-checked = Posledná kontrola { $ago }.

attention-never-worked = Tento kanál ešte nikdy nefungoval. { $detail }
attention-stopped = Mlčí už { $span }, oveľa dlhšie než kedykoľvek predtým. Kanál stále odpovedá, ale možno sa presťahoval.
attention-missed = Z tohto kanála zrejme vypadli články, keď ho Betimes nekontroloval. Aby žiadny neunikol, nechajte Betimes bežať na pozadí.
attention-missed-running = Zrejme unikli články: medzi dvoma kontrolami ich tento kanál vydal viac, než uvádza.
note-quiet-since = Kanál funguje a od { $date } nič nevydal.
note-quiet = Kanál funguje a už dlho nič nevydal.
note-dismissed = Upozornenie na tento kanál ste skryli. Vráti sa, ak sa problém zmení.
label-found = nová adresa
label-stopped = zmĺkol
label-missed = unikli články
label-moved = presťahovaný
label-contradicted = chodí neskoro
cli-why-stopped = „betimes repair { $id }“ hľadá novú adresu a „betimes dismiss { $id }“ hovorí, že kanál len mlčí.
cli-why-found = „betimes repair { $id }“ prejde na túto adresu.
cli-why-was-quiet = Kanál mlčal, keď naposledy fungoval.
cli-why-week = Jeho týždeň v miestnom čase:
cli-no-warning = Nemá žiadne upozornenie.
error-other-page = Namiesto článku prišla iná stránka, možno prihlasovacia stránka siete, preto text zostáva bez zmeny.
error-round-panicked = Chyba v Betimes prerušila kontroly. O minútu budú pokračovať a podrobnosti sú v denníku.
