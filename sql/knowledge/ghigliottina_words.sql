-- Articles, the plain prepositions and conjunctions, unstressed pronouns, and the hyphen. Words such
-- as `senza` and `sotto` are not here, since they make good clues.
INSERT INTO ghigliottina_joiners
SELECT replace(value, '’', '''') FROM json_each('[
  "il", "lo", "la", "l’", "i", "gli", "le", "un", "uno", "una", "un’",
  "di", "d’", "a", "ad", "da", "in", "con", "su", "per", "tra", "fra", "come", "e", "ed", "o",
  "non", "che", "mi", "ti", "si", "ci", "vi", "ne", "li", "m’", "t’", "s’", "c’", "-"]');

-- Expressions spell their numbers out. Tens lose their vowel before `uno` and `otto`.
WITH small (figure, letters) AS (
  SELECT key, value FROM json_each('[
    "zero", "uno", "due", "tre", "quattro", "cinque", "sei", "sette", "otto", "nove", "dieci", "undici",
    "dodici", "tredici", "quattordici", "quindici", "sedici", "diciassette", "diciotto", "diciannove"]')),
tens (figure, letters) AS (
  SELECT 20 + 10 * key, value FROM json_each('[
    "venti", "trenta", "quaranta", "cinquanta", "sessanta", "settanta", "ottanta", "novanta"]'))
INSERT INTO ghigliottina_aliases
SELECT * FROM small
UNION ALL SELECT * FROM tens
UNION ALL SELECT tens.figure + small.figure,
                 substr(tens.letters, 1, length(tens.letters) - (small.figure IN (1, 8)))
                   || replace(small.letters, 'tre', 'tré')
FROM tens, small WHERE small.figure BETWEEN 1 AND 9
UNION ALL SELECT 100 * figure, iif(figure = 1, '', letters) || 'cento' FROM small WHERE figure BETWEEN 1 AND 9
UNION ALL SELECT figure || column1 || '000', iif(figure = 1, 'mille', letters || 'mila')
FROM small, (VALUES (''), ('.')) WHERE figure BETWEEN 1 AND 10
UNION ALL SELECT (key + 1) || column1, rtrim(value, 'o') || column2
FROM (VALUES ('°', 'o'), ('ª', 'a')), json_each('[
  "primo", "secondo", "terzo", "quarto", "quinto", "sesto", "settimo", "ottavo", "nono", "decimo"]')
UNION ALL VALUES ('s', 'san'), ('s', 'sant'''), ('s', 'santa'), ('s', 'santo');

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

-- Old contractions, as in `colla mano`, which the tagger takes for the nouns of the same spelling.
INSERT INTO ghigliottina_stop_words VALUES ('colla'), ('colle'), ('collo'), ('pei'), ('pel');
