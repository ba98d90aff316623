## The sidebar.

source-recent = Nedávno čtené
sidebar-left-out = { $count ->
    [one] Zobrazit { $count } přečtený kanál
    [few] Zobrazit { $count } přečtené kanály
   *[other] Zobrazit { $count } přečtených kanálů
}
drag-where = Přetáhněte „{ $what }“ na složku nebo mezi dva řádky
drag-before = Zařadit „{ $what }“ nad „{ $other }“
drag-after = Zařadit „{ $what }“ pod „{ $other }“
drag-to-end = Zařadit „{ $what }“ na konec
moved-within = Přesunuto: „{ $what }“.
sorted-by-name = Seřazeno podle názvu.
undo-label-reorder = změna pořadí
drag-to = Přesunout „{ $what }“ do složky { $folder }
drag-to-top = Přesunout „{ $what }“ na nejvyšší úroveň
moved-to = Přesunuto do složky { $folder }: „{ $what }“.
moved-to-top = Přesunuto na nejvyšší úroveň: „{ $what }“.
move-into = Do složky
move-folder-hint = Složka si ponechá název i celý obsah. Bez cílové složky se přesune na nejvyšší úroveň.
move-into-itself = Složku nelze vložit do ní samé.
welcome-farm = Farma je web, který zrcadlí mnoho blogů. Když ji sledujete, odebíráte její seznam včetně toho, co do něj přibude.
export-drops-folders = XSAF nemá složky, ty vaše se proto vynechají. OPML je zachová.

## The list and the article.

empty-recent = Zatím nic přečteného
empty-recent-why = Zde jsou články, které otevřete, od posledního.
picked = Vybráno: { $count }
picked-why = Tlačítky pod seznamem nebo obvyklými klávesami je označíte, přidáte jim hvězdičku či štítek nebo je zkopírujete. Esc výběr ukončí.
only-folded-unread = Nepřečtené zbývají už jen sbalené články.
reader-also-in = také v: { $sources }
hidden-by-rule = Skryto pravidlem pro „{ $text }“

## Searching.

search-count = { $count ->
    [one] Nalezen { $count } článek
    [few] Nalezeny { $count } články
   *[other] Nalezeno { $count } článků
}
search-count-over = Nalezeno více než { $count } článků
search-unsearched = Dosud neprohledaných článků: { $count }
search-counting = Počítá se…
find-place = { $number } z { $count }
find-nothing = Nenalezeno
query-no-value = Za „{ $operator }:“ v dotazu nic nenásleduje.
query-unknown-state = „is:“ přijímá unread, read, starred, unstarred, tagged, highlighted nebo hidden, ne „{ $text }“.
query-bad-date = „{ $text }“ není datum. Napište 2025-03-01, 2025-03, 2025, today, yesterday nebo stáří, například 7d.
query-too-long = Dotaz může mít nejvýše { $most } slov, operátorů a závorek.

## Tags.

tags-heading = { $count ->
    [one] Štítky článku
    [few] Štítky { $count } článků
   *[other] Štítky { $count } článků
}
tags-field = Štítek
tags-add = Přidat
tags-hint = Článek se štítkem zůstává natrvalo, stejně jako článek s hvězdičkou.
tag-bad-name = Název štítku musí mít 1 až { $most } znaků.
tag-renamed = Štítek se teď jmenuje „{ $name }“.
tag-removed = Štítek „{ $name }“ byl z článků odebrán.
rename-tag-heading = Přejmenovat štítek
rename-tag-hint = Zadáte-li název jiného štítku, oba se sloučí.
error-no-such-tag = Štítek „{ $name }“ nemá žádný článek.
undo-label-tag = označení { $what } štítkem
undo-label-untag = odebrání štítku u { $what }
palette-tag = štítek

## Rules.

rules-field-link = V odkazu
rules-field-category = V kategorii
rules-action-tag = Přidat štítek
rules-action-tag-named = Přidat štítek „{ $name }“
rules-edit = Upravit toto pravidlo
rules-save = Uložit
rules-apply = Použít na tyto
rules-applied = { $count ->
    [one] Pravidlo bylo použito na { $count } článek.
    [few] Pravidlo bylo použito na { $count } články.
   *[other] Pravidlo bylo použito na { $count } článků.
}

## Sending.

send-heading = Příkaz pro články
send-field = Program a argumenty
send-hint = { "{url}" }, { "{title}" }, { "{author}" }, { "{feed}" } zastupují údaje článku. Bez nich se jeho odkaz připojí na konec. Text přijde jako Markdown na standardní vstup. Shell se nepoužívá.
send-open-quote = V příkazu jsou neuzavřené uvozovky.
send-no-program = Příkaz musí začínat názvem programu.
send-not-started = Program { $program } se nepodařilo spustit: { $cause }
send-failed = Program { $program } selhal: { $detail }
handed-over = Předáno programu { $program }.

## Settings.

settings-face = Písmo článku
settings-sans = Bezpatkové
settings-serif = Patkové
settings-line-width = Šířka řádku
settings-narrow = Úzká
settings-medium = Střední
settings-wide = Široká
settings-full = Celý panel
feed-settings-expire = Brát jako přečtené
feed-settings-expire-soon =
    { $count ->
        [one] { $count } nepřečtený článek je starší a brzy se označí jako přečtený. Vrácení změny to nenapraví.
        [few] { $count } nepřečtené články jsou starší a brzy se označí jako přečtené. Vrácení změny to nenapraví.
       *[other] { $count } nepřečtených článků je starších a brzy se označí jako přečtené. Vrácení změny to nenapraví.
    }
feed-settings-expire-never = Nikdy
feed-settings-expire-days = { $count ->
    [one] { $count } den po doručení
    [few] { $count } dny po doručení
   *[other] { $count } dní po doručení
}

## Commands.

command-pick-all = Vybrat vše
command-unpick = Ukončit výběr
command-tags = Štítky…
command-remove-tag = Odebrat tento štítek
command-mark-fold-read = Označit den zdroje jako přečtený
command-send-menu = Odeslat nebo uložit…
command-mail = Odeslat e-mailem
command-save-article = Uložit jako Markdown nebo HTML…
command-hand-over = Odeslat programu { $program }
command-hand-over-unset = Odeslat příkazu…
command-set-command = Změnit příkaz…
command-find = Najít v článku
command-find-next = Další výskyt
command-find-previous = Předchozí výskyt
command-why-feed = Kdy se tento kanál kontroluje…
open-an-article-first = Nejprve otevřete článek.
cards-have-no-groups = Karty nemají skupiny, které by šlo označit.
palette-mute = ztlumit
palette-unmute = zrušit ztlumení
command-type-menu = Velikost textu, šířka a písmo…
command-narrower = Užší řádky
command-wider = Širší řádky
command-serif = Použít patkové písmo
command-sans = Použít bezpatkové písmo
command-skip-folds = Při čtení přeskakovat sbalené
command-enter-folds = Při čtení procházet i sbalené
command-read-on-scroll = Při posunu označovat jako přečtené
command-keep-on-scroll = Při posunu už neoznačovat
command-main-menu = Hlavní nabídka
command-move-up = Posunout nahoru
command-move-down = Posunout dolů
command-sort-folder = Seřadit tuto složku podle názvu
command-sort-all = Seřadit všechny složky a kanály podle názvu
command-share-list = Sdílet svůj seznam…
command-group-settings = Nastavení těchto kanálů…
group-settings-full-text = Plný text
group-settings-on-request = Jen na vyžádání
group-settings-notify = Oznámení
group-settings-no-notifications = Neupozorňovat
group-settings-mixed = Liší se podle kanálu
group-settings-changed = Nastavení změněno: „{ $name }“.
group-settings-scope =
    { $count ->
        [one] Změny platí pro { $count } kanál, ne pro ty, které přidáte později.
        [few] Změny platí pro { $count } kanály, ne pro ty, které přidáte později.
       *[other] Změny platí pro { $count } kanálů, ne pro ty, které přidáte později.
    }
command-compact-sidebar = Kompaktní postranní panel
command-roomy-sidebar = Panel se dvěma řádky na kanál
command-hide-read-feeds = Skrýt přečtené kanály
command-show-read-feeds = Zobrazit všechny kanály
command-open-folders = Otevřít všechny složky
command-close-folders = Zavřít všechny složky
command-mute = Vynechat z „Nepřečtené“ a „Dnes“
command-unmute = Zobrazit v „Nepřečtené“ a „Dnes“
command-open-site = Otevřít web
shortcut-pass = Pohyb bez otevření

## The command line.

cli-tagged = { $count ->
    [one] Štítek přidán k { $count } článku.
    [few] Štítek přidán k { $count } článkům.
   *[other] Štítek přidán k { $count } článkům.
}
cli-untagged = { $count ->
    [one] Štítek odebrán u { $count } článku.
    [few] Štítek odebrán u { $count } článků.
   *[other] Štítek odebrán u { $count } článků.
}
cli-no-tags = Žádný článek nemá štítek.
cli-column-tag = Štítek
cli-column-articles = Články
show-tags = Štítky: { $names }
cli-rule-changed = Pravidlo { $id } bylo změněno.
cli-rule-tag-mismatch = Akce „tag“ vyžaduje --tag NÁZEV a žádná jiná akce tuto volbu nepřijímá.
cli-no-send-command = Není nastaven žádný příkaz. Zadejte ho pomocí „betimes config send-command PŘÍKAZ“.
cli-value-list-style = Zadejte dense nebo comfortable.
cli-value-group-by = Zadejte day nebo feed.
cli-value-line-width = Zadejte narrow, medium, wide nebo full.
