sharing-marked-public = Has decidido compartirla.
sharing-ordinary = Nada indica que sea privada.
sharing-listed-by-farm = Una granja ya publica su dirección.
sharing-declared-by-page = Una página pública da su dirección.
sharing-marked-private = La has marcado como privada.
sharing-personal-key = Su dirección parece contener una clave personal.
sharing-login = Tiene o tenía credenciales.
sharing-wants-login = Su servidor pide credenciales.
sharing-blocked = Su editor pide que no figure en listas.
sharing-inside-network = Solo es accesible dentro de tu red.
sharing-account-does-not-tell = Su cuenta no indica si tiene credenciales.
sharing-included = Se incluye cuando compartes tu lista. { $reason }
sharing-left-out = Queda fuera cuando compartes tu lista. { $reason }
sharing-how-to = { $verdict } «betimes set { $id } --private false» la comparte.
sharing-left-out-feed = Excluida: { $title } (fuente { $id }). { $reason }
sharing-left-out-count = { $count ->
    [one] Ha quedado fuera { $count } fuente. «betimes set FEED --private false» la comparte.
   *[other] Han quedado fuera { $count } fuentes. «betimes set FEED --private false» comparte una.
}
