## The page of farms.

farms-heading = Farmy
farms-none = Zatiaľ nesledujete žiadnu farmu.
farms-about = Farma je web, ktorý zrkadlí mnoho blogov a zverejňuje zoznam ich kanálov. Keď ju sledujete, môžete si jej zoznam prezerať a dostávať nové kanály, len čo pribudnú. Farmou môže byť aj Betimes niekoho iného.
farms-follow = Sledovať farmu
farms-sync = Synchronizovať
farms-syncing = Farmy sa kontrolujú…
farms-lists-with-archives = { $count ->
    [one] Ponúka { $count } kanál a povoľuje kopírovanie svojich archívov.
    [few] Ponúka { $count } kanály a povoľuje kopírovanie svojich archívov.
   *[other] Ponúka { $count } kanálov a povoľuje kopírovanie svojich archívov.
}
farms-lists-without-archives = { $count ->
    [one] Ponúka { $count } kanál a nepovoľuje kopírovanie svojich archívov.
    [few] Ponúka { $count } kanály a nepovoľuje kopírovanie svojich archívov.
   *[other] Ponúka { $count } kanálov a nepovoľuje kopírovanie svojich archívov.
}
farms-next = Ďalšia kontrola bude { $moment }. { $reason }
farms-due = Kontrola je práve na rade. { $reason }
farms-stopped = Žiadna kontrola nie je naplánovaná. { $reason }
farms-review-first = Nové kanály chcem pred odberom posúdiť
farms-review-hint = Vypnutím začnete odoberať tie, ktoré čakajú.
farms-review = { $count ->
    [one] Posúdiť { $count } čakajúci kanál
    [few] Posúdiť { $count } čakajúce kanály
   *[other] Posúdiť { $count } čakajúcich kanálov
}
farms-browse = Prezerať
farms-unfollow = Prestať sledovať
farms-unfollowed = Farmu { $name } už nesledujete. Jej kanály odoberáte naďalej.
farms-synced = { $count ->
    [0] Synchronizované. Nepribudol žiadny kanál.
    [one] Synchronizované. Odoberáte { $count } nový kanál.
    [few] Synchronizované. Odoberáte { $count } nové kanály.
   *[other] Synchronizované. Odoberáte { $count } nových kanálov.
}
farms-held = Nekontrolovala sa, pretože jej kontroly sú zastavené.
farms-held-until = Nekontrolovala sa, pretože je priskoro. Znova to bude možné { $moment }.

## Following, browsing and reviewing.

follow-heading = Sledovať farmu
follow-source = Adresa farmy
follow-hint = Jej domovská stránka, adresa s „?export“ alebo ľubovoľný súbor XSAF na webe. Zoznam uvidíte skôr, než začnete čokoľvek odoberať.
follow-suggestion = Návrh
follow-starter = Zobraziť úvodný zoznam, ktorý používajú nové farmy
follow-outright = Sledovať a nové kanály hneď odoberať
follow-with-review = Sledovať a nové kanály najprv posúdiť
follow-no = Nesledovať, iba prevziať označené kanály
follow-submit = { $count ->
    [0] Sledovať
    [one] Sledovať a odoberať { $count } kanál
    [few] Sledovať a odoberať { $count } kanály
   *[other] Sledovať a odoberať { $count } kanálov
}
follow-done = { $count ->
    [0] Farmu teraz sledujete.
    [one] Farmu teraz sledujete a odoberáte z nej { $count } kanál.
    [few] Farmu teraz sledujete a odoberáte z nej { $count } kanály.
   *[other] Farmu teraz sledujete a odoberáte z nej { $count } kanálov.
}
browse-heading = Kanály farmy { $name }
review-heading = Nové kanály farmy { $name }
review-decline-all = Odmietnuť všetky
review-empty = Na posúdenie nečaká žiadny kanál.

## A feed's archive.

archive-heading = Stiahnuť archív
archive-about = Farma, ktorú sledujete, môže uchovávať celú históriu kanála „{ $title }“. Ak to povoľuje, Betimes pridá články, ktoré nemáte, a označí ich ako prečítané. Môže ísť o veľa dát.
archive-start = Stiahnuť
archive-asking = Čaká sa na farmu…
archive-received = Prijaté: { $received }
archive-progress = Prijaté: { $received } z { $total }
archive-done = { $count ->
    [0] V archíve nie je nič, čo ešte nemáte.
    [one] Pribudol { $count } článok.
    [few] Pribudli { $count } články.
   *[other] Pribudlo { $count } článkov.
}

## Sharing one's own list.

share-heading = Zdieľanie vášho zoznamu
share-export = Exportovať do súboru…
share-file = Stále aktuálny súbor
share-file-about = Pre webový alebo synchronizovaný priečinok. Betimes súbor prepíše pri každej zmene vašich odberov.
share-file-start = Udržiavať aktuálny
share-file-kept = Súbor { $path } sa priebežne aktualizuje.
share-file-stop = Prestať aktualizovať
share-server = Vlastná farma
share-serve = Sprístupniť môj zoznam a súhrn, kým Betimes beží
share-listen = Počúvať na adrese
share-listen-local = K tejto adrese má prístup iba tento počítač.
share-listen-open = Váš zoznam a súhrn si môže prečítať každý, kto sa k tomuto počítaču pripojí.
share-listen-wrong = Zadajte IP adresu a port, napríklad 127.0.0.1:8373.
share-list-address = Váš zoznam
share-digest-address = Váš súhrn
share-failed = Sprístupnenie zlyhalo. { $cause }
