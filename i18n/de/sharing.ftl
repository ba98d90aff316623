sharing-marked-public = Sie haben ihn zum Teilen freigegeben.
sharing-ordinary = Nichts deutet darauf hin, dass er privat ist.
sharing-listed-by-farm = Eine Farm veröffentlicht seine Adresse bereits.
sharing-declared-by-page = Eine öffentliche Seite nennt seine Adresse.
sharing-marked-private = Sie haben ihn als privat markiert.
sharing-personal-key = Seine Adresse scheint einen persönlichen Schlüssel zu enthalten.
sharing-login = Er hat oder hatte Zugangsdaten.
sharing-wants-login = Sein Server verlangt eine Anmeldung.
sharing-blocked = Sein Anbieter möchte nicht, dass er aufgelistet wird.
sharing-inside-network = Er ist nur in Ihrem Netzwerk erreichbar.
sharing-account-does-not-tell = Sein Konto verrät nicht, ob er Zugangsdaten hat.
sharing-included = Er ist dabei, wenn Sie Ihre Liste teilen. { $reason }
sharing-left-out = Er wird ausgelassen, wenn Sie Ihre Liste teilen. { $reason }
sharing-how-to = { $verdict } „betimes set { $id } --private false“ teilt ihn.
sharing-left-out-feed = Ausgelassen: { $title } (Feed { $id }). { $reason }
sharing-left-out-count = { $count ->
    [one] { $count } Feed wurde ausgelassen. „betimes set FEED --private false“ teilt ihn.
   *[other] { $count } Feeds wurden ausgelassen. „betimes set FEED --private false“ teilt einen davon.
}
