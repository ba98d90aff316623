## Following a page that has no feed

failure-page-no-list = Betimes na tejto stránke nevidí žiadny zoznam článkov.
failure-page-no-match = Zoznam článkov už na stránke nie je tam, kde býval.
failure-page-bad-selector = Selektor nie je platné CSS.
failure-page-needs-scripts = Stránka na zobrazenie článkov potrebuje skripty a Betimes žiadne nespúšťa.
failure-page-is-feed = Na tejto adrese je kanál, nie stránka.
failure-page-disallowed = Súbor robots.txt webu žiada programy, aby túto stránku nečítali.
failure-page-robots-unavailable = Server nedokáže vydať svoj robots.txt, takže stránku zatiaľ nemožno čítať.
advice-page-no-match = Web sa asi zmenil, alebo je zoznam práve prázdny. Nič iné zo stránky sa namiesto neho nepreberá.
advice-page-disallowed = Betimes to rešpektuje a stránku znova prečíta, keď to robots.txt dovolí.
label-page-changed = stránka sa zmenila
label-robots = bráni robots.txt
error-page-stays-here = „{ $title }“ je stránka bez kanála a server účtu ju nevie čítať.
error-selector-finds-nothing = Selektor „{ $selector }“ na tejto stránke nenachádza žiadny odkaz s názvom.
sharing-followed-page = Je to stránka bez kanála a farma ju nevie čítať.
why-page-selector = Betimes číta túto stránku podľa selektora „{ $selector }“ a riadi sa súborom robots.txt webu.
cli-why-choose-again = „betimes set { $id } --page“ nájde zoznam znova.
cli-page-offer = { $error } Samotnú stránku začne sledovať: { $command }
cli-page-list = Stránka sa číta podľa selektora „{ $selector }“, ktorý nachádza:
cli-page-other-list = Iný zoznam ({ $count }): { $command }
cli-page-before = Návrat k predošlému zoznamu: { $command }
page-intro = Táto stránka nemá kanál, ale Betimes môže sledovať jej zoznam článkov.
page-intro-by-choice = Betimes bude namiesto kanála sledovať zoznam článkov priamo na stránke.
page-keeps-articles = Vaše články, označenia aj hviezdičky zostanú.
page-heading = Vybrať zoznam pre „{ $title }“
page-other-lists = Ďalšie zoznamy na stránke
page-selector = Selektor CSS článkov alebo ich odkazov
page-use-selector = Použiť selektor CSS
page-follow = Sledovať túto stránku
page-instead = Sledovať radšej stránku
page-use-list = Použiť tento zoznam
page-choose-again = Vybrať zoznam znova
page-list-size = { $count ->
    [one] { $count } článok
    [few] { $count } články
   *[other] { $count } článkov
}
page-articles = { $count ->
    [one] { $count } článok na tejto stránke
    [few] { $count } články na tejto stránke
   *[other] { $count } článkov na tejto stránke
}
attention-page-has-feed = Web teraz uvádza kanál, ktorý je spoľahlivejší než jeho stránka: { $address }
page-use-feed = Prejsť na kanál…
undo-label-choose-list = výber zoznamu { $what }
label-page-has-feed = má kanál
