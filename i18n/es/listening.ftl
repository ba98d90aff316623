player-name = Reproductor
player-play = Reproducir
player-pause = Pausar
player-toggle = Pausar o reanudar el episodio
player-back = Retroceder 15 segundos
player-forward = Avanzar 30 segundos
player-slower = Reproducir más despacio
player-faster = Reproducir más rápido
player-speed = Velocidad
player-position = Posición, minuto { $minute } de { $minutes }
player-show-episode = Ir al episodio en reproducción
player-elsewhere = Abrir en el reproductor del sistema
player-close = Cerrar el reproductor
player-try-again = Reintentar
player-start-over = Reproducir desde el principio
player-play-from = Escuchar desde { $time }
player-past-the-end = El episodio termina antes de ese momento.
command-mark-played = Marcar como escuchado
command-mark-not-played = Marcar como no escuchado
shortcuts-listening = Escuchar

player-waiting = Esperando a que llegue esta parte del episodio…
player-reconnecting = Se cortó la conexión. Betimes reanudará la descarga.
player-retrying = { $cause } Betimes volverá a intentarlo.
player-file-changed = El sitio envía ahora otro archivo, quizá con otros anuncios, así que la posición puede haber cambiado.
player-place-not-kept = No se pudo guardar la posición en este episodio. { $cause }

player-not-fetched = No se pudo descargar el episodio. { $cause }
player-web-page = El sitio envió una página web en lugar del episodio. Puede que pida iniciar sesión.
player-unsupported = Este episodio está en un formato que Betimes no puede reproducir, como Opus o HE-AAC.
player-chained-ogg = Este episodio consta de varios archivos Ogg unidos, y Betimes solo puede reproducir el primero.
player-damaged = El archivo del episodio está dañado, incompleto o no es un audio que Betimes conozca.
player-ends-before-place = El archivo del episodio termina ahora antes de la posición guardada. La posición se conserva.
player-no-sound-server = Ningún servidor de sonido responde. Betimes reproduce mediante PulseAudio o PipeWire.
player-no-sound-device = No hay altavoces ni auriculares disponibles.

episode-left = quedan { $minutes } min
episode-played = escuchado

still-playing-heading = Todavía se está reproduciendo
still-playing-question = Cerrar la ventana detiene «{ $title }». La posición queda guardada.
still-playing-keep = Seguir escuchando
