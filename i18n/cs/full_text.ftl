full-text-not-a-page = Odkaz vede na soubor, a ne na webovou stránku, zůstává proto text z kanálu.
full-text-consent-page = Web před zobrazením článku žádá souhlas s cookies, zůstává proto text z kanálu.
full-text-login-page = Web u článku vyžaduje přihlášení nebo předplatné, zůstává proto text z kanálu.
full-text-bot-check = Web se brání robotům a článek ukáže jen prohlížeči, zůstává proto text z kanálu.
full-text-home-page = Web místo článku ukázal úvodní stránku nebo seznam, zůstává proto text z kanálu.
full-text-not-found = Web hlásí, že stránka článku neexistuje, zůstává proto text z kanálu.
full-text-shorter = Na stránce je z článku méně než v kanálu, zůstává proto text z kanálu.
full-text-lacks-picture = Na stránce je kolem obrázku z článku jen pár slov, zůstává proto text z kanálu.
