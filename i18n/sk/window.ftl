close = Zavrieť
cancel = Zrušiť
dismiss = Zavrieť
untitled = (bez názvu)

## Starting.

no-display = Nie je dostupný displej, na ktorom by sa okno otvorilo. Príkazy, ktoré ho nepotrebujú, vypíše „betimes --help“.
window-failed = Okno sa nepodarilo otvoriť: { $detail }
cannot-start-title = Betimes sa nedá spustiť
cannot-start = { $cause } Profil je v priečinku { $folder }.
welcome = Víta vás Betimes
welcome-why = Pridajte weby, ktoré radi čítate. Betimes sa naučí, kedy ktorý publikuje, nekontroluje častejšie, než treba, a vždy vám povie, kedy bude ďalšia kontrola.

## The sidebar.

source-unread = Neprečítané
source-today = Dnes
source-starred = S hviezdičkou
source-all = Všetky
source-hidden = Skryté
source-schedule = Plán
source-farms = Farmy
source-feeds = { $count ->
    [one] { $count } kanál
    [few] { $count } kanály
   *[other] { $count } kanálov
}
sidebar-add = Pridať
sidebar-checking = práve sa kontroluje…

## The list.

search-placeholder = Hľadať
search-here = Tu
search-everywhere = Všade
search-clear = Vymazať hľadanie
list-articles = { $count ->
    [one] { $count } článok
    [few] { $count } články
   *[other] { $count } článkov
}
list-nothing-unread = Nič neprečítané
list-checked = kontrola { $ago }
list-just-checked = práve skontrolované
list-also-in = aj v: { $feeds }
list-mark-named-group-read = Označiť „{ $name }“ ako prečítané
list-arrived = { $count ->
    [one] { $count } nový článok
    [few] { $count } nové články
   *[other] { $count } nových článkov
}
more-from-source-unread = { $count ->
    [one] { $count } ďalší
    [few] { $count } ďalšie
   *[other] { $count } ďalších
} z tohto zdroja, { $unread ->
    [one] { $unread } neprečítaný
    [few] { $unread } neprečítané
   *[other] { $unread } neprečítaných
}
empty-search = Nič sa nenašlo
empty-still-searching = Hľadanie pokračuje…
empty-search-why = Nevyhovuje žiadny článok. Pri hľadaní môžete použiť "frázu", -{ "\u2060" }slovo, OR, feed:, tag:, author:, is:unread a after:2025-03-01.
empty-search-here = V časti „{ $source }“ nevyhovuje žiadny článok.
empty-search-widen = Hľadať všade
empty-starred = Žiadne články s hviezdičkou
empty-starred-why = Článok, ktorý označíte hviezdičkou, tu zostane natrvalo.
empty-hidden = Žiadne skryté články
empty-hidden-why = Tu sa uchovávajú články, ktoré skryje niektoré pravidlo.
empty-unread = Nič neprečítané
empty-unread-why = Všetko máte prečítané. Nové články sa tu objavia, len čo prídu.
empty-read-hidden = Prečítané články sa nezobrazujú.
empty-today = Dnes nič
empty-today-why = Zatiaľ neprišiel žiadny článok s dnešným dátumom.
empty-feed = Zatiaľ žiadne články
empty-feeds-why = Tieto kanály ešte neboli skontrolované alebo nič nevydali.

## The article.

reader-empty = Nie je vybraný žiadny článok
reader-empty-why = Vyberte si zo zoznamu alebo klávesom N prejdite na ďalší neprečítaný. Kláves ? zobrazí všetky skratky.
reader-open-host = Otvoriť { $host }
reader-no-text = Kanál k tomuto článku neposkytuje text.
reader-fetching = Sťahuje sa celý text…
reader-images-blocked = Vzdialené obrázky sú blokované.
reader-load-images = Načítať ich

## The status bar.

status-checking = Kontroluje sa { $done } z { $total }
status-paused = Všetky kontroly sú pozastavené
status-offline = Tento počítač je zrejme offline. Kanálom sa to nepočíta ako chyba.
status-try-again = Skúsiť znova

## What happened.

copied = Skopírované.
undoing = Vracia sa späť…
undone = Vrátené späť: { $change }.
nothing-to-undo = Nie je čo vrátiť späť.
nothing-to-mark = Nebolo čo označiť, všetko je prečítané.
no-more-unread = Ďalšie neprečítané články už nie sú.
marking-read = Označuje sa ako prečítané…
marked-read = { $count ->
    [one] { $count } článok bol označený ako prečítaný.
    [few] { $count } články boli označené ako prečítané.
   *[other] { $count } článkov bolo označených ako prečítané.
}
marked-group-read = { $name }: { $sentence }
removed-one = Odber kanála „{ $title }“ je zrušený. Jeho články s hviezdičkou, štítkom či zvýraznením zostávajú.
feed-muted = Kanál „{ $title }“ sa teraz v Neprečítaných a Dnes nezobrazuje.
feed-unmuted = Kanál „{ $title }“ sa opäť zobrazuje v Neprečítaných a Dnes.
removed-several = Odber { $count } kanálov je zrušený. Ich články s hviezdičkou, štítkom či zvýraznením zostávajú.
refresh-offline = Žiadny server neodpovedal, tento počítač je zrejme offline.
refresh-one = { $count ->
    [0] Kanál „{ $title }“ nemá nič nové.
    [one] Kanál „{ $title }“ má { $count } nový článok.
    [few] Kanál „{ $title }“ má { $count } nové články.
   *[other] Kanál „{ $title }“ má { $count } nových článkov.
}
refresh-failed = Kontrola kanála „{ $title }“ zlyhala. { $cause }
refresh-held = Kanál „{ $title }“ sa nekontroloval. { $cause }
refresh-until = Skontrolovať ho bude možné { $moment }.

## Parts of one sentence about several feeds, joined by commas.

refresh-new = { $count ->
    [one] { $count } nový článok.
    [few] { $count } nové články.
   *[other] { $count } nových článkov.
}
refresh-failures = { $count ->
    [one] { $count } kanál sa nepodarilo skontrolovať.
    [few] { $count } kanály sa nepodarilo skontrolovať.
   *[other] { $count } kanálov sa nepodarilo skontrolovať.
}

## Feeds that need attention.

attention-one = { $title }: { $trouble }
attention-review = Prezrieť
attention-several = { $count ->
    [one] { $count } kanál vyžaduje vašu pozornosť.
    [few] { $count } kanály vyžadujú vašu pozornosť.
   *[other] { $count } kanálov vyžaduje vašu pozornosť.
}

## Commands, as menus, tooltips and the palette name them.

command-next = Ďalší článok
command-previous = Predchádzajúci článok
command-next-unread = Ďalší neprečítaný článok
command-read-on = Nižšie, potom ďalší neprečítaný
command-page-up = O stranu vyššie
command-next-source = Ďalší kanál či priečinok
command-previous-source = Predošlý kanál či priečinok
command-back = Späť
command-forward = Dopredu
command-show-feed = Prejsť na kanál „{ $title }“
command-show-sidebar = Zobraziť kanály
command-show-list = Zobraziť zoznam
command-hide-panes = Skryť bočný panel a zoznam
command-show-panes = Zobraziť bočný panel a zoznam
command-unfold = Rozbaliť deň zdroja
command-fold-day = Zbaliť deň zdroja
command-mark-read = Označiť ako prečítané
command-mark-unread = Označiť ako neprečítané
command-star = Pridať hviezdičku
command-remove-star = Odobrať hviezdičku
command-pick = Vybrať článok
command-unpick-current = Zrušiť výber článku
command-open-link = Otvoriť odkaz
command-copy-address = Kopírovať adresu odkazu
command-find-selection = Hľadať v tomto článku
command-search-selection = Hľadať vo všetkých článkoch
command-mute-feed = Vynechať kanál z Neprečítaných a Dnes
command-unmute-feed = Zobrazovať kanál v Neprečítaných a Dnes
command-unsubscribe-from = Zrušiť odber kanála „{ $title }“
reader-next-unread = Ďalší neprečítaný
command-show-new = Zobraziť nové články
command-toggle-read = Označiť ako (ne)prečítané
command-toggle-star = Pridať či odobrať hviezdičku
command-unhide = Prestať skrývať tento článok
command-open-in-browser = Otvoriť v prehliadači
command-full-text = Stiahnuť celý text
command-copy-article = Kopírovať článok
command-copy-selection = Kopírovať výber
command-load-images = Načítať jeho obrázky
command-copy-link = Kopírovať odkaz
command-zoom-in = Zväčšiť text
command-zoom-out = Zmenšiť text
command-zoom-reset = Bežná veľkosť textu
command-mark-all-read = Označiť všetko ako prečítané
command-mark-above-read = Označiť články vyššie ako prečítané
command-mark-group-read = Označiť túto skupinu ako prečítanú
command-dense-list = Hustý zoznam
command-comfortable-list = Vzdušný zoznam
command-group-by-day = Zoskupiť podľa dňa
command-group-by-feed = Zoskupiť podľa kanála
command-mark-older-read = Označiť staršie ako prečítané
command-undo = Vrátiť späť
command-hide-read = Skryť prečítané články
command-show-read = Zobraziť prečítané články
command-oldest-first = Zobraziť od najstarších
command-newest-first = Zobraziť od najnovších
command-fold = Zbaliť podľa zdroja a dňa
command-stop-folding = Nezbaľovať
command-search = Hľadať
command-save-search = Uložiť toto hľadanie
command-forget-search = Odstrániť uložené hľadanie
command-check-now = Skontrolovať teraz
command-refresh-all = Aktualizovať všetko
command-stop = Zastaviť
command-pause-all = Pozastaviť všetky kontroly
command-resume-all = Obnoviť všetky kontroly
command-why = Prečo?
command-pause = Pozastaviť
command-resume = Pokračovať
command-rename = Premenovať…
command-move = Presunúť do priečinka…
command-feed-settings = Nastavenia kanála…
command-archive = Stiahnuť históriu z farmy…
command-export-selection = Exportovať výber…
command-unsubscribe = Zrušiť odber
command-add = Pridať kanál…
command-source-menu = Akcie kanála či priečinka…
command-list-menu = Zobrazenie
command-article-menu = Viac
command-import = Importovať zoznam…
command-export = Exportovať zoznam…
command-follow = Sledovať farmu…
command-settings = Nastavenia…
command-rules = Pravidlá…
command-backup = Zálohovať alebo obnoviť…
command-shortcuts = Klávesové skratky
command-palette = Rýchly prístup
command-quit = Ukončiť

## The palette and the sheet of keys.

palette-placeholder = Napíšte príkaz, kanál alebo odkaz
palette-nothing = Žiadny príkaz, kanál ani odkaz nemá tento názov.
palette-feed = kanál
palette-folder = priečinok
palette-search = uložené hľadanie
palette-link = Odkaz: { $words }
shortcuts-title = Klávesové skratky
shortcuts-moving = Pohyb
shortcuts-reading = Čítanie
shortcuts-feeds = Kanály
shortcuts-anywhere = Kdekoľvek
shortcut-up-down = Pohyb v rámci panela
shortcut-left-right = Iný panel či zbalenie priečinka
shortcut-select-several = Vybrať viac kanálov či článkov
shortcut-tab = Ďalšie tlačidlo alebo pole
shortcut-escape = Zavrieť alebo späť
key-shift = Shift+{ $key }
key-ctrl = Ctrl+{ $key }
key-alt = Alt+{ $key }
key-space = Medzerník
key-tab = Tab
key-escape = Esc
command-redo = Znova
command-open-log = Otvoriť záznam
redoing = Opakuje sa…
nothing-to-redo = Nie je čo zopakovať.
redone = Zopakované: { $change }.
undo-label-one = „{ $title }“
undo-label-articles = { $count ->
    [one] { $count } článku
    [few] { $count } článkov
   *[other] { $count } článkov
}
undo-label-feeds = { $count ->
    [one] { $count } kanála
    [few] { $count } kanálov
   *[other] { $count } kanálov
}
undo-label-read = označenie { $what } za prečítané
undo-label-unread = označenie { $what } za neprečítané
undo-label-star = označenie { $what } hviezdičkou
undo-label-unstar = odobratie hviezdičky z { $what }
undo-label-hide = skrytie { $what }
undo-label-unhide = odkrytie { $what }
undo-label-rename = premenovanie { $what }
undo-label-move = presunutie { $what }
undo-label-adjust = zmena nastavení { $what }
undo-label-subscribe = pridanie odberu { $what }
undo-label-unsubscribe = zrušenie odberu { $what }
status-away = Kontroly čakajú na váš návrat
status-waited = Kontroly čakali na váš návrat
