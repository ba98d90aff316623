full-text-not-a-page = El enlace lleva a un archivo y no a una página web, así que se conserva el texto de la fuente.
full-text-consent-page = El sitio pide aceptar las cookies antes de mostrar el artículo, así que se conserva el texto de la fuente.
full-text-login-page = El sitio exige iniciar sesión o suscribirse para ver el artículo, así que se conserva el texto de la fuente.
full-text-bot-check = El sitio filtra los bots y solo muestra el artículo a un navegador, así que se conserva el texto de la fuente.
full-text-home-page = El sitio mostró su portada o una lista en lugar del artículo, así que se conserva el texto de la fuente.
full-text-not-found = El sitio dice que la página del artículo no existe, así que se conserva el texto de la fuente.
full-text-shorter = La página tiene menos del artículo que la fuente, así que se conserva el texto de la fuente.
full-text-lacks-picture = La página solo tiene unas palabras en torno a la imagen del artículo, así que se conserva el texto de la fuente.
