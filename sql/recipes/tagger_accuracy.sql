-- Measures the tagger on the CoNLL-U file named by the parameter :treebank, with the lexicon of the
-- open database, which it leaves as it was. The tagger gets each sentence's raw text, so a word
-- that it splits differently counts as wrong.
SAVEPOINT tagger_accuracy;
CREATE TEMP TABLE treebank_size AS SELECT source_load('treebank', 'corpus', :treebank);

-- Words are matched by where they end, in characters and without spaces.
CREATE TEMP TABLE tagged AS
WITH texts AS (
  SELECT row_number() OVER (ORDER BY file, number) AS sentence, substr(line, 10) AS text
  FROM read_lines(:treebank) WHERE line GLOB '# text = *'
), found AS MATERIALIZED (
  SELECT texts.sentence, form, lemma, tag,
         sum(length(form)) OVER (PARTITION BY texts.sentence ORDER BY span_start) AS ends_at
  FROM texts, text_words(texts.text)
), gold AS (
  SELECT sentence, position, form, lemma, tag,
         sum(length(replace(form, ' ', ''))) OVER (PARTITION BY sentence ORDER BY position) AS ends_at
  FROM corpus_words WHERE source = 'treebank'
)
SELECT gold.*, found.tag AS found_tag, found.lemma AS found_lemma
FROM gold LEFT JOIN found USING (sentence, ends_at, form);

-- The tags that no pattern can match count as one.
WITH mined (tag) AS (VALUES ('N'), ('A'), ('V'), ('PREP'), ('DET'), ('PREP DET'), ('CONJ')),
judged AS (
  SELECT iif(tag IN mined, tag, 'other') AS tag, lemma = found_lemma AS same_lemma,
         iif(found_tag IN mined OR found_tag IS NULL, found_tag, 'other') AS found_tag
  FROM tagged WHERE tag <> 'PUNCT'
)
SELECT 'all' AS tag, count(*) AS words, round(100 * avg(tag IS found_tag), 1) AS percent_right
FROM judged
UNION ALL
SELECT tag, count(*), round(100 * avg(tag IS found_tag), 1) FROM judged GROUP BY tag
UNION ALL
SELECT 'lemma of V', count(*), round(100 * avg(same_lemma), 1)
FROM judged WHERE tag = 'V' AND found_tag = 'V';

ROLLBACK TO tagger_accuracy;
RELEASE tagger_accuracy;
