close = Zavřít
cancel = Zrušit
dismiss = Skrýt
untitled = (bez názvu)

## Starting.

no-display = Není k dispozici displej, na kterém by šlo okno otevřít. „betimes --help“ vypíše příkazy, které ho nepotřebují.
window-failed = Okno se nepodařilo otevřít: { $detail }
cannot-start-title = Betimes nelze spustit
cannot-start = { $cause } Profil je ve složce { $folder }.
welcome = Vítejte v Betimes
welcome-why = Přidejte si weby, které rádi čtete. Betimes se naučí, kdy který publikuje, nekontroluje je častěji, než je třeba, a vždy vám řekne, kdy bude další kontrola.

## The sidebar.

source-unread = Nepřečtené
source-today = Dnes
source-starred = S hvězdičkou
source-all = Vše
source-hidden = Skryté
source-schedule = Plán
source-farms = Farmy
source-feeds = { $count ->
    [one] { $count } kanál
    [few] { $count } kanály
   *[other] { $count } kanálů
}
sidebar-add = Přidat
sidebar-checking = kontroluje se…

## The list.

search-placeholder = Hledat
search-here = Zde
search-everywhere = Všude
search-clear = Vymazat hledání
list-articles = { $count ->
    [one] { $count } článek
    [few] { $count } články
   *[other] { $count } článků
}
list-nothing-unread = Nic nepřečteného
list-checked = kontrola { $ago }
list-just-checked = právě zkontrolováno
list-also-in = také v: { $feeds }
list-mark-named-group-read = Označit „{ $name }“ jako přečtené
list-arrived = { $count ->
    [one] { $count } nový článek
    [few] { $count } nové články
   *[other] { $count } nových článků
}
more-from-source-unread = { $count ->
    [one] { $count } další z tohoto zdroje, nepřečteno: { $unread }
    [few] { $count } další z tohoto zdroje, nepřečteno: { $unread }
   *[other] { $count } dalších z tohoto zdroje, nepřečteno: { $unread }
}
empty-search = Nic nenalezeno
empty-still-searching = Hledání pokračuje…
empty-search-why = Žádný článek neodpovídá. Při hledání lze použít "přesnou frázi", -{ "\u2060" }slovo, OR, feed:, tag:, author:, is:unread a after:2025-03-01.
empty-search-here = V „{ $source }“ žádný článek neodpovídá.
empty-search-widen = Hledat všude
empty-starred = Žádné články s hvězdičkou
empty-starred-why = Označte článek hvězdičkou a zůstane tu natrvalo.
empty-hidden = Žádné skryté články
empty-hidden-why = Zde zůstávají články skryté pravidlem.
empty-unread = Nic nepřečteného
empty-unread-why = Máte vše přečteno. Nové články se tu objeví, jakmile dorazí.
empty-read-hidden = Přečtené články se nezobrazují.
empty-today = Dnes nic
empty-today-why = Zatím nedorazil žádný článek s dnešním datem.
empty-feed = Zatím žádné články
empty-feeds-why = Tyto kanály ještě nebyly zkontrolovány, nebo nic nevydaly.

## The article.

reader-empty = Není vybrán žádný článek
reader-empty-why = Vyberte ho v seznamu, nebo klávesou N přejděte na další nepřečtený. Všechny klávesy zobrazíte stiskem ?.
reader-open-host = Otevřít { $host }
reader-no-text = Kanál k tomuto článku neuvádí žádný text.
reader-fetching = Stahuje se celý text…
reader-images-blocked = Vzdálené obrázky jsou blokovány.
reader-load-images = Načíst

## The status bar.

status-checking = Kontrola { $done } z { $total }
status-paused = Všechny kontroly jsou pozastaveny
status-offline = Tento počítač je zřejmě offline. Kanálům se to nepočítá jako chyba.
status-try-again = Zkusit znovu

## What happened.

copied = Zkopírováno.
undoing = Vrací se zpět…
undone = Vráceno zpět: { $change }.
nothing-to-undo = Není co vrátit zpět.
nothing-to-mark = Nebylo tu nic nepřečteného k označení.
no-more-unread = Žádné další nepřečtené články nejsou.
marking-read = Označuje se jako přečtené…
marked-read = { $count ->
    [one] { $count } článek označen jako přečtený.
    [few] { $count } články označeny jako přečtené.
   *[other] { $count } článků označeno jako přečtené.
}
marked-group-read = { $name }: { $sentence }
removed-one = Odběr kanálu { $title } byl zrušen. Články s hvězdičkou, štítkem nebo zvýrazněním zůstávají.
feed-muted = Kanál { $title } se teď v „Nepřečtené“ a „Dnes“ nezobrazuje.
feed-unmuted = Kanál { $title } se opět zobrazuje v „Nepřečtené“ a „Dnes“.
removed-several = Odběr { $count } kanálů byl zrušen. Články s hvězdičkou, štítkem nebo zvýrazněním zůstávají.
refresh-offline = Žádný server neodpověděl, tento počítač je tedy zřejmě offline.
refresh-one = { $count ->
    [0] { $title } nemá nic nového.
    [one] { $title } má { $count } nový článek.
    [few] { $title } má { $count } nové články.
   *[other] { $title } má { $count } nových článků.
}
refresh-failed = Kontrola kanálu { $title } selhala. { $cause }
refresh-held = Kanál { $title } nebyl zkontrolován. { $cause }
refresh-until = Zkontrolovat ho půjde { $moment }.

## Parts of one sentence about several feeds, joined by commas.

refresh-new = { $count ->
    [one] { $count } nový článek.
    [few] { $count } nové články.
   *[other] { $count } nových článků.
}
refresh-failures = { $count ->
    [one] { $count } kanál se nepodařilo zkontrolovat.
    [few] { $count } kanály se nepodařilo zkontrolovat.
   *[other] { $count } kanálů se nepodařilo zkontrolovat.
}

## Feeds that need attention.

attention-one = { $title }: { $trouble }
attention-review = Projít
attention-several = { $count ->
    [one] { $count } kanál vyžaduje vaši pozornost.
    [few] { $count } kanály vyžadují vaši pozornost.
   *[other] { $count } kanálů vyžaduje vaši pozornost.
}

## Commands, as menus, tooltips and the palette name them.

command-next = Další článek
command-previous = Předchozí článek
command-next-unread = Další nepřečtený článek
command-read-on = Níž, pak další nepřečtený
command-page-up = O stránku výš
command-next-source = Další kanál nebo složka
command-previous-source = Předchozí kanál nebo složka
command-back = Zpět
command-forward = Vpřed
command-show-feed = Přejít na kanál { $title }
command-show-sidebar = Zobrazit kanály
command-show-list = Zobrazit seznam
command-hide-panes = Skrýt postranní panel a seznam
command-show-panes = Zobrazit postranní panel a seznam
command-unfold = Rozbalit den zdroje
command-fold-day = Sbalit den zdroje
command-mark-read = Označit jako přečtené
command-mark-unread = Označit jako nepřečtené
command-star = Přidat hvězdičku
command-remove-star = Odebrat hvězdičku
command-pick = Vybrat článek
command-unpick-current = Zrušit výběr článku
command-open-link = Otevřít odkaz
command-copy-address = Kopírovat adresu odkazu
command-find-selection = Najít v tomto článku
command-search-selection = Hledat ve všech článcích
command-mute-feed = Vynechat kanál z „Nepřečtené“ a „Dnes“
command-unmute-feed = Zobrazit kanál v „Nepřečtené“ a „Dnes“
command-unsubscribe-from = Zrušit odběr kanálu { $title }
reader-next-unread = Další nepřečtený
command-show-new = Zobrazit nové články
command-toggle-read = Označit jako (ne)přečtené
command-toggle-star = Přidat či odebrat hvězdičku
command-unhide = Přestat článek skrývat
command-open-in-browser = Otevřít v prohlížeči
command-full-text = Stáhnout celý text
command-copy-article = Kopírovat článek
command-copy-selection = Kopírovat výběr
command-load-images = Načíst obrázky
command-copy-link = Kopírovat odkaz
command-zoom-in = Větší text
command-zoom-out = Menší text
command-zoom-reset = Běžná velikost textu
command-mark-all-read = Označit vše jako přečtené
command-mark-above-read = Označit články výše jako přečtené
command-mark-group-read = Označit tuto skupinu jako přečtenou
command-dense-list = Hustý seznam
command-comfortable-list = Vzdušný seznam
command-group-by-day = Seskupit podle dne
command-group-by-feed = Seskupit podle kanálu
command-mark-older-read = Označit starší jako přečtené
command-undo = Vrátit zpět
command-hide-read = Skrýt přečtené články
command-show-read = Zobrazit přečtené články
command-oldest-first = Řadit od nejstarších
command-newest-first = Řadit od nejnovějších
command-fold = Sbalit den každého zdroje
command-stop-folding = Přestat sbalovat
command-search = Hledat
command-save-search = Uložit toto hledání
command-forget-search = Odebrat uložené hledání
command-check-now = Zkontrolovat teď
command-refresh-all = Aktualizovat vše
command-stop = Zastavit
command-pause-all = Pozastavit všechny kontroly
command-resume-all = Obnovit všechny kontroly
command-why = Proč?
command-pause = Pozastavit
command-resume = Pokračovat
command-rename = Přejmenovat…
command-move = Přesunout do složky…
command-feed-settings = Nastavení kanálu…
command-archive = Získat archiv z farmy…
command-export-selection = Exportovat výběr…
command-unsubscribe = Zrušit odběr
command-add = Přidat kanál…
command-source-menu = Akce pro kanál nebo složku…
command-list-menu = Zobrazení
command-article-menu = Více
command-import = Importovat seznam…
command-export = Exportovat seznam…
command-follow = Sledovat farmu…
command-settings = Nastavení…
command-rules = Pravidla…
command-backup = Zálohovat nebo obnovit…
command-shortcuts = Klávesové zkratky
command-palette = Přejít kamkoli
command-quit = Ukončit

## The palette and the sheet of keys.

palette-placeholder = Zadejte příkaz, kanál nebo odkaz
palette-nothing = Žádný příkaz, kanál ani odkaz se tak nejmenuje.
palette-feed = kanál
palette-folder = složka
palette-search = uložené hledání
palette-link = Odkaz: { $words }
shortcuts-title = Klávesové zkratky
shortcuts-moving = Pohyb
shortcuts-reading = Čtení
shortcuts-feeds = Kanály
shortcuts-anywhere = Kdekoli
shortcut-up-down = Pohyb v panelu
shortcut-left-right = Změnit panel nebo sbalit složku
shortcut-select-several = Vybrat více kanálů nebo článků
shortcut-tab = Další tlačítko nebo pole
shortcut-escape = Zavřít nebo se vrátit
key-shift = Shift+{ $key }
key-ctrl = Ctrl+{ $key }
key-alt = Alt+{ $key }
key-space = Mezerník
key-tab = Tab
key-escape = Esc
command-redo = Provést znovu
command-open-log = Otevřít protokol
redoing = Provádí se znovu…
nothing-to-redo = Není co provést znovu.
redone = Provedeno znovu: { $change }.
undo-label-one = „{ $title }“
# In the genitive, as the "undo-label-" messages need it.
undo-label-articles = { $count ->
    [one] { $count } článku
    [few] { $count } článků
   *[other] { $count } článků
}
undo-label-feeds = { $count ->
    [one] { $count } kanálu
    [few] { $count } kanálů
   *[other] { $count } kanálů
}
undo-label-read = označení { $what } za přečtené
undo-label-unread = označení { $what } za nepřečtené
undo-label-star = označení { $what } hvězdičkou
undo-label-unstar = odebrání hvězdičky u { $what }
undo-label-hide = skrytí { $what }
undo-label-unhide = odkrytí { $what }
undo-label-rename = přejmenování { $what }
undo-label-move = přesunutí { $what }
undo-label-adjust = změna nastavení { $what }
undo-label-subscribe = přidání odběru { $what }
undo-label-unsubscribe = zrušení odběru { $what }
status-away = Kontroly čekají na váš návrat
status-waited = Kontroly čekaly na váš návrat
