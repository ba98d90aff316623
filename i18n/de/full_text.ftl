full-text-not-a-page = Der Link führt zu einer Datei und nicht zu einer Webseite, daher bleibt der Text des Feeds.
full-text-consent-page = Die Website verlangt vor dem Artikel die Zustimmung zu Cookies, daher bleibt der Text des Feeds.
full-text-login-page = Die Website verlangt für den Artikel eine Anmeldung oder ein Abonnement, daher bleibt der Text des Feeds.
full-text-bot-check = Die Website prüft auf Bots und zeigt den Artikel nur einem Browser, daher bleibt der Text des Feeds.
full-text-home-page = Die Website zeigte statt des Artikels ihre Startseite oder eine Liste, daher bleibt der Text des Feeds.
full-text-not-found = Laut der Website gibt es die Seite des Artikels nicht, daher bleibt der Text des Feeds.
full-text-shorter = Die Seite enthält weniger vom Artikel als der Feed, daher bleibt der Text des Feeds.
full-text-lacks-picture = Die Seite hat nur wenige Worte rund um das Bild des Artikels, daher bleibt der Text des Feeds.
