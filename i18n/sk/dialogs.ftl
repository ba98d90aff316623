## Shared by several dialogs.

form-apply = Použiť
form-back = Späť
form-choose = Vybrať…
form-copy = Kopírovať
form-undo = Vrátiť späť
form-title = Názov
form-folder = Priečinok
form-no-folder = Bez priečinka
form-folders = Vaše priečinky
form-user = Meno používateľa
form-password = Heslo
form-file = Súbor
form-file-exists = Súbor s týmto názvom už existuje. Nahraďte ho alebo zvoľte iný názov.
form-replace = Nahradiť súbor
form-saving = Ukladá sa…

## Adding a feed.

add-heading = Pridať kanál
add-address = Adresa kanála alebo webu
add-hint = Betimes kanál nájde a ukáže vám ho skôr, než ho začnete odoberať.
add-look-up = Vyhľadať
add-looking = Hľadá sa…
add-subscribe = Odoberať
add-wants-login = Tento kanál vyžaduje meno používateľa a heslo.
add-login-refused = Server toto meno používateľa a heslo neprijal.
add-choice = { $count ->
    [one] Táto stránka ponúka { $count } kanál.
    [few] Táto stránka ponúka { $count } kanály. Ktorý chcete?
   *[other] Táto stránka ponúka { $count } kanálov. Ktorý chcete?
}
add-untitled = Kanál bez názvu
add-size = { $count ->
    [0] Zatiaľ bez článkov, { $size }
    [one] { $count } článok, { $size }
    [few] { $count } články, { $size }
   *[other] { $count } článkov, { $size }
}
add-pattern = Kanál { $pattern }.
add-asks = Od čítačiek žiada: { $asks }
add-asks-nothing = Neuvádza, ako často sa má kontrolovať.
add-samples = Niekoľko jeho článkov

## Importing, and picking feeds from any list.

import-heading = Importovať kanály
import-source = Súbor alebo webová adresa
import-hint = Zoznam OPML alebo XSAF, databáza programu Liferea, Newsboat, RSS Guard či QuiteRSS, alebo články s hviezdičkou exportované z čítačky. Obsah uvidíte skôr, než sa niečo zmení.
import-as-feed = Pridať ako kanál
picker-read = Zobraziť zoznam
picker-reading = Načítava sa zoznam…
picker-search = Hľadať v zozname
picker-all = Označiť všetko
picker-none = Zrušiť výber
picker-keys = Šípkami sa pohybujete, medzerníkom označujete, písaním hľadáte.
picker-count = { $count ->
    [one] { $count } kanál
    [few] { $count } kanály
   *[other] { $count } kanálov
}
picker-count-found = { $count ->
    [one] { $found } z { $count } kanála
    [few] { $found } z { $count } kanálov
   *[other] { $found } z { $count } kanálov
}
picker-count-subscribed = { $count } už odoberáte
picker-count-duplicates = { $count ->
    [one] { $count } pravdepodobný duplikát
    [few] { $count } pravdepodobné duplikáty
   *[other] { $count } pravdepodobných duplikátov
}
picker-count-rejected = { $count ->
    [one] { $count } nepoužiteľný
    [few] { $count } nepoužiteľné
   *[other] { $count } nepoužiteľných
}
picker-subscribed = Už odoberáte
picker-repeated = Uvedený dvakrát
picker-duplicate = Asi duplikát: rovnaký web ako „{ $title }“
picker-empty = V tomto zozname nie sú žiadne kanály.
picker-no-match = Hľadaniu nezodpovedá žiadny názov, adresa ani priečinok.
picker-declines = Kanály, ktoré neoznačíte, sa vám už neponúknu.
picker-submit = { $count ->
    [0] Odoberať
    [one] Odoberať { $count } kanál
    [few] Odoberať { $count } kanály
   *[other] Odoberať { $count } kanálov
}
picker-subscribing = Pridáva sa…
picker-done = { $count ->
    [0] Nepribudol žiadny kanál.
    [one] Začali ste odoberať { $count } kanál.
    [few] Začali ste odoberať { $count } kanály.
   *[other] Začali ste odoberať { $count } kanálov.
}

## Exporting.

export-heading = { $count ->
    [one] Exportovať { $count } kanál
    [few] Exportovať { $count } kanály
   *[other] Exportovať { $count } kanálov
}
export-format = Formát
export-xsaf = XSAF, pre farmy (bez priečinkov)
export-opml = OPML, pre iné čítačky (s priečinkami)
export-includes = { $count ->
    [one] Súbor bude obsahovať { $count } kanál, ktorý je súkromný alebo vyžaduje prihlásenie, ale žiadne heslo.
    [few] Súbor bude obsahovať { $count } kanály, ktoré sú súkromné alebo vyžadujú prihlásenie, ale žiadne heslo.
   *[other] Súbor bude obsahovať { $count } kanálov, ktoré sú súkromné alebo vyžadujú prihlásenie, ale žiadne heslo.
}
export-submit = Exportovať
export-done = { $count ->
    [one] Exportovali ste { $count } kanál do súboru { $path }.
    [few] Exportovali ste { $count } kanály do súboru { $path }.
   *[other] Exportovali ste { $count } kanálov do súboru { $path }.
}

## Renaming and moving.

rename-heading = Premenovať kanál
rename-hint = Ak pole necháte prázdne, použije sa vlastný názov kanála.
rename-submit = Premenovať
rename-folder-heading = Premenovať priečinok
rename-folder-hint = Prázdny názov priečinok odstráni a jeho kanály ponechá.
rename-folder-merges = Priečinok s týmto názvom už existuje. Oba sa zlúčia do jedného.
rename-folder-merge = Zlúčiť
move-heading-one = Presunúť „{ $title }“
move-heading = { $count ->
    [one] Presunúť { $count } kanál
    [few] Presunúť { $count } kanály
   *[other] Presunúť { $count } kanálov
}
move-hint = Nový názov vytvorí nový priečinok. Lomka ho vloží do iného, napríklad Správy/Domáce.
move-completions = Šípka nadol vyberie existujúci priečinok: { $folders }
move-submit = Presunúť

## Settings.

settings-heading = Nastavenia
settings-sections = Oddiely
settings-general = Všeobecné
settings-lists = Zoznamy
settings-reading = Čítanie
settings-section-rules = Pravidlá
settings-storage = Úložisko
settings-sidebar = Bočný panel
settings-feed-rows = Každý kanál zaberá
settings-rows-automatic = Jeden riadok, ak ich je veľa
settings-one-line = Jeden riadok
settings-two-lines = Dva riadky
settings-text = Text
settings-text-size = Veľkosť textu
settings-percent = { $percent } %
settings-sample = Takto vyzerajú články.
settings-appearance = Vzhľad
settings-language = Jazyk
settings-theme = Motív
settings-system = Podľa systému
settings-light = Svetlý
settings-dark = Tmavý
settings-high-contrast = Vysoký kontrast, veľké písmo
settings-checking = Kontroly
settings-pace = Tempo
settings-pace-hint = Pre všetky kanály, ktoré nemajú vlastné tempo.
settings-paused = Pozastaviť všetky automatické kontroly
settings-articles = Články
settings-list-style = Riadky
settings-comfortable = Vzdušné
settings-dense = Husté
settings-group-by = Zoskupiť
settings-by-day = Podľa dňa
settings-by-feed = Podľa kanála
settings-fold = Zbaliť veľmi aktívne zdroje
settings-fold-hint = Tri a viac článkov jedného kanála z toho istého dňa zaberie jeden riadok, ktorý sa dá rozbaliť.
settings-hide-read = Skryť prečítané články
settings-oldest-first = Zobrazovať od najstarších
settings-keep = Uchovávať prečítané
settings-keep-days = { $count ->
    [one] { $count } deň
    [few] { $count } dni
   *[other] { $count } dní
}
settings-keep-for-ever = Navždy
settings-images = Obrázky
settings-remote-images = Načítavať obrázky z webu
settings-offline-images = Vopred sťahovať obrázky neprečítaných článkov
settings-image-cache = Miesto pre obrázky
settings-network = Sieť
settings-proxy = Proxy
settings-proxy-hint = HTTP alebo SOCKS. Prázdne pole znamená systémové proxy.
settings-profile = Priečinok profilu
settings-rules = Pravidlá…
settings-backup = Záloha

## The settings of one feed.

feed-settings-address = Adresa
feed-settings-pause = Pozastaviť tento kanál
feed-settings-ignore-hints = Ignorovať pokyny vydavateľa, kedy kontrolovať
feed-settings-full-text = Vždy sťahovať celý text z webu
feed-settings-notify = Upozorňovať na nové články
feed-settings-private = Ponechať tento kanál súkromný
feed-settings-private-hint = Nebude v ničom, čo zdieľate.
feed-settings-login = Prihlásenie
feed-settings-logs-in = Betimes sa prihlasuje ako „{ $user }“.
feed-settings-add-login = Pridať prihlásenie
feed-settings-change-login = Zmeniť prihlásenie
feed-settings-remove-login = Odstrániť prihlásenie
feed-settings-save-login = Uložiť prihlásenie
feed-settings-why = Ďalšia kontrola…
feed-settings-archive = Archív…
feed-settings-unsubscribe = Zrušiť odber

## Rules.

rules-heading = Pravidlá pre nové články
rules-contains = Hľadať
rules-whole-word = Len celé slová
rules-field = Kde
rules-field-title = V názve
rules-field-author = V mene autora
rules-field-text = V texte
rules-field-any = Názov, autor či text
rules-feed = Kanál
rules-all-feeds = Všetky kanály
rules-action = Potom
rules-action-read = Označiť ako prečítané
rules-action-star = Pridať hviezdičku
rules-action-hide = Skryť
rules-add = Pridať pravidlo
rules-hint = Počas písania sa tu zobrazujú nedávne články, ktoré by pravidlu vyhovovali. Na veľkosti písmen a diakritike nezáleží.
rules-hidden-hint = Skryté články sa nestratia: nájdete ich na bočnom paneli v časti „Skryté“.
rules-nothing-to-try = Zatiaľ nie sú články, na ktorých by sa dalo vyskúšať.
rules-matches = { $tried ->
    [one] Zachytilo by { $count } z { $tried } nedávneho článku.
    [few] Zachytilo by { $count } z { $tried } nedávnych článkov.
   *[other] Zachytilo by { $count } z { $tried } nedávnych článkov.
}
rules-yours = Vaše pravidlá
rules-none = Zatiaľ nemáte žiadne pravidlá. Pravidlo platí pre články, ktoré prídu po jeho pridaní.
rules-remove = Odstrániť toto pravidlo
rules-removed = Pravidlo pre „{ $text }“ bolo odstránené.

## Backing up and restoring.

backup-to = Zálohovať do súboru
backup-about = Záloha obsahuje vaše kanály, články, uchované obrázky, pravidlá a nastavenia, ale nie heslá.
backup-submit = Zálohovať
backup-done = Záloha je v súbore { $path }.
restore-from = Obnoviť zo súboru
restore-submit = Obnoviť…
restore-question = Všetky vaše kanály, články, pravidlá a nastavenia sa nahradia tými zo zálohy. Kópia súčasných zostane v priečinku { $folder }.
restore-confirm = Nahradiť a obnoviť
restore-running = Obnovuje sa…
restore-done = Záloha bola obnovená. Pôvodné údaje sú uložené v súbore { $path }.
restore-kept-private = Záloha by zverejnila kanály, ktoré ste odvtedy označili ako súkromné. Zostávajú súkromné ({ $count }): { $titles }.
restore-published = V obnovenom profile je zapnuté zdieľanie, takže sa zverejňujú aj kanály, ktoré sa doteraz nezdieľali ({ $count }): { $titles }.
picker-private = bude súkromný
settings-away = Keď som preč
settings-away-wait = Počkať, potom dobehnúť
settings-away-check = Ďalej kontrolovať
settings-away-hint = Čakanie ušetrí veľa požiadaviek. Kanály s upozorneniami a tie, z ktorých by mohli vypadnúť články, sa kontrolujú ďalej.
undo-label-readdress = zmena adresy { $what }
add-found-at = Nájdený na adrese { $address }
add-could-replace = Váš odber „{ $title }“ je z toho istého webu a nefunguje. Tento kanál ho môže nahradiť aj s článkami, označeniami a nastaveniami.
add-replace = Nahradiť ho
add-beside = Odoberať navyše
readdress-heading = Nová adresa pre { $title }
readdress-hint = Betimes najprv overí, že ide o kanál. Články, označenia aj nastavenia zostanú.
readdress-use = Použiť túto adresu
readdress-drops-login = Prihlásenie kanála sa na tento server neposlalo a odstráni sa. Kanál bude súkromný.
readdress-change = Zmeniť adresu…
readdress-look-again = Znova vyhľadať kanál
readdress-see-found = Použiť…
