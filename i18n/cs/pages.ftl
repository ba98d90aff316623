## Following a page that has no feed

failure-page-no-list = Betimes na této stránce nevidí žádný seznam článků.
failure-page-no-match = Seznam článků už na stránce není tam, kde býval.
failure-page-bad-selector = Selektor není platné CSS.
failure-page-needs-scripts = Stránka k zobrazení článků potřebuje skripty a Betimes žádné nespouští.
failure-page-is-feed = Na této adrese je kanál, ne stránka.
failure-page-disallowed = Soubor robots.txt webu žádá programy, aby tuto stránku nečetly.
failure-page-robots-unavailable = Server nedokáže vydat svůj robots.txt, takže stránku zatím nelze číst.
advice-page-no-match = Web se nejspíš změnil, nebo je seznam zrovna prázdný. Nic jiného ze stránky se místo něj nepřebírá.
advice-page-disallowed = Betimes to respektuje a stránku znovu přečte, až to robots.txt dovolí.
label-page-changed = stránka se změnila
label-robots = brání robots.txt
error-page-stays-here = „{ $title }“ je stránka bez kanálu a server účtu ji neumí číst.
error-selector-finds-nothing = Selektor „{ $selector }“ na této stránce nenachází žádný odkaz s názvem.
sharing-followed-page = Je to stránka bez kanálu a farma ji neumí číst.
why-page-selector = Betimes čte tuto stránku podle selektoru „{ $selector }“ a řídí se souborem robots.txt webu.
cli-why-choose-again = „betimes set { $id } --page“ najde seznam znovu.
cli-page-offer = { $error } Samotnou stránku začne sledovat: { $command }
cli-page-list = Stránka se čte podle selektoru „{ $selector }“, který nachází:
cli-page-other-list = Jiný seznam ({ $count }): { $command }
cli-page-before = Návrat k dřívějšímu seznamu: { $command }
page-intro = Tato stránka nemá kanál, ale Betimes může sledovat její seznam článků.
page-intro-by-choice = Betimes bude místo kanálu sledovat seznam článků přímo na stránce.
page-keeps-articles = Vaše články, označení i hvězdičky zůstanou.
page-heading = Vybrat seznam pro „{ $title }“
page-other-lists = Další seznamy na stránce
page-selector = Selektor CSS článků nebo jejich odkazů
page-use-selector = Použít selektor CSS
page-follow = Sledovat tuto stránku
page-instead = Sledovat raději stránku
page-use-list = Použít tento seznam
page-choose-again = Vybrat seznam znovu
page-list-size = { $count ->
    [one] { $count } článek
    [few] { $count } články
   *[other] { $count } článků
}
page-articles = { $count ->
    [one] { $count } článek na této stránce
    [few] { $count } články na této stránce
   *[other] { $count } článků na této stránce
}
attention-page-has-feed = Web teď uvádí kanál, který je spolehlivější než jeho stránka: { $address }
page-use-feed = Přejít na kanál…
undo-label-choose-list = výběr seznamu { $what }
label-page-has-feed = má kanál
