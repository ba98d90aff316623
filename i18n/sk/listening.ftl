player-name = Prehrávač
player-play = Prehrať
player-pause = Pozastaviť
player-toggle = Pozastaviť alebo spustiť epizódu
player-back = O 15 sekúnd späť
player-forward = O 30 sekúnd dopredu
player-slower = Prehrávať pomalšie
player-faster = Prehrávať rýchlejšie
player-speed = Rýchlosť
player-position = Pozícia, minúta { $minute } z { $minutes }
player-show-episode = Prejsť na prehrávanú epizódu
player-elsewhere = Otvoriť v prehrávači systému
player-close = Zavrieť prehrávač
player-try-again = Skúsiť znova
player-start-over = Prehrať od začiatku
player-play-from = Počúvať od { $time }
player-past-the-end = Epizóda sa končí skôr.
command-mark-played = Označiť ako prehraté
command-mark-not-played = Označiť ako neprehraté
shortcuts-listening = Počúvanie

player-waiting = Čaká sa, kým táto časť epizódy dorazí…
player-reconnecting = Spojenie sa prerušilo. Betimes bude v sťahovaní pokračovať.
player-retrying = { $cause } Betimes to skúsi znova.
player-file-changed = Web teraz posiela iný súbor, možno s inými reklamami, takže sa miesto počúvania mohlo posunúť.
player-place-not-kept = Miesto v tejto epizóde sa nepodarilo uložiť. { $cause }

player-not-fetched = Epizódu sa nepodarilo stiahnuť. { $cause }
player-web-page = Web poslal namiesto epizódy stránku. Možno vyžaduje prihlásenie.
player-unsupported = Táto epizóda je vo formáte, ktorý Betimes nevie prehrať, napríklad Opus alebo HE-AAC.
player-chained-ogg = Táto epizóda je spojená z niekoľkých súborov Ogg a Betimes vie prehrať len prvý z nich.
player-damaged = Súbor epizódy je poškodený, neúplný, alebo to nie je zvuk, ktorý Betimes pozná.
player-ends-before-place = Súbor epizódy sa teraz končí pred miestom, kde ste skončili. Miesto počúvania zostáva uložené.
player-no-sound-server = Žiadny zvukový server neodpovedá. Betimes prehráva cez PulseAudio alebo PipeWire.
player-no-sound-device = Nedajú sa použiť žiadne reproduktory ani slúchadlá.

episode-left = zostáva { $minutes } min
episode-played = prehraté

still-playing-heading = Stále sa prehráva
still-playing-question = Zatvorenie okna zastaví „{ $title }“. Miesto počúvania zostane uložené.
still-playing-keep = Počúvať ďalej
