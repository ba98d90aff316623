player-name = Přehrávač
player-play = Přehrát
player-pause = Pozastavit
player-toggle = Pozastavit nebo spustit epizodu
player-back = O 15 sekund zpět
player-forward = O 30 sekund vpřed
player-slower = Přehrávat pomaleji
player-faster = Přehrávat rychleji
player-speed = Rychlost
player-position = Pozice, minuta { $minute } z { $minutes }
player-show-episode = Přejít na přehrávanou epizodu
player-elsewhere = Otevřít v přehrávači systému
player-close = Zavřít přehrávač
player-try-again = Zkusit znovu
player-start-over = Přehrát od začátku
player-play-from = Poslouchat od { $time }
player-past-the-end = Epizoda končí dříve.
command-mark-played = Označit jako přehrané
command-mark-not-played = Označit jako nepřehrané
shortcuts-listening = Poslech

player-waiting = Čeká se, až tato část epizody dorazí…
player-reconnecting = Spojení se přerušilo. Betimes bude ve stahování pokračovat.
player-retrying = { $cause } Betimes to zkusí znovu.
player-file-changed = Web teď posílá jiný soubor, možná s jinými reklamami, takže se místo poslechu mohlo posunout.
player-place-not-kept = Místo v této epizodě se nepodařilo uložit. { $cause }

player-not-fetched = Epizodu se nepodařilo stáhnout. { $cause }
player-web-page = Web poslal místo epizody stránku. Možná vyžaduje přihlášení.
player-unsupported = Tato epizoda je ve formátu, který Betimes neumí přehrát, například Opus nebo HE-AAC.
player-chained-ogg = Tato epizoda je spojená z několika souborů Ogg a Betimes umí přehrát jen první z nich.
player-damaged = Soubor epizody je poškozený, neúplný, nebo to není zvuk, který Betimes zná.
player-ends-before-place = Soubor epizody teď končí před místem, kde jste skončili. Místo poslechu zůstává uloženo.
player-no-sound-server = Žádný zvukový server neodpovídá. Betimes přehrává přes PulseAudio nebo PipeWire.
player-no-sound-device = Nelze použít žádné reproduktory ani sluchátka.

episode-left = zbývá { $minutes } min
episode-played = přehráno

still-playing-heading = Stále se přehrává
still-playing-question = Zavření okna zastaví „{ $title }“. Místo poslechu zůstane uloženo.
still-playing-keep = Poslouchat dál
