sharing-marked-public = Rozhodli jste se ho sdílet.
sharing-ordinary = Nic nenasvědčuje tomu, že je soukromý.
sharing-listed-by-farm = Jeho adresu už zveřejňuje farma.
sharing-declared-by-page = Jeho adresu uvádí veřejná stránka.
sharing-marked-private = Označili jste ho jako soukromý.
sharing-personal-key = Jeho adresa zřejmě obsahuje osobní klíč.
sharing-login = Má nebo měl přihlášení.
sharing-wants-login = Jeho server vyžaduje přihlášení.
sharing-blocked = Jeho vydavatel si nepřeje, aby byl uváděn v seznamech.
sharing-inside-network = Je dostupný jen ve vaší síti.
sharing-account-does-not-tell = Jeho účet neuvádí, zda má přihlášení.
sharing-included = Lze jej sdílet s farmami. { $reason }
sharing-left-out = Při sdílení seznamu je vynechán. { $reason }
sharing-how-to = { $verdict } Sdílet ho začne „betimes set { $id } --private false“.
sharing-left-out-feed = Vynecháno: { $title } (kanál { $id }). { $reason }
sharing-left-out-count = { $count ->
    [one] Byl vynechán { $count } kanál. Sdílet ho začne „betimes set FEED --private false“.
    [few] Byly vynechány { $count } kanály. Kanál začne sdílet „betimes set FEED --private false“.
   *[other] Bylo vynecháno { $count } kanálů. Kanál začne sdílet „betimes set FEED --private false“.
}
sharing-will = Svůj seznam sdílíte, takže v něm bude tento kanál zveřejněn.
sharing-will-not = Ve sdíleném seznamu zveřejněn nebude. { $reason }
sharing-outside-folder = Zveřejněn nebude, protože sdílíte jen složku „{ $folder }“.
command-make-private = Označit jako soukromý
command-allow-sharing = Povolit sdílení
share-made-private = { $count ->
    [one] Při sdílení seznamu se nyní vynechá { $count } kanál.
    [few] Při sdílení seznamu se nyní vynechají { $count } kanály.
   *[other] Při sdílení seznamu se nyní vynechá { $count } kanálů.
}
share-allowed = { $count ->
    [one] Při sdílení seznamu se nyní zahrne { $count } kanál.
    [few] Při sdílení seznamu se nyní zahrnou { $count } kanály.
   *[other] Při sdílení seznamu se nyní zahrne { $count } kanálů.
}
share-review = Zkontrolovat, co se sdílí…
share-review-heading = Sdílet kanály: { $shared } z { $count }
share-what-farms-do = Kdo seznam získá, uvidí název a adresu každého zaškrtnutého kanálu. Farma vytvoří veřejnou kopii každého webu, kterou nelze vzít zpět.
share-section-left-out = Vynechané
share-section-broken = Sdílené, ale nikdy nefungovaly
share-section-shared = Sdílené
share-tally = { $shared } z { $count }
share-all-folders = Všechny složky
share-only-folder = Jen { $folder }
share-no-feeds = Nejsou tu žádné kanály ke sdílení.
share-once = Soubor je ve formátu XSAF, který čtou farmy. Zaškrtnutí platí pro každý seznam, který sdílíte.
share-ongoing = Později přidané kanály se sdílejí také, pokud nevypadají jako soukromé.
share-save = Uložit jako XSAF
share-start-serving = Začít poskytovat
share-done = { $count ->
    [one] Sdílený seznam obsahuje { $count } kanál.
    [few] Sdílený seznam obsahuje { $count } kanály.
   *[other] Sdílený seznam obsahuje { $count } kanálů.
}
share-about = Farmy a jiné čtečky mohou sledovat vaše odběry. Kanály, které vypadají jako soukromé, se vynechají a seznam před sdílením uvidíte.
share-extent = Sdílené kanály: { $shared } z { $count }.
share-extent-folder = Sdílené kanály: { $shared } z { $count }, jen ze složky „{ $folder }“.
share-file-set-up = Nastavit soubor…
share-give-file = Umístěte soubor na web a jeho tamní adresu dejte majiteli farmy.
share-give-list = Tuto adresu dejte majiteli farmy.
share-give-forwarded = Zvenčí se farma na tuto adresu nedostane. Nechte na ni přeposílat veřejný webový server a majiteli farmy dejte jeho adresu s „?export“ na konci.
share-digest-about = Souhrn je jeden kanál s články ze sdílených kanálů za poslední týden, s jednou položkou na zdroj a den. Přátelé ho mohou odebírat v libovolné čtečce. Farmy ho nepotřebují.
error-no-archive-yet = { $name } zatím nemá archiv tohoto kanálu. Farma ho založí při první návštěvě své kopie webu.
share-also-changes = Svůj seznam už sdílíte. Co zde zvolíte, změní i tento seznam.
share-ongoing-with-digest = Poskytuje se také souhrn s nedávnými články těchto kanálů. Kanály přidané později se sdílejí také, pokud se nezdají být soukromé.
share-tick-to-allow = Kanál zaškrtněte, jen pokud jeho adresa není tajná.
