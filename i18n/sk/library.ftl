## The sidebar.

source-recent = Nedávno čítané
sidebar-left-out =
    { $count ->
        [one] Zobraziť { $count } prečítaný kanál
        [few] Zobraziť { $count } prečítané kanály
       *[other] Zobraziť { $count } prečítaných kanálov
    }
drag-where = Presuňte „{ $what }“ na priečinok alebo medzi dva riadky
drag-before = Zaradiť „{ $what }“ nad „{ $other }“
drag-after = Zaradiť „{ $what }“ pod „{ $other }“
drag-to-end = Zaradiť „{ $what }“ na koniec
moved-within = Presunuté: „{ $what }“.
sorted-by-name = Zoradené podľa názvu.
undo-label-reorder = zmena poradia
drag-to = Presunúť „{ $what }“ do priečinka { $folder }
drag-to-top = Presunúť „{ $what }“ na najvyššiu úroveň
moved-to = Presunuté do priečinka { $folder }: „{ $what }“.
moved-to-top = Presunuté na najvyššiu úroveň: „{ $what }“.
move-into = Do priečinka
move-folder-hint = Priečinok si ponechá názov aj celý obsah. Bez priečinka sa presunie na najvyššiu úroveň.
move-into-itself = Priečinok nemožno vložiť do neho samého.
welcome-farm = Farma je web, ktorý zrkadlí veľa blogov. Keď ju sledujete, odoberáte celý jej zoznam aj to, čo doň pribudne.
export-drops-folders = XSAF nepozná priečinky, preto sa tie vaše vynechajú. OPML ich zachová.

## The list and the article.

empty-recent = Zatiaľ ste nič nečítali
empty-recent-why = Tu sa zobrazujú články, ktoré otvoríte, od posledného.
picked = Vybrané: { $count }
picked-why = Označte ich, pridajte hviezdičku či štítok alebo ich skopírujte tlačidlami pod zoznamom či obvyklými klávesmi. Esc výber zruší.
only-folded-unread = Neprečítané zostali už len zbalené články.
reader-also-in = aj v: { $sources }
hidden-by-rule = Skryté pravidlom pre „{ $text }“

## Searching.

search-count =
    { $count ->
        [one] Našiel sa { $count } článok
        [few] Našli sa { $count } články
       *[other] Našlo sa { $count } článkov
    }
search-count-over = Našlo sa vyše { $count } článkov
search-unsearched = Zatiaľ neprehľadaných článkov: { $count }
search-counting = Počíta sa…
find-place = { $number } z { $count }
find-nothing = Nenašlo sa
query-no-value = Za „{ $operator }:“ v dopyte nič nenasleduje.
query-unknown-state = Za „is:“ patrí unread, read, starred, unstarred, tagged, highlighted alebo hidden, nie „{ $text }“.
query-bad-date = „{ $text }“ nie je dátum. Napíšte 2025-03-01, 2025-03, 2025, today, yesterday alebo vek, napríklad 7d.
query-too-long = Dopyt môže mať najviac { $most } slov, operátorov a zátvoriek.

## Tags.

tags-heading =
    { $count ->
        [one] Štítky článku
        [few] Štítky { $count } článkov
       *[other] Štítky { $count } článkov
    }
tags-field = Štítok
tags-add = Pridať
tags-hint = Článok so štítkom zostane natrvalo, ako článok s hviezdičkou.
tag-bad-name = Názov štítka musí mať 1 až { $most } znakov.
tag-renamed = Štítok sa teraz volá „{ $name }“.
tag-removed = Štítok „{ $name }“ bol z článkov odobratý.
rename-tag-heading = Premenovať štítok
rename-tag-hint = Ak zadáte názov iného štítka, oba sa zlúčia.
error-no-such-tag = Štítok „{ $name }“ nemá žiadny článok.
undo-label-tag = označenie { $what } štítkom
undo-label-untag = odobratie štítka z { $what }
palette-tag = štítok

## Rules.

rules-field-link = V odkaze
rules-field-category = V kategórii
rules-action-tag = Pridať štítok
rules-action-tag-named = Pridať štítok „{ $name }“
rules-edit = Upraviť toto pravidlo
rules-save = Uložiť
rules-apply = Použiť na ne
rules-applied =
    { $count ->
        [one] Pravidlo sa použilo na { $count } článok.
        [few] Pravidlo sa použilo na { $count } články.
       *[other] Pravidlo sa použilo na { $count } článkov.
    }

## Sending.

send-heading = Príkaz pre články
send-field = Program a argumenty
send-hint = { "{url}" }, { "{title}" }, { "{author}" }, { "{feed}" } sa nahradia údajmi článku. Bez nich sa odkaz pridá na koniec. Text príde ako Markdown na štandardný vstup. Shell sa nepoužíva.
send-open-quote = Úvodzovky v príkaze nie sú uzavreté.
send-no-program = Príkaz sa musí začínať názvom programu.
send-not-started = { $program } sa nepodarilo spustiť: { $cause }
send-failed = { $program } zlyhal: { $detail }
handed-over = Odovzdané programu { $program }.

## Settings.

settings-face = Písmo článkov
settings-sans = Bezpätkové
settings-serif = Pätkové
settings-line-width = Šírka riadkov
settings-narrow = Úzka
settings-medium = Stredná
settings-wide = Široká
settings-full = Celý panel
feed-settings-expire = Samo sa prečíta
feed-settings-expire-soon =
    { $count ->
        [one] { $count } neprečítaný článok je starší a čoskoro sa označí ako prečítaný. Vrátenie zmeny to nenapraví.
        [few] { $count } neprečítané články sú staršie a čoskoro sa označia ako prečítané. Vrátenie zmeny to nenapraví.
       *[other] { $count } neprečítaných článkov je starších a čoskoro sa označia ako prečítané. Vrátenie zmeny to nenapraví.
    }
feed-settings-expire-never = Nikdy
feed-settings-expire-days =
    { $count ->
        [one] { $count } deň po príchode
        [few] { $count } dni po príchode
       *[other] { $count } dní po príchode
    }

## Commands. Keep them within about 36 letters.

command-pick-all = Vybrať všetko
command-unpick = Zrušiť výber
command-tags = Štítky…
command-remove-tag = Odstrániť tento štítok
command-mark-fold-read = Označiť skupinu ako prečítanú
command-send-menu = Odoslať či uložiť…
command-mail = Odoslať e-mailom
command-save-article = Uložiť ako Markdown či HTML…
command-hand-over = Odoslať programu { $program }
command-hand-over-unset = Odoslať príkazu…
command-set-command = Zmeniť príkaz…
command-find = Hľadať v článku
command-find-next = Ďalší výskyt
command-find-previous = Predošlý výskyt
command-why-feed = Kedy sa tento kanál kontroluje…
open-an-article-first = Najprv otvorte článok.
cards-have-no-groups = Karty nemajú skupiny, ktoré by sa dali označiť.
palette-mute = stlmiť
palette-unmute = zrušiť stlmenie
command-type-menu = Veľkosť, šírka a písmo textu…
command-narrower = Užšie riadky
command-wider = Širšie riadky
command-serif = Použiť pätkové písmo
command-sans = Použiť bezpätkové písmo
command-skip-folds = Preskakovať zbalené články
command-enter-folds = Nepreskakovať zbalené články
command-read-on-scroll = Posúvaním označovať ako prečítané
command-keep-on-scroll = Posúvaním neoznačovať
command-main-menu = Hlavná ponuka
command-move-up = Posunúť nahor
command-move-down = Posunúť nadol
command-sort-folder = Zoradiť tento priečinok podľa názvu
command-sort-all = Zoradiť priečinky a kanály podľa názvu
command-share-list = Zdieľať svoj zoznam…
command-group-settings = Nastavenia týchto kanálov…
group-settings-full-text = Celý text
group-settings-on-request = Len na požiadanie
group-settings-notify = Oznámenia
group-settings-no-notifications = Neupozorňovať
group-settings-mixed = Líši sa podľa kanála
group-settings-changed = Nastavenia zmenené: „{ $name }“.
group-settings-scope =
    { $count ->
        [one] Zmeny platia pre { $count } kanál, nie pre tie, ktoré pridáte neskôr.
        [few] Zmeny platia pre { $count } kanály, nie pre tie, ktoré pridáte neskôr.
       *[other] Zmeny platia pre { $count } kanálov, nie pre tie, ktoré pridáte neskôr.
    }
command-compact-sidebar = Kompaktný bočný panel
command-roomy-sidebar = Dvojriadkový bočný panel
command-hide-read-feeds = Skryť prečítané kanály
command-show-read-feeds = Zobraziť všetky kanály
command-open-folders = Rozbaliť všetky priečinky
command-close-folders = Zbaliť všetky priečinky
command-mute = Vynechať z Neprečítaných a Dnes
command-unmute = Zobrazovať v Neprečítaných a Dnes
command-open-site = Otvoriť web
shortcut-pass = Presun bez otvorenia

## The command line.

cli-tagged =
    { $count ->
        [one] Štítok dostal { $count } článok.
        [few] Štítok dostali { $count } články.
       *[other] Štítok dostalo { $count } článkov.
    }
cli-untagged =
    { $count ->
        [one] Štítok bol odobratý z { $count } článku.
        [few] Štítok bol odobratý z { $count } článkov.
       *[other] Štítok bol odobratý z { $count } článkov.
    }
cli-no-tags = Žiadny článok nemá štítok.
cli-column-tag = Štítok
cli-column-articles = Články
show-tags = Štítky: { $names }
cli-rule-changed = Pravidlo { $id } je zmenené.
cli-rule-tag-mismatch = Akcia „tag“ vyžaduje --tag NÁZOV a iné akcie ho neprijímajú.
cli-no-send-command = Nie je nastavený žiadny príkaz. Zadajte ho cez „betimes config send-command PRÍKAZ“.
cli-value-list-style = Zadajte dense alebo comfortable.
cli-value-group-by = Zadajte day alebo feed.
cli-value-line-width = Zadajte narrow, medium, wide alebo full.
