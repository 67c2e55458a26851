-- Adds word frequencies, and the dictionaries' headwords that Apertium lacks.
INSERT INTO word_frequencies SELECT text, count FROM onboard_counts WHERE text NOT GLOB '* *';

WITH headwords (form, tag) AS (
  SELECT text_normalize(headword),
         CASE WHEN label GLOB 's.*' THEN 'N' WHEN label GLOB 'agg.*' THEN 'A'
              WHEN label GLOB 'v.*' THEN 'V' WHEN label GLOB 'avv.*' THEN 'ADV' END
  FROM mythes_senses
  UNION
  SELECT text_normalize(term),
         CASE kind WHEN '<n>' THEN 'N' WHEN '<adj>' THEN 'A' WHEN '<v>' THEN 'V'
                   WHEN '<adv>' THEN 'ADV' END
  FROM freedict_terms WHERE is_heading
)
INSERT INTO word_lexicon (form, lemma, tag, class)
SELECT form, form, tag, iif(tag = 'V', 'INFINITIVE', '')
FROM headwords
WHERE tag IS NOT NULL AND form NOT GLOB '*[- .'']*'
  -- The tagger reads `fermarsi` as a form of `fermare`.
  AND NOT (tag = 'V' AND form NOT GLOB '*re')
  -- Dictionaries list most adjectives as nouns too, which would only blur the two.
  AND NOT EXISTS (SELECT 1 FROM word_lexicon AS known
                  WHERE known.form = headwords.form AND known.class <> 'NAME'
                    AND (known.tag IN (headwords.tag, 'N', 'A') OR headwords.tag <> 'N'));

SELECT format('      %,d forms in the lexicon', count(DISTINCT form)) FROM word_lexicon;
