background-heading = En segundo plano
background-setting = Seguir en marcha al cerrar la ventana
background-hint = Las notificaciones siguen llegando. Abre Betimes para recuperar la ventana; «Salir» lo cierra del todo.
background-login = Abrir al iniciar sesión, sin la ventana
background-login-failed = No se pudo cambiar la apertura al iniciar sesión: { $cause }
background-offer = Las notificaciones cesan al cerrar la ventana, salvo que Betimes siga en marcha.
background-accept = Seguir en marcha
background-on = Betimes seguirá en marcha al cerrar su ventana.
cli-error-background = --background no admite ningún comando.
tray-open = Abrir Betimes
notification-from = { $articles }: { $feeds }
notification-open = Leer
chooser-open = Elegir un archivo
chooser-save = Guardar como
spoken-undescribed = Sin descripción
spoken-feeds = Fuentes
spoken-article = Artículo
spoken-unread-count = { $count ->
    [one] { $count } sin leer
   *[other] { $count } sin leer
}
spoken-next-check = próxima consulta: { $when }
spoken-trouble = requiere atención
spoken-folder-open = carpeta abierta
spoken-folder-closed = carpeta cerrada
spoken-unread = sin leer
spoken-starred = destacado
spoken-new = nuevo
spoken-choice = { $name }: { $chosen }, lista desplegable
spoken-heading = { $title }, encabezado de nivel { $level }
spoken-show = Mostrar
spoken-following = Seguimiento
