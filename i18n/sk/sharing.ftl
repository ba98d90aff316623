sharing-marked-public = Rozhodli ste sa ho zdieľať.
sharing-ordinary = Nič nenasvedčuje tomu, že je súkromný.
sharing-listed-by-farm = Jeho adresu už zverejňuje farma.
sharing-declared-by-page = Jeho adresu uvádza verejná stránka.
sharing-marked-private = Označili ste ho ako súkromný.
sharing-personal-key = Jeho adresa zrejme obsahuje osobný kľúč.
sharing-login = Má alebo mal prihlásenie.
sharing-wants-login = Jeho server vyžaduje prihlásenie.
sharing-blocked = Jeho vydavateľ si neželá, aby bol uvádzaný v zoznamoch.
sharing-inside-network = Je dostupný len vo vašej sieti.
sharing-account-does-not-tell = Jeho účet neuvádza, či má prihlásenie.
sharing-included = Pri zdieľaní zoznamu je zahrnutý. { $reason }
sharing-left-out = Pri zdieľaní zoznamu je vynechaný. { $reason }
sharing-how-to = { $verdict } Zdieľať ho začne „betimes set { $id } --private false“.
sharing-left-out-feed = Vynechané: { $title } (kanál { $id }). { $reason }
sharing-left-out-count = { $count ->
    [one] Bol vynechaný { $count } kanál. Zdieľať ho začne „betimes set FEED --private false“.
    [few] Boli vynechané { $count } kanály. Kanál začne zdieľať „betimes set FEED --private false“.
   *[other] Bolo vynechaných { $count } kanálov. Kanál začne zdieľať „betimes set FEED --private false“.
}
