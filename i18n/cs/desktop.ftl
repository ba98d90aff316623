background-heading = Na pozadí
background-setting = Běžet dál i po zavření okna
background-hint = Oznámení chodí dál. Okno vrátíte spuštěním Betimes; příkaz „Ukončit“ ho vypne úplně.
background-login = Spouštět po přihlášení, bez okna
background-login-failed = Spouštění po přihlášení se nepodařilo změnit: { $cause }
background-offer = Po zavření okna oznámení ustanou, pokud Betimes nepoběží dál.
background-accept = Nechat běžet
background-on = Betimes poběží dál i po zavření okna.
cli-error-background = --background nepřijímá žádný příkaz.
tray-open = Otevřít Betimes
notification-from = { $articles }: { $feeds }
notification-open = Číst
chooser-open = Vybrat soubor
chooser-save = Uložit jako
spoken-undescribed = Bez popisu
spoken-feeds = Kanály
spoken-article = Článek
spoken-unread-count = { $count ->
    [one] { $count } nepřečtený
    [few] { $count } nepřečtené
   *[other] { $count } nepřečtených
}
spoken-next-check = další kontrola: { $when }
spoken-trouble = vyžaduje pozornost
spoken-folder-open = otevřená složka
spoken-folder-closed = zavřená složka
spoken-unread = nepřečtený
spoken-starred = s hvězdičkou
spoken-new = nový
spoken-choice = { $name }: { $chosen }, rozbalovací seznam
spoken-heading = { $title }, nadpis úrovně { $level }
spoken-show = Zobrazit
spoken-following = Sledování
