## The list of paces.

pace-follow-default = Výchozí ({ $pace })

## On both Why and Schedule.

polling-check-now = Zkontrolovat teď
polling-pause = Pozastavit
polling-resume = Pokračovat
polling-unsubscribe = Zrušit odběr
polling-all-paused = Kontroly všech kanálů jsou pozastaveny.
polling-resume-all = Obnovit všechny kontroly

## Why: the headings.

why-loading = Připravuje se odpověď…
why-rules = Jak byl čas zvolen
why-week = Jeho týden
why-checks = Nedávné kontroly
why-address = Adresa a sdílení
why-publisher = Napsat vydavateli…

## Why: what would change the answer.

why-pace = Tempo
why-ignore-hints = Ignorovat žádosti o čekání
why-checking = Kontroluje se…
why-wake = Probudit
why-log-in = Přihlásit se…
why-login-needed = Tento kanál vyžaduje uživatelské jméno a heslo.
why-login-refused = Server nepřijal přihlášení uživatele { $user }.

## Why: beside a rule, the time that it asks for.

why-step-now = teď
why-step-never = bez kontroly
why-deciding = rozhoduje

## Why: the picture of the week.

why-pattern = Kanál { $pattern }.
why-legend-posts = Málo až mnoho článků
why-legend-skipped = Žádá vynechat
why-legend-checks = Příští kontroly, pokud se nic nezmění
why-legend-now = Teď

## Why: recent checks.

why-column-time = Čas
why-column-result = Výsledek
why-column-new = Nové
why-column-size = Velikost
why-column-duration = Trvání
why-no-checks = Zatím není zaznamenána žádná kontrola.
why-result-unchanged = Beze změny
why-result-nothing-new = Staženo, nic nového
why-result-new = { $count ->
    [one] Nalezen nový článek
    [few] Nalezeny nové články
   *[other] Nalezeny nové články
}
why-detail = Technické podrobnosti
why-earlier = { $count ->
    [one] { $count } starší kontrola
    [few] { $count } starší kontroly
   *[other] { $count } starších kontrol
}
why-fewer-checks = Skrýt starší kontroly
why-milliseconds = { $count } ms
why-seconds = { $count } s

## Why: the note for the publisher.

why-copy-note = Kopírovat zprávu
why-copy-xml = Kopírovat jen XML

## Schedule: the requests of the last seven days.

tally-counting = Počítají se požadavky…
tally-saving = O { $percent } % méně požadavků než při kontrole každou hodinu, za dobu běhu Betimes v posledních 7 dnech.
tally-plain = Požadavky za posledních 7 dní.
tally-none = Za posledních 7 dní žádné požadavky.
tally-brief = { $count ->
    [one] { $made } požadavek za posledních 7 dní oproti { $hourly } při kontrole každou hodinu.
    [few] { $made } požadavky za posledních 7 dní oproti { $hourly } při kontrole každou hodinu.
   *[other] { $made } požadavků za posledních 7 dní oproti { $hourly } při kontrole každou hodinu.
}
tally-ours = Betimes
tally-hourly = Každou hodinu

## Schedule: the table.

table-title = Plán
table-feed = Kanál
table-next = Další kontrola
table-reason = Důvod
table-last-check = Posl. kontrola
table-last-article = Poslední článek
table-health = Stav
table-checking = kontroluje se…
table-due = je na řadě
table-in-days = za { $count } dní
table-never = neplánuje se
health-gone = Zaniklý
health-failing = Selhává
health-contradicted = Chodí pozdě
health-moved = Přestěhovaný
health-retrying = Další pokus
health-unchecked = Nový
health-healthy = V pořádku
health-paused = Pozastavený

## Schedule: around the table.

table-filter = Filtrovat podle názvu, složky či adresy
table-filter-short = Filtrovat
table-all = Všechny kanály
table-attention = K řešení
table-counted = { $name } ({ $count })
table-no-match = Těmto filtrům neodpovídá žádný kanál.
table-show-all = Zobrazit všechny kanály
table-empty = Nic není naplánováno
table-empty-why = Až budete mít kanály, uvidíte tu, kdy se který zkontroluje a proč.
table-add = Přidat kanál…
table-hint = Vyberte kanál a uvidíte důvod jeho termínu, nebo jich zaškrtněte víc a změňte je naráz.
table-ticked = Vybráno: { $count }
table-resume = Obnovit či probudit
table-ignore-hints = Ignorovat pokyny
table-obey-hints = Dodržovat pokyny
table-move = Přesunout…
table-export = Exportovat…
why-archive = Získat archiv z farmy…
table-by-host = Podle serveru
host-feeds = { $count ->
    [one] { $count } kanál
    [few] { $count } kanály
   *[other] { $count } kanálů
}
host-spacing = mezi požadavky se čeká { $span }
host-quota = zbývá požadavků: { $remaining } z { $allowance }, obnova { $when }
host-allowance = povoluje { $allowance } za { $span }
host-held = požádal o přestávku, končí { $when }
host-down = výpadek, další pokus { $when }
health-host-down = Výpadek serveru

why-servers-words = Server říká: „{ $words }“
why-just-now = právě teď
why-about = asi v { $clock }
why-on-return = po vašem návratu
why-or-on-return = nebo po vašem návratu
why-at-the-latest = jinak { $moment }
why-check-often = Kontrolovat každých 15 minut
why-just-quiet = Jen mlčí
why-dismiss = Skrýt upozornění
why-dismissed = Upozornění je skryto, dokud se něco nezmění.
why-warn-again = Znovu ukázat upozornění
why-group-fine = Žádný z těchto kanálů nevyžaduje vaši pozornost.

health-stopped = Zmlkl
health-missed = Unikly články
health-dismissed = Skryto
health-quiet = Tichý
table-lifeless = Tiché či zaniklé
table-review-lifeless = { $count ->
    [one] Projít { $count } tichý či zaniklý kanál
    [few] Projít { $count } tiché či zaniklé kanály
   *[other] Projít { $count } tichých či zaniklých kanálů
}
table-review-tip = Vypíše je a zaškrtne. Nic se neodebere, dokud nezvolíte „Zrušit odběr“.
table-while-here = Tyto časy platí, dokud jste tady. Jinak většina kontrol počká na váš návrat.
tally-others = Obě čísla zahrnují požadavky na stránky, obrázky, seznamy a synchronizaci: { $number }.
