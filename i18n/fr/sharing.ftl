sharing-marked-public = Vous avez choisi de le partager.
sharing-ordinary = Rien n’indique qu’il soit privé.
sharing-listed-by-farm = Une ferme publie déjà son adresse.
sharing-declared-by-page = Une page publique donne son adresse.
sharing-marked-private = Vous l’avez marqué comme privé.
sharing-personal-key = Son adresse semble contenir une clé personnelle.
sharing-login = Il a ou avait des identifiants.
sharing-wants-login = Son serveur demande des identifiants.
sharing-blocked = Son éditeur demande qu’il ne soit pas répertorié.
sharing-inside-network = Il n’est accessible que depuis votre réseau.
sharing-account-does-not-tell = Son compte n’indique pas s’il a des identifiants.
sharing-included = Il est inclus quand vous partagez votre liste. { $reason }
sharing-left-out = Il est exclu quand vous partagez votre liste. { $reason }
sharing-how-to = { $verdict } « betimes set { $id } --private false » le partage.
sharing-left-out-feed = Exclu : { $title } (flux { $id }). { $reason }
sharing-left-out-count = { $count ->
    [one] { $count } flux a été exclu. « betimes set FEED --private false » le partage.
   *[other] { $count } flux ont été exclus. « betimes set FEED --private false » en partage un.
}
