sharing-marked-public = Rozhodli ste sa ho zdieľať.
sharing-ordinary = Nič nenasvedčuje tomu, že je súkromný.
sharing-listed-by-farm = Jeho adresu už zverejňuje farma.
sharing-declared-by-page = Jeho adresu uvádza verejná stránka.
sharing-marked-private = Označili ste ho ako súkromný.
sharing-personal-key = Jeho adresa zrejme obsahuje osobný kľúč.
sharing-login = Má alebo mal prihlásenie.
sharing-wants-login = Jeho server vyžaduje prihlásenie.
sharing-blocked = Jeho vydavateľ si neželá, aby bol uvádzaný v zoznamoch.
sharing-inside-network = Je dostupný len vo vašej sieti.
sharing-account-does-not-tell = Jeho účet neuvádza, či má prihlásenie.
sharing-included = Možno ho zdieľať s farmami. { $reason }
sharing-left-out = Pri zdieľaní zoznamu je vynechaný. { $reason }
sharing-how-to = { $verdict } Zdieľať ho začne „betimes set { $id } --private false“.
sharing-left-out-feed = Vynechané: { $title } (kanál { $id }). { $reason }
sharing-left-out-count = { $count ->
    [one] Bol vynechaný { $count } kanál. Zdieľať ho začne „betimes set FEED --private false“.
    [few] Boli vynechané { $count } kanály. Kanál začne zdieľať „betimes set FEED --private false“.
   *[other] Bolo vynechaných { $count } kanálov. Kanál začne zdieľať „betimes set FEED --private false“.
}
sharing-will = Svoj zoznam zdieľate, takže v ňom bude tento kanál zverejnený.
sharing-will-not = V zdieľanom zozname zverejnený nebude. { $reason }
sharing-outside-folder = Zverejnený nebude, pretože zdieľate len priečinok „{ $folder }“.
command-make-private = Označiť ako súkromný
command-allow-sharing = Povoliť zdieľanie
share-made-private = { $count ->
    [one] Pri zdieľaní zoznamu sa teraz vynechá { $count } kanál.
    [few] Pri zdieľaní zoznamu sa teraz vynechajú { $count } kanály.
   *[other] Pri zdieľaní zoznamu sa teraz vynechá { $count } kanálov.
}
share-allowed = { $count ->
    [one] Pri zdieľaní zoznamu sa teraz zahrnie { $count } kanál.
    [few] Pri zdieľaní zoznamu sa teraz zahrnú { $count } kanály.
   *[other] Pri zdieľaní zoznamu sa teraz zahrnie { $count } kanálov.
}
share-review = Skontrolovať, čo sa zdieľa…
share-review-heading = Zdieľať kanály: { $shared } z { $count }
share-what-farms-do = Kto zoznam získa, uvidí názov a adresu každého začiarknutého kanála. Farma vytvorí verejnú kópiu každého webu, ktorú nemožno vziať späť.
share-section-left-out = Vynechané
share-section-broken = Zdieľané, ale nikdy nefungovali
share-section-shared = Zdieľané
share-tally = { $shared } z { $count }
share-all-folders = Všetky priečinky
share-only-folder = Len { $folder }
share-no-feeds = Nie sú tu žiadne kanály na zdieľanie.
share-once = Súbor je vo formáte XSAF, ktorý čítajú farmy. Začiarknutia platia pre každý zoznam, ktorý zdieľate.
share-ongoing = Neskôr pridané kanály sa zdieľajú tiež, ak nevyzerajú ako súkromné.
share-save = Uložiť ako XSAF
share-start-serving = Začať poskytovať
share-done = { $count ->
    [one] Zdieľaný zoznam obsahuje { $count } kanál.
    [few] Zdieľaný zoznam obsahuje { $count } kanály.
   *[other] Zdieľaný zoznam obsahuje { $count } kanálov.
}
share-about = Vaše odbery môžu sledovať farmy aj iné čítačky. Kanály, ktoré vyzerajú ako súkromné, sa vynechajú a zoznam pred zdieľaním uvidíte.
share-extent = Zdieľané kanály: { $shared } z { $count }.
share-extent-folder = Zdieľané kanály: { $shared } z { $count }, len z priečinka „{ $folder }“.
share-file-set-up = Nastaviť súbor…
share-give-file = Umiestnite súbor na web a jeho tamojšiu adresu dajte majiteľovi farmy.
share-give-list = Túto adresu dajte majiteľovi farmy.
share-give-forwarded = Zvonku sa farma na túto adresu nedostane. Nechajte na ňu preposielať verejný webový server a majiteľovi farmy dajte jeho adresu s „?export“ na konci.
share-digest-about = Súhrn je jeden kanál s článkami zo zdieľaných kanálov za posledný týždeň, s jednou položkou na zdroj a deň. Priatelia ho môžu odoberať v ľubovoľnej čítačke. Farmy ho nepotrebujú.
error-no-archive-yet = { $name } zatiaľ nemá archív tohto kanála. Farma ho založí pri prvej návšteve svojej kópie webu.
share-also-changes = Svoj zoznam už zdieľate. Čo tu zvolíte, zmení aj tento zoznam.
share-ongoing-with-digest = Poskytuje sa aj súhrn s nedávnymi článkami týchto kanálov. Kanály pridané neskôr sa zdieľajú tiež, ak sa nezdajú byť súkromné.
share-tick-to-allow = Kanál zaškrtnite, len ak jeho adresa nie je tajná.
