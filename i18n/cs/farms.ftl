## The page of farms.

farms-heading = Farmy
farms-none = Zatím nesledujete žádnou farmu.
farms-about = Farma je web, který zrcadlí mnoho blogů a zveřejňuje seznam jejich kanálů. Když ji sledujete, můžete její seznam procházet a dostávat nové kanály, jakmile se objeví. Farmou může být i Betimes někoho jiného.
farms-follow = Sledovat farmu
farms-sync = Synchronizovat
farms-syncing = Kontrolují se farmy…
farms-lists-with-archives = { $count ->
    [one] Uvádí { $count } kanál a dovoluje kopírovat své archivy.
    [few] Uvádí { $count } kanály a dovoluje kopírovat své archivy.
   *[other] Uvádí { $count } kanálů a dovoluje kopírovat své archivy.
}
farms-lists-without-archives = { $count ->
    [one] Uvádí { $count } kanál a nedovoluje kopírovat své archivy.
    [few] Uvádí { $count } kanály a nedovoluje kopírovat své archivy.
   *[other] Uvádí { $count } kanálů a nedovoluje kopírovat své archivy.
}
farms-next = Další kontrola bude { $moment }. { $reason }
farms-due = Kontrola je právě na řadě. { $reason }
farms-stopped = Žádná kontrola není naplánována. { $reason }
farms-review-first = Nové kanály chci před odběrem posoudit
farms-review-hint = Vypnutím začnete odebírat ty, které čekají.
farms-review = { $count ->
    [one] Posoudit { $count } čekající kanál
    [few] Posoudit { $count } čekající kanály
   *[other] Posoudit { $count } čekajících kanálů
}
farms-browse = Procházet
farms-unfollow = Přestat sledovat
farms-unfollowed = Farmu { $name } už nesledujete. Její kanály odebíráte dál.
farms-synced = { $count ->
    [0] Synchronizováno. Nebyl přidán žádný kanál.
    [one] Synchronizováno. Odebíráte { $count } nový kanál.
    [few] Synchronizováno. Odebíráte { $count } nové kanály.
   *[other] Synchronizováno. Odebíráte { $count } nových kanálů.
}
farms-held = Nebyla zkontrolována, protože její kontroly jsou zastaveny.
farms-held-until = Nebyla zkontrolována, protože je příliš brzy. Znovu to půjde { $moment }.

## Following, browsing and reviewing.

follow-heading = Sledovat farmu
follow-source = Adresa farmy
follow-hint = Její úvodní stránka, její adresa „?export“ nebo jakýkoli soubor XSAF na webu. Seznam uvidíte dřív, než začnete cokoli odebírat.
follow-suggestion = Návrh
follow-starter = Zobrazit výchozí seznam nových farem
follow-outright = Sledovat a nové kanály rovnou odebírat
follow-with-review = Sledovat a nové kanály nejprve posoudit
follow-no = Nesledovat, jen převzít zaškrtnuté kanály
follow-submit = { $count ->
    [0] Sledovat
    [one] Sledovat a přidat { $count } kanál
    [few] Sledovat a přidat { $count } kanály
   *[other] Sledovat a přidat { $count } kanálů
}
follow-done = { $count ->
    [0] Farmu teď sledujete.
    [one] Farmu teď sledujete a nově odebíráte { $count } kanál.
    [few] Farmu teď sledujete a nově odebíráte { $count } kanály.
   *[other] Farmu teď sledujete a nově odebíráte { $count } kanálů.
}
browse-heading = Kanály farmy { $name }
review-heading = Nové kanály farmy { $name }
review-decline-all = Odmítnout vše
review-empty = Na posouzení nečeká žádný kanál.

## A feed's archive.

archive-heading = Stáhnout archiv
archive-about = Některá ze sledovaných farem může mít celou historii kanálu „{ $title }“. Pokud to dovolí, Betimes přidá články, které nemáte, a označí je jako přečtené. Může jít o hodně dat.
archive-start = Stáhnout
archive-asking = Čeká se na farmu…
archive-received = Přijato { $received }
archive-progress = Přijato { $received } z { $total }
archive-done = { $count ->
    [0] V archivu není nic, co byste už neměli.
    [one] Byl přidán { $count } článek.
    [few] Byly přidány { $count } články.
   *[other] Bylo přidáno { $count } článků.
}

## Sharing one's own list.

share-heading = Sdílení seznamu
share-export = Exportovat do souboru…
share-file = Stále aktuální soubor
share-file-about = Pro webovou nebo synchronizovanou složku. Betimes soubor přepíše při každé změně vašich odběrů.
share-file-start = Udržovat aktuální
share-file-kept = Soubor { $path } se průběžně aktualizuje.
share-file-stop = Přestat aktualizovat
share-server = Být farmou
share-serve = Poskytovat můj seznam a souhrn, dokud Betimes běží
share-listen = Naslouchat na
share-listen-local = Tato adresa je dostupná jen z tohoto počítače.
share-listen-open = Váš seznam i souhrn může číst každý, kdo se k tomuto počítači připojí.
share-listen-wrong = Zadejte IP adresu a port, například 127.0.0.1:8373.
share-list-address = Váš seznam
share-digest-address = Váš souhrn
share-failed = Neposkytuje se. { $cause }
