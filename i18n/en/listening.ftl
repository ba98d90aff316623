## The bar that plays an episode.

player-name = Player
player-play = Play
player-pause = Pause
player-toggle = Pause or resume the episode
player-back = Back 15 seconds
player-forward = Forward 30 seconds
player-slower = Play slower
player-faster = Play faster
player-speed = Speed
player-position = Position, minute { $minute } of { $minutes }
player-show-episode = Go to the episode that is playing
player-elsewhere = Open in the system’s player
player-close = Close the player
player-try-again = Try again
player-start-over = Play from the start
player-play-from = Listen from { $time }
player-past-the-end = The episode ends before that time.
command-mark-played = Mark as played
command-mark-not-played = Mark as not played
shortcuts-listening = Listening

## Said in the bar while playing goes on. $cause is a whole sentence.

player-waiting = Waiting for this part of the episode to arrive…
player-reconnecting = The connection broke. Betimes will resume the download.
player-retrying = { $cause } Betimes will try again.
player-file-changed = The site now sends another file, perhaps with other adverts, so your place may have shifted.
player-place-not-kept = Your place in this episode could not be kept. { $cause }

## Why an episode cannot be played.

player-not-fetched = The episode could not be fetched. { $cause }
player-web-page = The site sent a web page instead of the episode. It may want you to log in.
player-unsupported = This episode is in a format that Betimes cannot play, such as Opus or HE-AAC.
player-chained-ogg = This episode is several Ogg files joined together, and Betimes can play only the first.
player-damaged = The episode’s file is damaged, cut short, or not sound that Betimes knows.
player-ends-before-place = The episode’s file now ends before the place where you left it. Your place is kept.
player-no-sound-server = No sound server answers. Betimes plays through PulseAudio or PipeWire.
player-no-sound-device = No speakers or headphones can be used.

## Beside an episode's date in a list.

episode-left = { $minutes } min left
episode-played = played

## Closing the window while an episode plays.

still-playing-heading = Still playing
still-playing-question = Closing the window stops “{ $title }”. Your place in it is kept.
still-playing-keep = Keep listening
