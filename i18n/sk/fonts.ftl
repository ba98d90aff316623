command-choose-font = Vybrať písmo…
settings-find-font = Nájsť písmo
settings-font-search = Časť jeho názvu
settings-font-nothing = Žiadne nainštalované písmo nemá tento názov.
settings-font-more = Ďalšie zhody: { $count }
settings-font-missing = Písmo { $name } nie je nainštalované, preto majú články obvyklé písmo.
cli-font-missing = Písmo s názvom { $name } nie je nainštalované. Zoznam písiem je v nastaveniach v časti „Čítanie“.
cli-font-similar = Písmo s názvom { $name } nie je nainštalované. Podobné názvy: { $similar }
