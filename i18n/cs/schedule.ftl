## Why a feed is checked when it is.

# The clauses avoid "jste" and "se" as clitics, whose place differs after "protože" and in a new sentence.
because-new = kanál ještě nebyl stažen
because-woken = kanál byl na vaše přání probuzen
because-clock = hodiny byly po poslední kontrole posunuty zpět
because-rhythm = kanál { $pattern }
because-rhythm-burst = kanál nedávno publikoval a mohou následovat další články
because-rhythm-quiet = kanál může znovu něco vydat, i když mlčí už { $span }
because-was-quiet = kanál mlčel, když naposledy fungoval
because-rhythm-lull = kanál { $pattern } a teď nejspíš nic nevydá
because-rhythm-overflow = kanál publikuje tak rychle, že by z něj články mohly nepozorovaně vypadnout
because-changed = tempo je úsporné a poslední kontrola našla něco nového
because-unchanged = { $count ->
    [one] tempo je úsporné a poslední kontrola nenašla žádnou změnu
    [few] tempo je úsporné a poslední { $count } kontroly nenašly žádnou změnu
   *[other] tempo je úsporné a posledních { $count } kontrol nenašlo žádnou změnu
}
because-interval = máte nastavenou kontrolu jednou za { $span }
because-dormant = kanál je už nejméně 90 dní beze změny
because-error = { $count ->
    [one] poslední kontrola selhala
    [few] poslední { $count } kontroly selhaly
   *[other] posledních { $count } kontrol selhalo
}
because-gone = vydavatel hlásí, že kanál natrvalo zanikl
because-slow = { $seconds ->
    [one] odpověď serveru trvala { $seconds } sekundu, mnohem déle než obvykle
    [few] odpověď serveru trvala { $seconds } sekundy, mnohem déle než obvykle
   *[other] odpověď serveru trvala { $seconds } sekund, mnohem déle než obvykle
}
because-swollen = kanál náhle narostl na { $size }
because-offline = tento počítač je zřejmě offline
because-retry = poslední požadavek selhal, možná kvůli síti tohoto počítače
because-paused = tento kanál máte pozastavený
because-all-paused = máte pozastavené všechny kontroly
because-cache = server žádá, aby se s další kontrolou počkalo { $span }
because-cache-day = server žádá, aby se s další kontrolou počkalo aspoň den
because-ttl = vydavatel žádá čekat mezi kontrolami { $span }
because-syndication = vydavatel uvádí, že se kanál aktualizuje { $often }
because-syndication-slots = vydavatel uvádí, že se kanál aktualizuje { $often } ve stanovený čas
because-late = v čase stanoveném vydavatelem nevyšlo nic nového
because-retry-after = server požádal o přestávku ve všech požadavcích
because-skip-hours = vydavatel uvádí, že { $hours } nic nevychází
because-skip-days = { $zone ->
    [gmt] vydavatel uvádí, že { $days } (GMT) nic nevychází
   *[local] vydavatel uvádí, že { $days } nic nevychází
}
because-host-busy = kanál čeká ve frontě za jinými na stejném serveru
because-just-checked = kanál byl právě zkontrolován a mezi kontrolami je třeba počkat aspoň { $span }

## A clause, with what follows from it.

reason-plain = { $because }.
reason-wait = { $because }, proto Betimes čeká { $span }.
reason-wait-about = { $because }, proto Betimes čeká přibližně { $span }.
reason-dormant-weekly = { $because }, proto ho Betimes kontroluje jednou týdně.
reason-stopped = { $because }, proto ho Betimes nekontroluje, dokud o to nepožádáte.
reason-detail = { $sentence } { $detail }

## The first line of Why.

answer-next = Další kontrola bude { $moment }, protože { $because }.
answer-now = Kontrola je právě na řadě, protože { $because }.
answer-overdue = Kontrola je právě na řadě. { $reason }
answer-never = Žádná kontrola není naplánována, protože { $because }.

## Under a feed’s name: about 30 characters at most.

line-next = další kontrola { $when }
line-due = je na řadě
line-with-cause = { $when } · { $cause }
line-skips = kromě { $days }
line-day-range = { $first }–{ $last }

## Two or three words, for a column.

label-new = zatím bez kontroly
label-woken = probuzený
label-clock = posunuté hodiny
label-rhythm = obvyklé časy
label-changed = právě změněný
label-unchanged = beze změny
label-interval = pevný interval
label-dormant = dlouho mlčí
label-error = selhává
label-gone = zaniklý
label-slow = pomalý server
label-swollen = náhlý nárůst
label-offline = offline
label-retry = další pokus
label-paused = pozastavený
label-ttl = žádá počkat
label-late = článek má zpoždění
label-retry-after = pauza serveru
label-skip-hours = tiché hodiny
label-skip-days = tiché dny
label-host-busy = čeká ve frontě
label-just-checked = právě po kontrole
standing-active = Aktivní
standing-paused = Pozastavený
standing-dormant = Spící
standing-gone = Zaniklý
pace-balanced = Vyvážené
pace-frugal = Úsporné
pace-every = Jednou za { $span }
pace-hourly = Každou hodinu
pace-daily = Každý den

## When a feed posts.

pattern-unknown = má příliš málo článků s datem, aby se dalo poznat, kdy vycházejí
pattern-quiet = mlčí už { $span }
pattern-often = publikuje přibližně { $often }
pattern-usual-often = { $usual } (přibližně { $often })
pattern-hours = obvykle publikuje mezi { $from } a { $to }
pattern-days-hours = obvykle publikuje { $days } mezi { $from } a { $to }
pattern-days = obvykle publikuje { $days }
pattern-around-days = obvykle publikuje zhruba { $days }
often-hour = { $count ->
    [1] jednou za hodinu
    [2] dvakrát za hodinu
   *[other] { $count }krát za hodinu
}
often-day = { $count ->
    [1] jednou denně
    [2] dvakrát denně
   *[other] { $count }krát denně
}
often-week = { $count ->
    [1] jednou týdně
    [2] dvakrát týdně
   *[other] { $count }krát týdně
}
often-month = { $count ->
    [1] jednou měsíčně
    [2] dvakrát měsíčně
   *[other] { $count }krát měsíčně
}
often-year = { $count ->
    [1] jednou ročně
    [2] dvakrát ročně
   *[other] { $count }krát ročně
}
often-every = jednou za { $span }
days-plural = { $day ->
    [1] v pondělí
    [2] v úterý
    [3] ve středu
    [4] ve čtvrtek
    [5] v pátek
    [6] v sobotu
   *[7] v neděli
}
days-listed = { $days }
days-weekdays = v pracovní dny
days-weekends = o víkendech
days-range = od { $first } do { $last }
hours-range = od { $from } do { $to }

## What a feed asks of readers.

asks-ttl = Mezi kontrolami čekat { $span }.
asks-syndication = Kontrolovat nejvýše { $often }.
asks-syndication-slots = Kontrolovat { $often } ve stanovený čas.
asks-skip-hours = Nekontrolovat { $hours }.
asks-skip-days = Nekontrolovat { $days } (GMT).

## Hints that are not taken at their word.

note-capped = { $hint } žádá delší čekání, než Betimes připouští, proto se zkracuje na { $span }.
note-cache-capped = Server žádá delší čekání, než Betimes připouští u hlavičky mezipaměti, proto se zkracuje na { $span }.
note-zero = { $hint } má hodnotu nula, což nedává smysl, proto se ignoruje.
note-skips-all = { $hint } nenechává na kontrolu žádný čas, proto se ignoruje.
note-switched-off = Pokyny tohoto kanálu jste se rozhodli ignorovat. Žádost serveru o přestávku platí i tak.
note-contradicted = { $contradiction } Betimes čeká, jak je žádáno, takže články přicházejí pozdě.
contradiction-wait = Kanál žádá čekat { $span }, ale publikuje přibližně { $often }.
contradiction-skips = { $percent } % nedávných článků vyšlo v době, kterou kanál žádá vynechat.
attention-gone = Vydavatel hlásí, že tento kanál natrvalo zanikl.
attention-failing = Všechny kontroly selhávají už { $span }. { $detail }
attention-moved = Tento kanál se přestěhoval z adresy { $address }. Betimes už používá novou.

## A note that the user can send to a publisher.

publisher-heading = Ke kanálu na adrese { $address }
publisher-findings = Tento kanál by mohl ušetřit přenesená data nebo dostat své články ke čtenářům dříve:
publisher-no-findings = Ve způsobu poskytování tohoto kanálu se nenašlo nic, co by plýtvalo daty.
publisher-unchecked = Dokud se nepodaří aspoň jedna kontrola, nelze o tomto kanálu nic říct.
publisher-no-validators = Server neposílá ETag ani Last-Modified, takže každá kontrola znovu stáhne celý kanál ({ $size }). S kteroukoli z těchto hlaviček stačí u nezměněného kanálu prázdná odpověď „304 Not Modified“.
publisher-validators-ignored = Server posílá ETag nebo Last-Modified, ale na podmíněné požadavky vrací celý kanál ({ $size }), i když se žádný článek nezměnil. Mohl by odpovědět „304 Not Modified“.
publisher-no-compression = Kanál se posílá bez komprese ({ $size }), a to i čtečkám, které přijímají gzip a Brotli.
publisher-no-hints = Kanál neuvádí, jak často se má kontrolovat, takže každá čtečka musí hádat.
publisher-zero = { $hint } má hodnotu nula, kterou čtečky nemohou dodržet.
publisher-skips-all = { $hint } nenechává čtečkám na kontrolu žádný čas.
publisher-xml = Tyto řádky odpovídají nedávným článkům kanálu. Patří do prvku <channel> místo podobných řádků. V kanálu Atom lze řádky sy: vložit do prvku <feed>.
publisher-meaning = Čtečkám říkají:
publisher-skip-hours = Nekontrolovat { $hours } (GMT).
publisher-too-few = Kanál má příliš málo článků s datem na to, aby pro něj šlo navrhnout pokyny.
label-storage = nelze uložit
label-password = chybí heslo
because-storage = poslední kontrolu nebylo možné uložit, například kvůli plnému disku, a jen by se opakovala
because-password-locked = jeho heslo je v zamčené klíčence
because-password-no-keyring = klíčenka s jeho heslem není dostupná, jak to bývá pod cronem nebo přes ssh
because-password-not-stored = jeho heslo není v tomto počítači uloženo a je třeba ho zadat znovu
reason-password = { $because }, proto se serveru nic neposílá.
attention-no-password = Jeho heslo není v tomto počítači uloženo.
label-away = čeká na vás
because-away = jste pryč a kontrola na vás čeká nejvýše tři dny
because-away-overflow = jste pryč a kontrola na vás čeká, jen dokud nehrozí, že z kanálu vypadnou články
because-away-skip = jste pryč a kontrola na vás čeká jen do chvíle před dobou, kterou kanál žádá vynechat
answer-away = Další kontrola čeká na váš návrat, jinak bude { $moment }, protože { $because }.
note-missed = Mezi { $from } a { $to } zřejmě unikly články: kanál jich před další kontrolou vydal víc, než uvádí.
note-waited = Žádné kontroly od { $from } do { $to }: byli jste pryč.
because-portal = tato síť vyžaduje, abyste se nejprve přihlásili na její stránce
because-proxy = proxy server nelze použít
because-finished = vydavatel uvádí, že kanál je ukončen
because-host-down = všechny kanály tohoto serveru selhávají stejně
because-quota = požadavky, které tento server povoluje, jsou prozatím vyčerpány
because-spacing = tento server už dříve požadavky odmítl, a tak se teď mezi nimi čeká { $span }
because-refused = { $count ->
    [one] server odmítl poslední požadavek na tento kanál
    [few] server odmítl poslední { $count } požadavky na tento kanál
   *[other] server odmítl posledních { $count } požadavků na tento kanál
}
reason-host-down = { $because }, proto to Betimes žádnému nepočítá jako chybu a občas jeden zkusí.
note-unreadable = { $hint } neobsahuje platnou hodnotu, proto se ignoruje.
publisher-unreadable = { $hint } neobsahuje platnou hodnotu, takže se jím čtečky nemohou řídit.
attention-finished = Vydavatel uvádí, že v tomto kanálu už nic nepřibude.
attention-found = Tento kanál se zřejmě přestěhoval: jeho web teď uvádí { $address }.
attention-host-down = Jeho server má už { $span } výpadek, který se týká všech jeho kanálů. { $detail }
attention-refused = Server už { $span } odpovídá na každý požadavek na tento kanál „příliš mnoho požadavků“ nebo žádá o pauzu.
label-finished = ukončený
label-host-down = výpadek serveru
label-rate-limit = limit serveru
label-proxy = proxy nefunguje
label-login = nutné přihlášení
label-forbidden = odmítnuto
label-not-found = nenalezen
label-status = chyba { $code }
label-challenge = test proti robotům
label-unresolved = neznámý server
label-unreachable = bez spojení
label-insecure = chyba TLS
label-timeout = vypršel čas
label-broken = vadná odpověď
label-too-large = příliš velký
label-redirect = vadné přesměrování
label-not-a-feed = není to kanál
span-seconds = { $count ->
    [one] { $count } sekundu
    [few] { $count } sekundy
   *[other] { $count } sekund
}

answer-or-return = Další kontrola bude { $moment }, nebo po vašem návratu, pokud budete pryč, protože { $because }.
note-if-away = Pokud zůstanete pryč, kontrola proběhne nejpozději { $moment }.
keep-checking = Kontrolovat dál
keep-checking-tip = Kontrolovat, i když jste pryč, třeba pro okno na druhé obrazovce
keep-checking-on = Betimes teď kontroluje, i když jste pryč.
because-usual-time = vydavatel dovoluje nejvýš jednu kontrolu denně a ta je nejlepší hned po obvyklém čase článků
because-away-usual-time = jste pryč a jediná kontrola denně, kterou vydavatel dovoluje, je nejlepší hned po obvyklém čase článků
because-episodes = podcast uvádí, že nový díl vychází asi { $often }
because-complete = podcast uvádí, že skončil, a proto se kontroluje jen jednou za dva týdny
brief-today = dnes { $clock }

refresh-nothing-new = Nic nového.
refresh-just-checked = Právě zkontrolováno.
refresh-last-checked = Poslední kontrola { $ago }.

attention-never-worked = Tento kanál ještě nikdy nefungoval. { $detail }
attention-stopped = Mlčí už { $span }, mnohem déle než kdy dřív. Kanál stále odpovídá, ale možná se přestěhoval.
attention-missed = Z tohoto kanálu zřejmě vypadly články, když ho Betimes nekontroloval. Aby žádný neunikl, nechte Betimes běžet na pozadí.
attention-missed-running = Zřejmě unikly články: mezi dvěma kontrolami jich tento kanál vydal víc, než uvádí.
note-quiet-since = Kanál funguje a od { $date } nic nevydal.
note-quiet = Kanál funguje a už dlouho nic nevydal.
note-dismissed = Upozornění na tento kanál jste skryli. Vrátí se, pokud se potíž změní.
label-found = nová adresa
label-stopped = zmlkl
label-missed = unikly články
label-moved = přestěhován
label-contradicted = chodí pozdě
cli-why-stopped = „betimes repair { $id }“ hledá novou adresu a „betimes dismiss { $id }“ říká, že kanál jen mlčí.
cli-why-found = „betimes repair { $id }“ přejde na tuto adresu.
cli-why-was-quiet = Kanál mlčel, když naposledy fungoval.
cli-why-week = Jeho týden v místním čase:
cli-no-warning = Nemá žádné upozornění.
error-other-page = Místo článku přišla jiná stránka, možná přihlašovací stránka sítě, proto text zůstává beze změny.
error-round-panicked = Chyba v Betimes přerušila kontroly. Za minutu budou pokračovat a podrobnosti jsou v protokolu.
