background-heading = Na pozadí
background-setting = Bežať ďalej po zatvorení okna
background-hint = Upozornenia chodia ďalej. Okno vrátite spustením Betimes; príkaz Ukončiť ho zastaví úplne.
background-login = Spustiť po prihlásení, bez okna
background-login-failed = Spúšťanie po prihlásení sa nepodarilo zmeniť: { $cause }
background-offer = Po zatvorení okna upozornenia prestanú, ak Betimes nepobeží ďalej.
background-accept = Bežať ďalej
background-on = Betimes pobeží aj po zatvorení okna.
cli-error-background = --background sa nedá spojiť s príkazom.
tray-open = Otvoriť Betimes
notification-from = { $articles }: { $feeds }
notification-open = Čítať
chooser-open = Vyberte súbor
chooser-save = Uložiť ako
spoken-undescribed = Bez popisu
spoken-feeds = Kanály
spoken-article = Článok
spoken-unread-count =
    { $count ->
        [one] { $count } neprečítaný
        [few] { $count } neprečítané
       *[other] { $count } neprečítaných
    }
spoken-next-check = ďalšia kontrola: { $when }
spoken-trouble = vyžaduje pozornosť
spoken-folder-open = otvorený priečinok
spoken-folder-closed = zatvorený priečinok
spoken-unread = neprečítané
spoken-starred = s hviezdičkou
spoken-new = nové
spoken-choice = { $name }: { $chosen }, rozbaľovací zoznam
spoken-heading = { $title }, nadpis úrovne { $level }
spoken-show = Zobraziť
spoken-following = Sledovanie
