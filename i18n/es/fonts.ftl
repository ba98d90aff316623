command-choose-font = Elegir un tipo de letra…
settings-find-font = Buscar una letra
settings-font-search = Parte de su nombre
settings-font-nothing = Ningún tipo de letra instalado se llama así.
settings-font-more = Más coincidencias: { $count }
settings-font-missing = { $name } no está instalada, así que los artículos usan la letra habitual.
cli-font-missing = No hay ningún tipo de letra instalado que se llame { $name }. Los ajustes los enumeran en «Lectura».
cli-font-similar = No hay ningún tipo de letra instalado que se llame { $name }. Nombres parecidos: { $similar }
