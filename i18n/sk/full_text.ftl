full-text-not-a-page = Odkaz vedie na súbor, a nie na webovú stránku, preto zostáva text z kanála.
full-text-consent-page = Web pred zobrazením článku žiada súhlas s cookies, preto zostáva text z kanála.
full-text-login-page = Web pri článku vyžaduje prihlásenie alebo predplatné, preto zostáva text z kanála.
full-text-bot-check = Web sa bráni robotom a článok ukáže len prehliadaču, preto zostáva text z kanála.
full-text-home-page = Web namiesto článku ukázal úvodnú stránku alebo zoznam, preto zostáva text z kanála.
full-text-not-found = Web hlási, že stránka článku neexistuje, preto zostáva text z kanála.
full-text-shorter = Na stránke je z článku menej než v kanáli, preto zostáva text z kanála.
full-text-lacks-picture = Na stránke je okolo obrázka z článku len pár slov, preto zostáva text z kanála.
