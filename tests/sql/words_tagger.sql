SELECT ludolex_init();

-- In this treebank a word in -ix is a verb, and one in -ulix an adjective. The rules take both for
-- nouns.
CREATE TABLE stems AS
SELECT row_number() OVER () AS number, a.value || b.value AS stem
FROM json_each('["ba", "ce", "di", "fo", "gu", "la", "me", "ni"]') AS a,
     json_each('["rb", "st", "nd", "mp", "lt", "sc"]') AS b;
CREATE VIEW treebank AS
SELECT number AS sentence, replace(value ->> 0, '*', stem) AS form, value ->> 1 AS tag
FROM stems, json_each('[["il", "DET"], ["*o", "NOUN"], ["*ix", "VERB"], ["*ulix", "ADJ"], [".", "PUNCT"]]')
ORDER BY number, key;
SELECT source_query('gold', 'corpus', 'SELECT * FROM treebank');
--> 240

CREATE TEMP VIEW tags AS SELECT group_concat(tag, ' ') FROM text_words('Il pozzo zorvix quavulix.');
SELECT * FROM tags;
--> DET N N N PUNCT
SELECT tagger_train('["gold"]');
--> 240
SELECT * FROM tags;
--> DET N V A PUNCT

-- Text that is loaded afterwards gets those tags. A capital still makes a name, and a function word
-- keeps to its listed readings.
SELECT source_query('raw', 'corpus', 'SELECT 
  ''Il pozzo zorvix quavulix. Il pozzo Zorvix quavulix. Il pozzo della quavulix.''');
SELECT tag FROM corpus_words WHERE source = 'raw' AND position = 3;
--> V
--> N
--> PREP DET

-- The same corpus gives the same model, whatever model there was before.
CREATE TABLE first AS SELECT * FROM tagger_models;
SELECT tagger_train('["raw"]');
SELECT weights = (SELECT weights FROM first) FROM tagger_models;
--> 0
SELECT tagger_train('["gold", "gold"]');
SELECT language, tokens, weights = (SELECT weights FROM first) FROM tagger_models;
--> it|240|1

-- The model follows its row.
BEGIN;
DELETE FROM tagger_models;
SELECT * FROM tags;
--> DET N N N PUNCT
ROLLBACK;
SELECT source_drop('gold');
SELECT * FROM tags;
--> DET N V A PUNCT

SELECT tagger_train(NULL);
--> NULL
SELECT tagger_train('raw');
--! sources must be a JSON array
SELECT tagger_train('[]');
--! sources must be a JSON array
SELECT tagger_train('["raw", 1]');
--! sources must be a JSON array
SELECT tagger_train('["raw", "gold"]');
--! there is no corpus named gold
SELECT source_query('english', 'corpus', 'SELECT * FROM treebank', '{"language": "en"}');
SELECT tagger_train('["english"]');
--! english is in language en
SELECT * FROM tags;
--> DET N V A PUNCT

UPDATE tagger_models SET checksum = checksum + 2;
SELECT * FROM tags;
--! the trained tagger is damaged

-- A file from before there was such a table.
DROP TABLE tagger_models;
SELECT * FROM tags;
--> DET N N N PUNCT
SELECT tagger_train('["raw"]');
--! run SELECT ludolex_init()
