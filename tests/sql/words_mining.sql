SELECT ludolex_init();
SELECT count(*) FROM mwe_rules();
--> 0

SELECT source_query('bank', 'corpus', 'SELECT
  ''Ho gettato la carta di credito. Una carta di credito, di credito.
    Per gettare la carta della banca con la carta della banca.
    La pala d’oro e la pala d’oro. Carta, di credito. Carta. Di credito.''');

-- Of 38 words, `di credito` stands 5 times, twice after one of 6 `carta`.
SELECT antecedent, consequent, phrase, count, antecedent_count, consequent_count, total, confidence,
       round(lift, 4), score, round(pmi, 4), round(log_likelihood, 4)
FROM mwe_rules() WHERE antecedent = 'di credito';
--> di credito|carta|carta di credito|2|5|6|38|0.4|2.5333|80.0|1.341|2.0422

SELECT pattern, phrase, round(score) FROM mwe_rules('bank');
--> N -> PREP|di credito|500.0
--> N -> PREP|d'oro|200.0
--> PREP DET N -> N|carta della banca|200.0
--> PREP N -> N|pala d'oro|200.0
--> DET N -> V|gettare la carta|133.0
--> PREP N -> N|carta di credito|80.0

SELECT phrase FROM mwe_rules(NULL, '{"min_score": 200}');
--> di credito
SELECT count(*) FROM mwe_rules(NULL, '{"min_count": 6}');
--> 0
SELECT * FROM mwe_rules(NULL, '{"mincount": 2}');
--! min_count, min_confidence, min_lift, min_score
SELECT * FROM mwe_rules('bnak');
--! there is no corpus named bnak

SELECT * FROM mwe_occurrences('DET N -> V', 'La Carta', 'gettare');
--> bank|1|2|ho|gettato la carta|di credito.
--> bank|3|2|per|gettare la carta|della banca con la carta della banca.
SELECT sentence, position, phrase FROM mwe_occurrences('PREP N -> N', 'd’oro', 'pala', 'bank');
--> 4|2|pala d'oro
--> 4|7|pala d'oro
SELECT * FROM mwe_occurrences('N => N', 'a', 'b');
--! there is no pattern named N => N

-- A join mines once, and not for each row of the other table, so the rows come in the rules' order.
CREATE TABLE wanted (list, pattern, phrase, PRIMARY KEY (list, phrase));
INSERT INTO wanted VALUES ('a', 'PREP N -> N', 'carta di credito'), ('a', 'N -> PREP', 'di credito');
SELECT phrase FROM wanted JOIN mwe_rules() USING (phrase) WHERE list = 'a';
--> di credito
--> carta di credito
SELECT phrase FROM wanted JOIN mwe_rules() USING (pattern, phrase) WHERE list = 'a';
--> di credito
--> carta di credito

-- A pattern of the user's may have several words on each side.
INSERT INTO mwe_patterns VALUES ('mine', 'DET N', 'PREP DET N', 'forward', 0);
SELECT antecedent, consequent, phrase, count, antecedent_count, consequent_count
FROM mwe_rules() WHERE pattern = 'mine';
--> la carta|della banca|la carta della banca|2|3|2

UPDATE mwe_patterns SET antecedent = 'DET NOUN' WHERE name = 'mine';
SELECT * FROM mwe_rules();
--! pattern 'mine' in mwe_patterns: the antecedent has the tag NOUN
UPDATE mwe_patterns SET antecedent = '' WHERE name = 'mine';
SELECT * FROM mwe_rules();
--! the antecedent must have 1 to 7 tags
UPDATE mwe_patterns SET antecedent = 'N', position = 'left' WHERE name = 'mine';
SELECT * FROM mwe_rules();
--! the position must be backward, forward or both, not 'left'
UPDATE mwe_patterns SET position = 'both', lemmatize = 'yes' WHERE name = 'mine';
SELECT ghigliottina_build();
--! lemmatize must be 0 or 1
DELETE FROM mwe_patterns WHERE name = 'mine';

-- A named corpus is found in an attached file too.
ATTACH scratch_path('mining.db') AS other;
SELECT ludolex_init('other');
INSERT INTO other.word_sources SELECT 'far @. ''away''', kind, items, 0, language, source_id FROM word_sources;
INSERT INTO other.corpus_blocks SELECT * FROM corpus_blocks;
INSERT INTO other.corpus_vocabularies SELECT * FROM corpus_vocabularies;
SELECT (SELECT count(*) FROM mwe_rules('far @. ''away''')) = (SELECT count(*) FROM mwe_rules());
--> 1
