command-choose-font = Vybrat písmo…
settings-find-font = Najít písmo
settings-font-search = Část jeho názvu
settings-font-nothing = Žádné nainstalované písmo se tak nejmenuje.
settings-font-more = Další shody: { $count }
settings-font-missing = Písmo { $name } není nainstalováno, a tak mají články obvyklé písmo.
cli-font-missing = Písmo s názvem { $name } není nainstalováno. Seznam písem je v nastavení v části „Čtení“.
cli-font-similar = Písmo s názvem { $name } není nainstalováno. Podobné názvy: { $similar }
