-- The lists. A phrase that many dictionaries give is a well-known one, so that is its weight.
CREATE TEMP VIEW freedict_phrases AS
SELECT text_normalize(term) AS text, count(*) AS weight, min(kind = '<pn>') AS is_name
FROM freedict_terms WHERE term GLOB '?*[ '']?*' GROUP BY 1;

SELECT format('      %,d phrases from FreeDict', source_query('freedict', 'phrases',
  'SELECT text, weight FROM freedict_phrases WHERE NOT is_name'));

SELECT format('      %,d names from FreeDict', source_query('freedict-names', 'titles',
  'SELECT text, weight FROM freedict_phrases WHERE is_name'));

CREATE TEMP VIEW mythes_phrases AS
SELECT headword AS text FROM mythes_senses WHERE text GLOB '?*[ '']?*'
UNION
SELECT value FROM mythes_senses, json_each(synonyms) WHERE value GLOB '?*[ '']?*';

SELECT format('      %,d phrases from the thesaurus', source_query('mythes', 'phrases',
  'SELECT text FROM mythes_phrases'));

-- Synonyms are seldom a game's link, but they show which words are alike. The first are the closest.
CREATE TEMP VIEW mythes_synonyms AS
SELECT headword || ': ' || group_concat(value, ', ') AS text
FROM mythes_senses, json_each(synonyms) WHERE key < 8 AND value NOT GLOB '* *'
GROUP BY mythes_senses.rowid;

SELECT format('      %,d sets of synonyms from the thesaurus', source_query('mythes-synonyms',
  'definitions', 'SELECT text FROM mythes_synonyms'));

SELECT format('      %,d names from Onboard', source_query('onboard', 'titles',
  'SELECT text, count AS weight FROM onboard_counts WHERE text GLOB ''* *'''));

-- Wiktionary's templates leave braces and brackets behind, and their last arguments after a bar.
CREATE TEMP VIEW freedict_definitions AS
WITH cleaned AS (
  SELECT headword,
         trim(replace(replace(replace(substr(line, 1, instr(line || '|', '|') - 1),
                                      '}}', ''), '[[', ''), ']]', ''), ' ,:') AS line
  FROM freedict_entries WHERE from_italian AND NOT is_translation
)
SELECT headword || ': ' || line AS text FROM cleaned
WHERE line GLOB '*[a-z][a-z]*'
  -- What many words share is a label, such as `termine araldico`, and defines none of them.
  AND line NOT IN (SELECT line FROM cleaned GROUP BY line HAVING count(DISTINCT headword) > 5);

SELECT format('      %,d definitions from FreeDict', source_query('freedict-definitions',
  'definitions', 'SELECT text FROM freedict_definitions'));
