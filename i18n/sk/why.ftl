## The list of paces.

pace-follow-default = Predvolené ({ $pace })

## On both Why and Schedule.

polling-check-now = Skontrolovať teraz
polling-pause = Pozastaviť
polling-resume = Pokračovať
polling-unsubscribe = Zrušiť odber
polling-all-paused = Kontroly všetkých kanálov sú pozastavené.
polling-resume-all = Obnoviť všetky kontroly

## Why: the headings.

why-loading = Pripravuje sa odpoveď…
why-rules = Ako bol čas zvolený
why-week = Jeho týždeň
why-checks = Nedávne kontroly
why-address = Adresa a zdieľanie
why-publisher = Napísať vydavateľovi…

## Why: what would change the answer.

why-pace = Tempo
why-ignore-hints = Ignorovať žiadosti o čakanie
why-checking = Kontroluje sa…
why-wake = Prebudiť
why-log-in = Prihlásiť sa…
why-login-needed = Tento kanál vyžaduje meno používateľa a heslo.
why-login-refused = Server neprijal prihlásenie používateľa { $user }.

## Why: beside a rule, the time that it asks for.

why-step-now = teraz
why-step-never = bez kontroly
why-deciding = rozhoduje

## Why: the picture of the week.

why-pattern = Kanál { $pattern }.
why-legend-posts = Málo až veľa článkov
why-legend-skipped = Žiada vynechať
why-legend-checks = Najbližšie kontroly, ak sa nič nezmení
why-legend-now = Teraz

## Why: recent checks.

why-column-time = Čas
why-column-result = Výsledok
why-column-new = Nové
why-column-size = Veľkosť
why-column-duration = Trvanie
why-no-checks = Zatiaľ nie je zaznamenaná žiadna kontrola.
why-result-unchanged = Bez zmeny
why-result-nothing-new = Stiahnuté, nič nové
why-result-new = { $count ->
    [one] Našiel sa nový článok
    [few] Našli sa nové články
   *[other] Našli sa nové články
}
why-detail = Technické podrobnosti
why-earlier = { $count ->
    [one] { $count } staršia kontrola
    [few] { $count } staršie kontroly
   *[other] { $count } starších kontrol
}
why-fewer-checks = Skryť staršie kontroly
why-milliseconds = { $count } ms
why-seconds = { $count } s

## Why: the note for the publisher.

why-copy-note = Kopírovať správu
why-copy-xml = Kopírovať iba XML

## Schedule: the requests of the last seven days.

tally-counting = Počítajú sa požiadavky…
tally-saving = O { $percent } % menej požiadaviek než pri kontrole každú hodinu, kým Betimes za posledných 7 dní bežal.
tally-plain = Požiadavky za posledných 7 dní.
tally-none = Za posledných 7 dní žiadne požiadavky.
tally-brief = { $count ->
    [one] { $made } požiadavka za posledných 7 dní oproti { $hourly } pri kontrole každú hodinu.
    [few] { $made } požiadavky za posledných 7 dní oproti { $hourly } pri kontrole každú hodinu.
   *[other] { $made } požiadaviek za posledných 7 dní oproti { $hourly } pri kontrole každú hodinu.
}
tally-ours = Betimes
tally-hourly = Každú hodinu

## Schedule: the table.

table-title = Plán
table-feed = Kanál
table-next = Ďalšia kontrola
table-reason = Dôvod
table-last-check = Posl. kontrola
table-last-article = Najnovší článok
table-health = Stav
table-checking = kontroluje sa…
table-due = je na rade
table-in-days = o { $count } dní
table-never = neplánuje sa

health-gone = Zaniknutý
health-failing = Zlyháva
health-contradicted = Chodí neskoro
health-moved = Presunutý
health-retrying = Ďalší pokus
health-unchecked = Nový
health-healthy = V poriadku
health-paused = Pozastavený

## Schedule: around the table.

table-filter = Filtrovať podľa názvu, priečinka či adresy
table-filter-short = Filtrovať
table-all = Všetky kanály
table-attention = Na riešenie
table-counted = { $name } ({ $count })
table-no-match = Týmto filtrom nezodpovedá žiadny kanál.
table-show-all = Zobraziť všetky kanály
table-empty = Nič nie je naplánované
table-empty-why = Keď budete mať kanály, na tejto stránke uvidíte, kedy sa ktorý skontroluje a prečo.
table-add = Pridať kanál…
table-hint = Vyberte kanál a uvidíte dôvod jeho termínu, alebo ich označte viac a zmeňte ich naraz.
table-ticked = { $count ->
    [one] { $count } označený
    [few] { $count } označené
   *[other] { $count } označených
}
table-resume = Obnoviť či prebudiť
table-ignore-hints = Ignorovať pokyny
table-obey-hints = Dodržiavať pokyny
table-move = Presunúť…
table-export = Exportovať…
why-archive = Získať jeho archív z farmy…
table-by-host = Podľa servera
host-feeds = { $count ->
    [one] { $count } kanál
    [few] { $count } kanály
   *[other] { $count } kanálov
}
host-spacing = { $span } medzi požiadavkami
host-quota = zostáva { $remaining } z { $allowance } požiadaviek, obnova { $when }
host-allowance = povoľuje { $allowance } za { $span }
host-held = požiadal o prestávku, končí { $when }
host-down = výpadok, ďalší pokus { $when }
health-host-down = Výpadok servera

why-servers-words = Server hovorí: „{ $words }“
why-just-now = práve teraz
why-about = asi o { $clock }
why-on-return = po vašom návrate
why-or-on-return = alebo po vašom návrate
why-at-the-latest = inak { $moment }
why-check-often = Kontrolovať každých 15 minút
why-just-quiet = Len mlčí
why-dismiss = Skryť upozornenie
why-dismissed = Upozornenie je skryté, kým sa niečo nezmení.
why-warn-again = Znova ukázať upozornenie
why-group-fine = Žiadny z týchto kanálov nevyžaduje vašu pozornosť.

health-stopped = Zmĺkol
health-missed = Unikli články
health-dismissed = Skryté
health-quiet = Tichý
table-lifeless = Tiché či zaniknuté
table-review-lifeless = { $count ->
    [one] Prejsť { $count } tichý či zaniknutý kanál
    [few] Prejsť { $count } tiché či zaniknuté kanály
   *[other] Prejsť { $count } tichých či zaniknutých kanálov
}
table-review-tip = Vypíše ich a označí. Nič sa neodstráni, kým nezvolíte „Zrušiť odber“.
table-while-here = Tieto časy platia, kým ste tu. Inak väčšina kontrol počká na váš návrat.
tally-others = Obe čísla zahŕňajú požiadavky na stránky, obrázky, zoznamy a synchronizáciu: { $number }.
