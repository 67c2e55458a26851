-- A definition is an entry of the form `headword: text`.

-- Crossword clues: `LARGO,"Ampio, lento in musica"`.
CREATE TEMP VIEW crossword_clues AS
SELECT substr(line, 1, instr(line, ',') - 1) || ': '
       || replace(substr(line, instr(line, ',') + 1), '"', '') AS text
FROM read_lines('build/italian/sources/crosswords') WHERE number > 1 AND line GLOB '?*,?*';

SELECT format('      %,d crossword clues', source_query('crosswords', 'definitions',
  'SELECT text FROM crossword_clues'));

-- One JSON object, from each word to its senses.
CREATE TEMP VIEW glosses AS
SELECT word.key || ': ' || (sense.value ->> 'definition_it') AS text
FROM json_each((SELECT group_concat(line, '') FROM read_lines('build/italian/sources/glosses')))
       AS word,
     json_each(word.value) AS sense
WHERE word.type = 'array' AND text IS NOT NULL;

SELECT format('      %,d glosses', source_query('glosses', 'definitions',
  'SELECT text FROM glosses'));

-- The wordnets' definitions and examples, under each word of their synset.
CREATE TEMP VIEW wordnet_definitions AS
SELECT word.text || ': ' || replace(gloss.text, '&quot', '') AS text
FROM wordnet_rows AS gloss JOIN wordnet_rows AS word USING (synset)
WHERE gloss.kind IN ('ita:def', 'ita:exe') AND word.kind = 'ita:lemma' AND word.text NOT GLOB '* *';

SELECT format('      %,d definitions from the wordnets', source_query('wordnet-definitions',
  'definitions', 'SELECT text FROM wordnet_definitions'));

CREATE TEMP VIEW wordnet_synonyms AS
WITH words AS (
  SELECT DISTINCT synset, text FROM wordnet_rows WHERE kind = 'ita:lemma' AND text NOT GLOB '* *'
)
SELECT word.text || ': ' || group_concat(other.text, ', ') AS text
FROM words AS word JOIN words AS other USING (synset) WHERE word.text <> other.text
GROUP BY synset, word.text;

SELECT format('      %,d sets of synonyms from the wordnets', source_query('wordnet-synonyms',
  'definitions', 'SELECT text FROM wordnet_synonyms'));
