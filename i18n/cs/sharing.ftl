sharing-marked-public = Rozhodli jste se ho sdílet.
sharing-ordinary = Nic nenasvědčuje tomu, že je soukromý.
sharing-listed-by-farm = Jeho adresu už zveřejňuje farma.
sharing-declared-by-page = Jeho adresu uvádí veřejná stránka.
sharing-marked-private = Označili jste ho jako soukromý.
sharing-personal-key = Jeho adresa zřejmě obsahuje osobní klíč.
sharing-login = Má nebo měl přihlášení.
sharing-wants-login = Jeho server vyžaduje přihlášení.
sharing-blocked = Jeho vydavatel si nepřeje, aby byl uváděn v seznamech.
sharing-inside-network = Je dostupný jen ve vaší síti.
sharing-account-does-not-tell = Jeho účet neuvádí, zda má přihlášení.
sharing-included = Při sdílení seznamu je zahrnut. { $reason }
sharing-left-out = Při sdílení seznamu je vynechán. { $reason }
sharing-how-to = { $verdict } Sdílet ho začne „betimes set { $id } --private false“.
sharing-left-out-feed = Vynecháno: { $title } (kanál { $id }). { $reason }
sharing-left-out-count = { $count ->
    [one] Byl vynechán { $count } kanál. Sdílet ho začne „betimes set FEED --private false“.
    [few] Byly vynechány { $count } kanály. Kanál začne sdílet „betimes set FEED --private false“.
   *[other] Bylo vynecháno { $count } kanálů. Kanál začne sdílet „betimes set FEED --private false“.
}
