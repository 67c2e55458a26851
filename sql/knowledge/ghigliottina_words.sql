-- Articles, the plain prepositions and conjunctions, unstressed pronouns, and the hyphen. Words such
-- as `senza` and `sotto` are not here, since they make good clues.
INSERT INTO ghigliottina_joiners
SELECT replace(value, '’', '''') FROM json_each('[
  "il", "lo", "la", "l’", "i", "gli", "le", "un", "uno", "una", "un’",
  "di", "d’", "a", "ad", "da", "in", "con", "su", "per", "tra", "fra", "come", "e", "ed", "o",
  "non", "che", "mi", "ti", "si", "ci", "vi", "ne", "li", "m’", "t’", "s’", "c’", "-"]');

-- Expressions spell their numbers out.
WITH numbers (letters, figures) AS (
  SELECT key, value || '' FROM json_each('{
    "zero": 0, "due": 2, "tre": 3, "quattro": 4, "cinque": 5, "sei": 6, "sette": 7, "otto": 8,
    "nove": 9, "dieci": 10, "undici": 11, "dodici": 12, "tredici": 13, "quattordici": 14,
    "quindici": 15, "sedici": 16, "diciassette": 17, "diciotto": 18, "diciannove": 19, "venti": 20,
    "ventiquattro": 24, "trenta": 30, "quaranta": 40, "quarantotto": 48, "cinquanta": 50,
    "sessanta": 60, "sessantotto": 68, "settanta": 70, "ottanta": 80, "novanta": 90, "cento": 100,
    "cinquecento": 500, "mille": 1000, "duemila": 2000}'))
INSERT INTO ghigliottina_aliases SELECT figures, letters FROM numbers;

-- Obscenities and slurs, model-listed. A word that is mostly innocent, as `sega` is, is not here.
INSERT INTO ghigliottina_stop_words
SELECT value FROM json_each('[
  "anale", "bagascia", "baldracca", "bastarda", "bastardo", "bocchino", "bordello", "cacca",
  "cacata", "cagata", "cagna", "cazzata", "cazzate", "cazzi", "cazzo", "cazzone", "cesso", "checca",
  "chiappa", "chiappe", "chiavata", "cogliona", "coglione", "coglioni", "cornuto", "culattone",
  "culi", "culo", "ditalino", "fanculo", "fica", "figa", "fottuta", "fottuto", "fregna", "froci",
  "frocio", "incazzata", "incazzato", "inculata", "merda", "merdoso", "mignotta", "minchia",
  "minchiata", "minchione", "mongoloide", "negra", "negri", "negro", "orgasmo", "orgia", "pipì",
  "pirla", "piscia", "pisciata", "piscio", "pompino", "porca", "porno", "puttana", "puttanata",
  "puttane", "puttaniere", "ricchione", "rompicoglioni", "rompipalle", "sborra", "scopata",
  "scoreggia", "sgualdrina", "stronza", "stronzata", "stronzate", "stronzo", "stupro", "terrone",
  "tetta", "tette", "troia", "vaffanculo", "zoccola"]');
