## Shared by several dialogs.

form-apply = Použít
form-back = Zpět
form-choose = Vybrat…
form-copy = Kopírovat
form-undo = Vrátit zpět
form-title = Název
form-folder = Složka
form-no-folder = Bez složky
form-folders = Vaše složky
form-user = Uživatelské jméno
form-password = Heslo
form-file = Soubor
form-file-exists = Soubor s tímto názvem už existuje. Nahraďte ho, nebo zvolte jiný název.
form-replace = Nahradit soubor
form-saving = Ukládá se…

## Adding a feed.

add-heading = Přidat kanál
add-address = Adresa kanálu nebo webu
add-hint = Betimes kanál najde a ukáže vám ho, než ho začnete odebírat.
add-look-up = Vyhledat
add-looking = Hledá se…
add-subscribe = Odebírat
add-wants-login = Tento kanál žádá uživatelské jméno a heslo.
add-login-refused = Server toto uživatelské jméno a heslo nepřijal.
add-choice = { $count ->
    [one] Tato stránka nabízí { $count } kanál.
    [few] Tato stránka nabízí { $count } kanály. Který chcete?
   *[other] Tato stránka nabízí { $count } kanálů. Který chcete?
}
add-untitled = Kanál bez názvu
add-size = { $count ->
    [0] Zatím žádné články, { $size }
    [one] { $count } článek, { $size }
    [few] { $count } články, { $size }
   *[other] { $count } článků, { $size }
}
add-pattern = Kanál { $pattern }.
add-asks = Od čteček žádá: { $asks }
add-asks-nothing = Neuvádí, jak často se má kontrolovat.
add-samples = Některé jeho články

## Importing, and picking feeds from any list.

import-heading = Importovat kanály
import-source = Soubor nebo webová adresa
import-hint = Seznam OPML nebo XSAF, databáze čtečky Liferea, Newsboat, RSS Guard či QuiteRSS, nebo články s hvězdičkou exportované ze čtečky. Obsah uvidíte dřív, než se cokoli změní.
import-as-feed = Přidat jako kanál
picker-read = Zobrazit seznam
picker-reading = Načítá se seznam…
picker-search = Hledat v seznamu
picker-all = Vybrat vše
picker-none = Zrušit výběr
picker-keys = Šipkami se pohybujete, mezerníkem zaškrtáváte a psaním hledáte.
picker-count = { $count ->
    [one] { $count } kanál
    [few] { $count } kanály
   *[other] { $count } kanálů
}
picker-count-found = { $count ->
    [one] { $found } z { $count } kanálu
    [few] { $found } z { $count } kanálů
   *[other] { $found } z { $count } kanálů
}
picker-count-subscribed = { $count } už odebíráte
picker-count-duplicates = { $count ->
    [one] { $count } pravděpodobný duplikát
    [few] { $count } pravděpodobné duplikáty
   *[other] { $count } pravděpodobných duplikátů
}
picker-count-rejected = { $count } nelze použít
picker-subscribed = Už odebíráte
picker-repeated = Uveden dvakrát
picker-duplicate = Nejspíš duplikát: stejný web jako „{ $title }“
picker-empty = V tomto seznamu nejsou žádné kanály.
picker-no-match = Hledání neodpovídá žádný název, adresa ani složka.
picker-declines = Kanály, které nezaškrtnete, se už znovu nenabídnou.
picker-submit = { $count ->
    [0] Odebírat
    [one] Odebírat { $count } kanál
    [few] Odebírat { $count } kanály
   *[other] Odebírat { $count } kanálů
}
picker-subscribing = Přidává se odběr…
picker-done = { $count ->
    [0] Nebyl přidán žádný kanál.
    [one] Nově odebíráte { $count } kanál.
    [few] Nově odebíráte { $count } kanály.
   *[other] Nově odebíráte { $count } kanálů.
}

## Exporting.

export-heading = { $count ->
    [one] Exportovat { $count } kanál
    [few] Exportovat { $count } kanály
   *[other] Exportovat { $count } kanálů
}
export-format = Formát
export-xsaf = XSAF, pro farmy (bez složek)
export-opml = OPML, pro jiné čtečky (se složkami)
export-includes = { $count ->
    [one] Soubor bude obsahovat { $count } kanál, který je soukromý nebo vyžaduje přihlášení, ale žádné heslo.
    [few] Soubor bude obsahovat { $count } kanály, které jsou soukromé nebo vyžadují přihlášení, ale žádné heslo.
   *[other] Soubor bude obsahovat { $count } kanálů, které jsou soukromé nebo vyžadují přihlášení, ale žádné heslo.
}
export-submit = Exportovat
export-done = { $count ->
    [one] Exportován { $count } kanál do { $path }.
    [few] Exportovány { $count } kanály do { $path }.
   *[other] Exportováno { $count } kanálů do { $path }.
}

## Renaming and moving.

rename-heading = Přejmenovat kanál
rename-hint = Necháte-li pole prázdné, použije se vlastní název kanálu.
rename-submit = Přejmenovat
rename-folder-heading = Přejmenovat složku
rename-folder-hint = Prázdný název složku odstraní a její kanály ponechá.
rename-folder-merges = Složka s tímto názvem už existuje. Obě se sloučí.
rename-folder-merge = Sloučit
move-heading-one = Přesunout „{ $title }“
move-heading = { $count ->
    [one] Přesunout { $count } kanál
    [few] Přesunout { $count } kanály
   *[other] Přesunout { $count } kanálů
}
move-hint = Nový název vytvoří novou složku. Lomítkem vložíte jednu do druhé, například Zprávy/Místní.
move-completions = Šipka dolů vybere existující složku: { $folders }
move-submit = Přesunout

## Settings.

settings-heading = Nastavení
settings-sections = Oddíly
settings-general = Obecné
settings-lists = Seznamy
settings-reading = Čtení
settings-section-rules = Pravidla
settings-storage = Úložiště
settings-sidebar = Postranní panel
settings-feed-rows = Každý kanál zabírá
settings-rows-automatic = Jeden řádek, je-li jich mnoho
settings-one-line = Jeden řádek
settings-two-lines = Dva řádky
settings-text = Text
settings-text-size = Velikost textu
settings-percent = { $percent } %
settings-sample = Takto vypadají články.
settings-appearance = Vzhled
settings-language = Jazyk
settings-theme = Motiv
settings-system = Podle systému
settings-light = Světlý
settings-dark = Tmavý
settings-high-contrast = Vysoký kontrast, velké písmo
settings-checking = Kontroly
settings-pace = Tempo
settings-pace-hint = Pro každý kanál, který nemá vlastní tempo.
settings-paused = Pozastavit všechny automatické kontroly
settings-articles = Články
settings-list-style = Řádky
settings-comfortable = Vzdušné
settings-dense = Husté
settings-group-by = Seskupit
settings-by-day = Podle dne
settings-by-feed = Podle kanálu
settings-fold = Sbalovat rušné zdroje
settings-fold-hint = Tři a více článků jednoho kanálu z téhož dne zabere jeden řádek, který lze rozbalit.
settings-hide-read = Skrýt přečtené články
settings-oldest-first = Řadit od nejstarších
settings-keep = Uchovávat přečtené
settings-keep-days = { $count ->
    [one] { $count } den
    [few] { $count } dny
   *[other] { $count } dní
}
settings-keep-for-ever = Navždy
settings-images = Obrázky
settings-remote-images = Načítat obrázky z webu
settings-offline-images = Předem stahovat obrázky nepřečtených článků
settings-image-cache = Místo pro obrázky
settings-network = Síť
settings-proxy = Proxy
settings-proxy-hint = HTTP nebo SOCKS. Necháte-li pole prázdné, použije se nastavení systému.
settings-profile = Složka profilu
settings-rules = Pravidla…
settings-backup = Záloha

## The settings of one feed.

feed-settings-address = Adresa
feed-settings-pause = Pozastavit tento kanál
feed-settings-ignore-hints = Ignorovat pokyny vydavatele, kdy kontrolovat
feed-settings-full-text = Vždy stahovat celý text z webu
feed-settings-notify = Oznamovat nové články
feed-settings-private = Ponechat tento kanál soukromý
feed-settings-private-hint = Neobjeví se v ničem, co sdílíte.
feed-settings-login = Přihlášení
feed-settings-logs-in = Betimes se přihlašuje jako „{ $user }“.
feed-settings-add-login = Přidat přihlášení
feed-settings-change-login = Změnit přihlášení
feed-settings-remove-login = Odebrat přihlášení
feed-settings-save-login = Uložit přihlášení
feed-settings-why = Další kontrola…
feed-settings-archive = Archiv…
feed-settings-unsubscribe = Zrušit odběr

## Rules.

rules-heading = Pravidla pro nové články
rules-contains = Hledat
rules-whole-word = Jen celá slova
rules-field = Kde
rules-field-title = V názvu
rules-field-author = V autorovi
rules-field-text = V textu
rules-field-any = Název, autor nebo text
rules-feed = Kanál
rules-all-feeds = Všechny kanály
rules-action = Potom
rules-action-read = Označit jako přečtené
rules-action-star = Přidat hvězdičku
rules-action-hide = Skrýt
rules-add = Přidat pravidlo
rules-hint = Při psaní se tu objeví nedávné články, které by pravidlu odpovídaly. Na velikosti písmen a diakritice nezáleží.
rules-hidden-hint = Skryté články se neztratí: najdete je v postranním panelu pod položkou „Skryté“.
rules-nothing-to-try = Zatím nejsou články, na kterých by šlo pravidlo vyzkoušet.
rules-matches = { $tried ->
    [one] Zachytilo by { $count } z { $tried } nedávného článku.
    [few] Zachytilo by { $count } z { $tried } nedávných článků.
   *[other] Zachytilo by { $count } z { $tried } nedávných článků.
}
rules-yours = Vaše pravidla
rules-none = Zatím nemáte žádná pravidla. Pravidlo platí pro články, které dorazí po jeho přidání.
rules-remove = Odebrat toto pravidlo
rules-removed = Pravidlo pro „{ $text }“ bylo odebráno.

## Backing up and restoring.

backup-to = Zálohovat do souboru
backup-about = Záloha obsahuje vaše kanály, články, uchované obrázky, pravidla a nastavení, ale ne hesla.
backup-submit = Zálohovat
backup-done = Záloha je v souboru { $path }.
restore-from = Obnovit ze souboru
restore-submit = Obnovit…
restore-question = Všechny vaše kanály, články, pravidla a nastavení se nahradí těmi ze zálohy. Kopie současných zůstane ve složce { $folder }.
restore-confirm = Nahradit a obnovit
restore-running = Obnovuje se…
restore-done = Záloha byla obnovena. Předchozí stav je uložen v { $path }.
restore-kept-private = Záloha by zveřejnila kanály, které jste mezitím označili jako soukromé. Zůstávají soukromé ({ $count }): { $titles }.
restore-published = V obnoveném profilu je zapnuto sdílení, takže teď zveřejňuje kanály, které se dříve nesdílely ({ $count }): { $titles }.
picker-private = zpočátku soukromý
settings-away = Když jsem pryč
settings-away-wait = Čekat, pak vše dohnat
settings-away-check = Kontrolovat dál
settings-away-hint = Čekání znamená mnohem méně požadavků. Kanály s oznámeními a ty, kterým by mohly uniknout články, se kontrolují dál.
undo-label-readdress = změna adresy { $what }
add-found-at = Nalezen na adrese { $address }
add-could-replace = Váš odběr „{ $title }“ je ze stejného webu a nefunguje. Tento kanál ho může nahradit a převzít jeho články, označení i nastavení.
add-replace = Nahradit
add-beside = Odebírat oba
readdress-heading = Nová adresa kanálu { $title }
readdress-hint = Betimes nejprve ověří, že jde o kanál. Články, označení i nastavení zůstanou.
readdress-use = Použít tuto adresu
readdress-drops-login = Přihlašovací údaje kanálu nebyly tomuto serveru odeslány a budou odebrány. Kanál se stane soukromým.
readdress-change = Změnit adresu…
readdress-look-again = Vyhledat kanál znovu
readdress-see-found = Použít…
