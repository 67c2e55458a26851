-- Three wordnets. A row is a synset, a kind of row, perhaps a number, and a text:
--
--   00597385-v  ita:lemma  conoscere a fondo
--   09405787-n  ita:def    0  varco angusto
CREATE TEMP TABLE wordnet_rows AS
SELECT cells ->> 0 AS synset, cells ->> 1 AS kind, cells ->> '$[#-1]' AS text
FROM (SELECT '[' || replace(json_quote(replace(line, '\', '')), '\t', '","') || ']' AS cells
      FROM read_lines('build/italian/sources/wordnets') WHERE line GLOB '[0-9]*');

-- A phrase with many senses, or in many wordnets, is a well-known one.
SELECT format('      %,d phrases from the wordnets', source_query('wordnets', 'phrases',
  'SELECT text, count(*) AS weight FROM wordnet_rows
   WHERE kind = ''ita:lemma'' AND text GLOB ''?*[ '''']?*'' GROUP BY text'));

-- The English Wiktionary: its translations into Italian, and its Italian headwords.
--
--   housemate {n} (someone living in the same house) :: coinquilino {m}, [rare] coinquilina {f}
CREATE TEMP VIEW wiktionary_terms AS
WITH translations (list) AS (
  SELECT replace(substr(line, instr(line, ' :: ') + 4), ';', ',')
  FROM read_lines('build/italian/sources/wiktionary/src') WHERE line GLOB '[^#]* :: *'
), without_label (term) AS (
  SELECT substr(value, instr(value, ']') + 1)
  FROM translations, json_each('[' || replace(json_quote(list), ',', '","') || ']')
)
SELECT trim(substr(term, 1, min(instr(term || '{', '{'), instr(term || '(', '(')) - 1)) AS text
FROM without_label WHERE term NOT GLOB '*[[]*'
UNION ALL
SELECT line FROM read_lines('build/italian/sources/wiktionary/dsl')
WHERE line GLOB '[^#' || char(9) || ']*';

SELECT format('      %,d phrases from Wiktionary', source_query('wiktionary', 'phrases',
  'SELECT text, count(*) AS weight FROM wiktionary_terms
   WHERE text GLOB ''?*[ '''']?*'' GROUP BY text'));

-- A keyboard's word list: each word, then the three that most often follow it.
--
--    word=classe,f=150
--     bigram=dirigente,f=1
CREATE TEMP TABLE keyboard_lines AS
SELECT line GLOB ' word=*' AS is_word,
       substr(line, instr(line, '=') + 1, instr(line, ',f=') - instr(line, '=') - 1) AS word,
       CAST(substr(line, instr(line, ',f=') + 3) AS INTEGER) AS f
FROM read_lines('build/italian/sources/bigrams') WHERE line GLOB ' *,f=*';

-- After a word, f is the place of the next one; of a word, its frequency on a log scale.
CREATE TEMP VIEW keyboard_pairs AS
SELECT first.word || ' ' || next.word AS text, first.f * 1.0 / next.f AS weight
FROM keyboard_lines AS next JOIN keyboard_lines AS first ON first.rowid = next.rowid - next.f
WHERE first.is_word AND NOT next.is_word;

-- Many are no expression, so they go in as titles, which the solver trusts less than phrases.
SELECT format('      %,d pairs from the keyboard', source_query('bigrams', 'titles',
  'SELECT text, weight FROM keyboard_pairs'));

SELECT format('      %,d proverbs', source_load('proverbs', 'proverbs',
  'build/italian/sources/proverbs', '{"column": 1}'));
SELECT format('      %,d sayings', source_load('sayings', 'proverbs',
  'build/italian/sources/sayings', '{"format": "lines"}'));
