## The command line.

cli-about = { $name }: { $sentence }

## Errors.

cli-error-profile =
    { $error }
    Profil je ve složce { $folder }
cli-error-login =
    { $error }
    Zadejte uživatelské jméno volbou --user v příkazu „betimes add“ nebo „betimes set“.
cli-error-output = Nelze zapisovat na standardní výstup: { $cause }.
cli-file-not-ordinary = není to běžný soubor
cli-error-start = Betimes se nepodařilo spustit: { $detail }
cli-error-no-password = Nebylo zadáno heslo. Napište ho po výzvě, nebo ho pošlete jako řádek na standardní vstup.
cli-error-no-such-folder = Složka „{ $folder }“ neexistuje.
cli-error-no-such-setting = Nastavení „{ $key }“ neexistuje. K dispozici jsou: { $keys }.
cli-error-setting = Nastavení { $key } se nezměnilo. { $advice }
cli-value-switch = Zadejte true nebo false (případně yes, no, on, off).
cli-value-number = Zadejte celé číslo od 0 do { $most }.
cli-value-pace = Zadejte balanced, frugal nebo interval od 10m do 365d, například 30m nebo 6h.
cli-value-language = Zadejte { $codes } nebo system.
cli-value-theme = Zadejte system, light, dark nebo high-contrast.
cli-value-listen = Zadejte IP adresu a port, například 127.0.0.1:8373, nebo jen port.

## Progress: one short line.

cli-progress-fetching = Stahuje se…
cli-progress-reading = Načítá se seznam…
cli-indexing = Články se indexují pro hledání…
cli-progress-checks = Kontrola kanálů: { $done } z { $total }
cli-progress-received = Přijato { $size }
cli-progress-received-of = Přijato { $size } z { $total }

## The headings of tables.

cli-column-id = ID
cli-column-feed = Kanál
cli-column-folder = Složka
cli-column-unread = Nepřečtené
cli-column-next-check = Další kontrola
cli-column-why = Proč
cli-column-date = Datum
cli-column-title = Název
cli-column-checked = Kontrola
cli-column-status = Stav
cli-column-new = Nové
cli-column-size = Velikost
cli-column-took = Trvání
cli-column-address = Adresa
cli-column-farm = Farma
cli-column-feeds = Kanály
cli-column-waiting = Čeká
cli-column-action = Akce
cli-column-field = Kde hledá
cli-column-contains = Co

## Feeds.

cli-password-prompt = Heslo uživatele { $user }:
cli-added = { $count ->
    [one] Odebíráte „{ $title }“ (kanál { $id }), má { $count } článek.
    [few] Odebíráte „{ $title }“ (kanál { $id }), má { $count } články.
   *[other] Odebíráte „{ $title }“ (kanál { $id }), má { $count } článků.
}
cli-other-feed = Stránka odkazuje také na kanál { $address }
cli-removed = Kanál „{ $title }“ byl odebrán. Jeho články s hvězdičkou, štítkem nebo zvýrazněním zůstávají.
cli-none-dead = Žádný kanál nezanikl ani neselhává už 30 dní.
cli-changed = Změny kanálu „{ $title }“ byly uloženy.
cli-no-feeds = Zatím nemáte žádné kanály. Použijte „betimes add“ nebo „betimes import“.
cli-never = žádná
cli-tally = { $made ->
    [one] { $made } požadavek za posledních 7 dní oproti { $hourly } při kontrole každou hodinu.
    [few] { $made } požadavky za posledních 7 dní oproti { $hourly } při kontrole každou hodinu.
   *[other] { $made } požadavků za posledních 7 dní oproti { $hourly } při kontrole každou hodinu.
}

## Refreshing.

cli-refreshed = { $counts }. { $news }
cli-new-articles = { $count ->
    [0] Žádné nové články.
    [one] { $count } nový článek.
    [few] { $count } nové články.
   *[other] { $count } nových článků.
}
cli-count-checked = { $count ->
    [one] { $count } zkontrolován
    [few] { $count } zkontrolovány
   *[other] { $count } zkontrolováno
}
cli-count-checked-failed = { $count ->
    [one] { $count } zkontrolován ({ $failed } s chybou)
    [few] { $count } zkontrolovány ({ $failed } s chybou)
   *[other] { $count } zkontrolováno ({ $failed } s chybou)
}
cli-count-publishers = { $count ->
    [one] { $count } odložen na přání vydavatele
    [few] { $count } odloženy na přání vydavatelů
   *[other] { $count } odloženo na přání vydavatelů
}
cli-count-trouble = { $count ->
    [one] { $count } čeká po potížích
    [few] { $count } čekají po potížích
   *[other] { $count } čeká po potížích
}
cli-count-offline = { $count ->
    [one] { $count } čeká na síť
    [few] { $count } čekají na síť
   *[other] { $count } čeká na síť
}
cli-count-just-checked = { $count } krátce po kontrole
cli-count-paused = { $count ->
    [one] { $count } pozastaven
    [few] { $count } pozastaveny
   *[other] { $count } pozastaveno
}
cli-count-dead = { $count ->
    [one] { $count } spící nebo zaniklý
    [few] { $count } spící nebo zaniklé
   *[other] { $count } spících nebo zaniklých
}
cli-count-not-due = { $count ->
    [one] { $count } ještě není na řadě
    [few] { $count } ještě nejsou na řadě
   *[other] { $count } ještě není na řadě
}
cli-held-until = { $reason } Čekání skončí { $moment }.
cli-watching = Kanály se kontrolují, jak přicházejí na řadu. Ukončíte stiskem Ctrl-C.

## Why.

cli-why-rules = Použitá pravidla v pořadí. Šipka označuje to, které rozhodlo.
cli-why-not-before = Nejdříve { $time }.
cli-why-no-wait = Čekání už skončilo.
cli-why-no-check = Bez kontroly.
cli-why-pattern = Kanál { $pattern }. Jeho týden v místním čase:
cli-why-legend = { $posts } kolik publikuje   { $check } plánovaná kontrola   { $skipped } vynecháno na přání vydavatele
cli-millis = { $count } ms

## Articles and rules.

cli-no-articles = Nebyly nalezeny žádné články.
cli-more-articles = { $count ->
    [one] Toto je { $count } nejnovější. Další zobrazíte volbou --limit.
    [few] Toto jsou { $count } nejnovější. Další zobrazíte volbou --limit.
   *[other] Toto je { $count } nejnovějších. Další zobrazíte volbou --limit.
}
cli-enclosure = Příloha: { $facts }
cli-marked = { $count ->
    [one] Označen { $count } článek.
    [few] Označeny { $count } články.
   *[other] Označeno { $count } článků.
}
cli-full-text = Celý text byl uložen. Přečtete si ho příkazem „betimes show { $id }“.
cli-rule-whole-word = { $text } (celá slova)
cli-rule-added = Pravidlo { $id } bylo přidáno. Platí pro články, které dorazí od této chvíle.
cli-rule-removed = Pravidlo { $id } bylo odebráno.
cli-no-rules = Nemáte žádná pravidla.
cli-every-feed = všechny kanály

## Lists.

cli-import-added = Přidáno: { $name }
cli-import-new = Přidalo by se: { $name }
cli-import-subscribed = Přeskočeno { $name }: už odebíráte.
cli-import-repeated = Přeskočeno { $name }: je v seznamu dvakrát.
cli-import-probable = Přeskočeno { $name }: má stejný web jako „{ $of }“. Přidáte ho volbou --all.
cli-import-rejected = Odmítnuto { $entry }
cli-import-counts = Seznam { $format }: přidáno { $added }, přeskočeno { $skipped }, odmítnuto { $rejected }.
cli-import-dry-run = { $counts } Šlo jen o zkoušku, nic se nezměnilo.
cli-exported = { $count ->
    [one] Exportován { $count } kanál do { $path }
    [few] Exportovány { $count } kanály do { $path }
   *[other] Exportováno { $count } kanálů do { $path }
}
cli-digest-written = Souhrn byl zapsán do { $path }
cli-serving =
    Váš seznam je na adrese { $list }
    Váš souhrn je na adrese { $digest }
    Ukončíte stiskem Ctrl-C.
cli-serving-publicly = Obojí může číst každý, kdo se na tuto adresu dostane. Soukromé kanály jsou vynechány.

## Farms.

cli-farm-added = { $count ->
    [0] Sledujete farmu { $name }, která zatím neuvádí žádné kanály.
    [one] Sledujete farmu { $name }, která uvádí { $count } kanál.
    [few] Sledujete farmu { $name }, která uvádí { $count } kanály.
   *[other] Sledujete farmu { $name }, která uvádí { $count } kanálů.
}
cli-farm-review = Její kanály čekají na váš výběr. Zobrazíte je příkazem „betimes farm browse { $name }“.
cli-farm-new-feeds = { $count ->
    [0] Žádné nové kanály.
    [one] Odebíráte { $count } nový kanál.
    [few] Odebíráte { $count } nové kanály.
   *[other] Odebíráte { $count } nových kanálů.
}
cli-farm-too-soon = Na další dotaz je příliš brzy. Čekání skončí { $moment }.
cli-farm-removed = Farmu { $name } už nesledujete. Její kanály odebíráte dál.
cli-farm-archived = { $count ->
    [0] V archivu kanálu „{ $title }“ není žádný článek, který by vám chyběl.
    [one] Z archivu kanálu „{ $title }“ byl převzat { $count } článek.
    [few] Z archivu kanálu „{ $title }“ byly převzaty { $count } články.
   *[other] Z archivu kanálu „{ $title }“ bylo převzato { $count } článků.
}
cli-no-farms = Nesledujete žádnou farmu.
cli-entry-new = nový
cli-entry-subscribed = odebíraný
cli-entry-same-site = web odebíráte

## The profile.

cli-setting-changed = { $key } je teď { $value }
cli-backed-up = Profil byl zálohován do { $path }
cli-restored =
    Profil byl obnoven z { $path }
    Předchozí stav je uložen jako { $kept }
cli-count-storage = { $count ->
    [one] { $count } čeká po kontrole, kterou nešlo uložit
    [few] { $count } čekají po kontrole, kterou nešlo uložit
   *[other] { $count } čeká po kontrole, kterou nešlo uložit
}
cli-count-password = { $count } bez dostupného hesla
cli-import-added-private = Přidáno jako soukromé: { $name }
import-private = Kanály, které se při sdílení seznamu vynechají: { $count }.
cli-count-away = { $count ->
    [one] { $count } čeká na vás
    [few] { $count } čekají na vás
   *[other] { $count } čeká na vás
}
cli-value-when-away = Zadejte wait nebo check.
cli-none-stale = Žádný kanál nemlčí déle než rok.
cli-prune-stale = „betimes remove --stale“ zruší odběr kanálů, které mlčí déle než rok.
cli-count-rate-limit = { $count ->
    [one] { $count } čeká kvůli limitu serveru
    [few] { $count } čekají kvůli limitu serveru
   *[other] { $count } čeká kvůli limitu serveru
}
cli-count-outage = { $count ->
    [one] { $count } čeká kvůli výpadku serveru
    [few] { $count } čekají kvůli výpadku serveru
   *[other] { $count } čeká kvůli výpadku serveru
}
cli-readdressed = Kanál „{ $title }“ se teď načítá z adresy { $address }.
cli-login-left-behind = Jeho přihlašovací údaje tam nebyly odeslány, byly odebrány a kanál je teď soukromý. Pro přihlášení přidejte --user.
cli-would-readdress = Web kanálu „{ $title }“ uvádí { $address }. Nic se nezměnilo.
cli-error-several-feeds = Stránka uvádí více kanálů, nic se proto nezměnilo. Vyberte jeden příkazem „betimes set { $id } --url ADRESA“:
cli-could-replace = Kanál „{ $title }“ ze stejného webu nefunguje. Chcete-li raději pokračovat s jeho články a označeními: betimes remove { $new }; betimes repair { $old }, nebo set { $old } --url ADRESA
cli-why-repair = Zkuste „betimes repair { $id }“ nebo „betimes set { $id } --url ADRESA“.
