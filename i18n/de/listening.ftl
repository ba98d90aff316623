player-name = Player
player-play = Abspielen
player-pause = Anhalten
player-toggle = Folge anhalten oder fortsetzen
player-back = 15 Sekunden zurück
player-forward = 30 Sekunden vor
player-slower = Langsamer abspielen
player-faster = Schneller abspielen
player-speed = Geschwindigkeit
player-position = Position, Minute { $minute } von { $minutes }
player-show-episode = Zur laufenden Folge
player-elsewhere = Im Player des Systems öffnen
player-close = Player schließen
player-try-again = Erneut versuchen
player-start-over = Von vorn abspielen
player-play-from = Ab { $time } anhören
player-past-the-end = Die Folge endet vor dieser Zeit.
command-mark-played = Als gehört markieren
command-mark-not-played = Als nicht gehört markieren
shortcuts-listening = Hören

player-waiting = Dieser Teil der Folge wird noch geladen…
player-reconnecting = Die Verbindung ist abgebrochen. Betimes setzt den Download fort.
player-retrying = { $cause } Betimes versucht es erneut.
player-file-changed = Die Website sendet jetzt eine andere Datei, vielleicht mit anderer Werbung. Die Stelle kann sich verschoben haben.
player-place-not-kept = Die Stelle in dieser Folge konnte nicht gespeichert werden. { $cause }

player-not-fetched = Die Folge konnte nicht geladen werden. { $cause }
player-web-page = Die Website hat statt der Folge eine Seite gesendet. Vielleicht verlangt sie eine Anmeldung.
player-unsupported = Diese Folge hat ein Format, das Betimes nicht abspielen kann, etwa Opus oder HE-AAC.
player-chained-ogg = Diese Folge besteht aus mehreren aneinandergehängten Ogg-Dateien, und Betimes kann nur die erste abspielen.
player-damaged = Die Datei der Folge ist beschädigt, unvollständig oder kein Ton, den Betimes kennt.
player-ends-before-place = Die Datei der Folge endet jetzt vor der zuletzt gehörten Stelle. Die Stelle bleibt gespeichert.
player-no-sound-server = Kein Soundserver antwortet. Betimes spielt über PulseAudio oder PipeWire ab.
player-no-sound-device = Es sind keine Lautsprecher oder Kopfhörer verfügbar.

episode-left = noch { $minutes } Min.
episode-played = gehört

still-playing-heading = Wiedergabe läuft
still-playing-question = Das Schließen des Fensters beendet „{ $title }“. Die Stelle bleibt gespeichert.
still-playing-keep = Weiterhören
