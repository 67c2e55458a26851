-- The paper's links and its model, and clues as people type them.
SELECT ludolex_init();
SELECT * FROM ghigliottina_rank(NULL);
--> (none)
SELECT * FROM word_links;
--> (none)
SELECT * FROM ghigliottina_rank('neve');
--! there are no links; load sources and run SELECT ghigliottina_build()

INSERT INTO word_lexicon (form, lemma, tag, class) VALUES
  ('neve', 'neve', 'N', ''), ('bianca', 'bianco', 'A', ''), ('biancaneve', 'biancaneve', 'N', 'NAME'),
  ('spala', 'spalare', 'V', ''), ('spalaneve', 'spalaneve', 'N', ''), ('spalato', 'spalare', 'V', ''),
  ('papa', 'papa', 'N', '');

-- `palla di neve` is a rule only in the two corpora together.
SELECT source_query('one', 'corpus', 'SELECT ''Pala da neve, pala da neve, pala da neve, pala da neve.
  Una palla di neve. Un fiocco di neve, un fiocco di neve, un fiocco di neve.''');
SELECT source_query('two', 'corpus', 'SELECT ''La palla di neve. Ha spalato la neve per spalare la neve.''');
SELECT source_query('sayings', 'proverbs', 'SELECT column1 AS text, column2 AS weight FROM (VALUES
  (''Sotto la neve il pane'', 1), (''Neve di città, pane di campagna'', 5), (''La pala del forno'', 1),
  (''Pane al forno'', 1), (''La pala di San Martino'', 1), (''Il papa in 23 stanze'', 1),
  (''Il papà al lavoro'', 1))');
CREATE TEMP TABLE built AS SELECT ghigliottina_build() AS links;
SELECT links = (SELECT count(*) FROM word_links) FROM built;
--> 1
SELECT min(built) FROM word_sources;
--> 1

SELECT word, resource, score FROM word_links WHERE clue = 'neve';
--> bianca|compound|100.0
--> campagna|list|5.0
--> città|list|5.0
--> fiocco|matrix|180.0
--> pala|matrix|400.0
--> palla|matrix|80.0
--> pane|list|5.0
-- A verb is a clue through its lemma, and never an answer.
SELECT clue, word, resource FROM word_links WHERE 'spalare' IN (clue, word);
--> spalare|neve|matrix
--> spalare|neve|compound

-- For `neve` scores run from 5 to 400; the two links of `forno` are equal, so each is worth 200.
SELECT rank, word, round(score, 2), linked, round(confidence, 3) FROM ghigliottina_rank('neve forno', 100, 'robospierre');
--> 1|pala|400.0|2|1.0
--> 2|pane|300.0|2|0.75
--> 3|fiocco|144.3|1|0.361
--> 4|bianca|124.05|1|0.31
--> 5|palla|118.99|1|0.297
--> 6|campagna|100.0|1|0.25
--> 7|città|100.0|1|0.25
SELECT word FROM ghigliottina_rank('neve forno', 2, 'robospierre');
--> pala
--> pane

-- A clue is no answer, and is taken out before the scaling.
SELECT word, score FROM ghigliottina_rank('["neve", "pala"]', 100, 'robospierre') WHERE word IN ('fiocco', 'pala', 'neve');
--> fiocco|200.0

SELECT group_concat(word) FROM ghigliottina_rank('neve', 9,
  '{"model": "robospierre", "resources": ["matrix", "compound"]}');
--> pala,fiocco,bianca,palla
SELECT group_concat(word) FROM ghigliottina_rank('neve', 9,
  '{"model": "robospierre", "sources": ["two", "lexicon"]}');
--> bianca,palla

SELECT * FROM ghigliottina_explain('Neve, forno, mare', 'Pala', 'robospierre');
--> neve|one|pala da neve|400.0|matrix
--> forno|sayings|la pala del forno|5.0|list
SELECT source, phrase FROM ghigliottina_explain('neve', 'palla', 'robospierre');
--> one|palla di neve
--> two|palla di neve
-- Of two entries, the better known is the evidence.
SELECT phrase FROM ghigliottina_explain('neve', 'pane', 'robospierre');
--> neve di città, pane di campagna
SELECT * FROM ghigliottina_explain('neve', 'nulla', 'robospierre');
--> (none)

-- Clues as people type them.
SELECT DISTINCT (SELECT group_concat(word || ' ' || score) FROM ghigliottina_rank(column1, 2, 'robospierre'))
FROM (VALUES ('["città", "forno"]'), (' CITTA''  Forno' || char(10)), ('citta;forno;'),
             ('cittá' || char(13, 10) || 'forno'), ('città, forno, ignota'));
--> pane 400.0,campagna 200.0
SELECT word FROM ghigliottina_rank('S. Martino; forno', 1, 'robospierre');
--> pala
SELECT DISTINCT clue FROM ghigliottina_explain('S. Martino forno', 'pala');
--> s. martino
--> forno
SELECT group_concat(word) FROM ghigliottina_rank('[23]', 100, 'robospierre');
--> papa,stanze
SELECT (SELECT word FROM ghigliottina_rank('papa', 100, 'robospierre')), (SELECT word FROM ghigliottina_rank('papà', 100, 'robospierre'));
--> stanze|lavoro
SELECT (SELECT word FROM ghigliottina_rank('spalato', 100, 'robospierre')), (SELECT word FROM ghigliottina_rank('spalarla', 100, 'robospierre'));
--> neve|neve

SELECT DISTINCT ghigliottina_clues(column1) FROM (VALUES
  ('neve pala forno,'), ('; neve pala forno'), ('neve/pala/forno'), ('neve/ pala/ forno/'),
  ('Neve | pala | forno;'), ('neve - pala / forno'), ('"neve" "pala" forno "Neve"'));
--> ["neve","pala","forno"]
SELECT DISTINCT ghigliottina_clues(column1) FROM (VALUES
  ('palla di neve / S. Martino / forno'), ('"palla di neve" S. Martino forno'),
  ('“palla di neve”, S. Martino, forno'));
--> ["palla di neve","s. martino","forno"]
SELECT ghigliottina_clues(column1) FROM (VALUES
  ('neve/pala'), ('AC/DC rock'), ('"uno, due, tre" via'), ('12" disco'), ('[7, "a/b/c"]'), (NULL));
--> ["neve","pala"]
--> ["ac/dc","rock"]
--> ["uno, due, tre","via"]
--> ["12\"","disco"]
--> ["7","a/b/c"]
--> NULL
SELECT ghigliottina_clues('"" /');
--! there must be 1 to 10 clues, not 0

SELECT * FROM ghigliottina_rank(' , ');
--! there must be 1 to 10 clues, not 0
SELECT * FROM ghigliottina_rank('a b c d e f g h i j k');
--! there must be 1 to 10 clues, not 11
SELECT * FROM ghigliottina_rank('neve, ' || hex(zeroblob(101)));
--! clue 2 is longer than 200 bytes
SELECT * FROM ghigliottina_rank('["neve", "forno"');
--! not valid JSON
SELECT * FROM ghigliottina_rank('["neve", null]');
--! an array of texts or numbers
SELECT * FROM ghigliottina_rank('neve', -1);
--! k must be a whole number
SELECT * FROM ghigliottina_rank('neve', 5, 'oracle');
--! model must be one of learned, pmi, robospierre
SELECT * FROM ghigliottina_rank('neve', 5, '{"sources": "three"}');
--! no three among their sources, which are: one, two, sayings, lexicon
SELECT * FROM ghigliottina_rank('neve', 5, '{"resources": "titles"}');
--! which are: matrix, list, compound

-- A word of the lexicon is never taken for another, and no word of a clue is an answer.
SAVEPOINT spellings;
INSERT INTO word_lexicon (form, lemma, tag) VALUES ('però', 'però', 'ADV');
SELECT source_query('more', 'phrases', 'VALUES (''il pero in fiore''), (''lo stato del fiore'')');
SELECT ghigliottina_build();
SELECT (SELECT word FROM ghigliottina_rank('pero', 100, 'robospierre')), (SELECT word FROM ghigliottina_rank('però', 100, 'robospierre'));
--> fiore|NULL
SELECT word FROM ghigliottina_rank('fiore; è stato', 100, 'robospierre');
--> pero
-- But a rare word without an accent is taken for a common one with it.
INSERT INTO word_lexicon (form, lemma, tag) VALUES ('citta', 'citto', 'N');
SELECT source_query('cities', 'titles', 'WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1
  FROM n WHERE i < 200) SELECT ''città di w'' || i FROM n UNION ALL SELECT ''la citta bella''');
SELECT ghigliottina_build();
SELECT phrase FROM ghigliottina_explain('citta', 'w7');
--> città di w7
-- A word without an accent may be meant for a noun with one, which lends its links and is no answer.
INSERT INTO word_lexicon (form, lemma, tag) VALUES ('papà', 'papà', 'N');
SELECT ghigliottina_build();
SELECT model.value, word, linked
FROM json_each('["learned", "robospierre"]') AS model, ghigliottina_rank('papa, lavoro', 100, model.value)
WHERE word = 'papà';
--> (none)
SELECT phrase FROM ghigliottina_explain('papa', 'lavoro');
--> il papà al lavoro
SELECT * FROM ghigliottina_explain('papà', 'stanze');
--> (none)
ROLLBACK TO spellings;
RELEASE spellings;

-- Rare words leave the matrix, but not the lists.
SAVEPOINT rare;
SELECT ghigliottina_build('{"min_occurrences": 3}');
SELECT group_concat(word) FROM word_links WHERE clue = 'neve';
--> bianca,campagna,città,fiocco,pala,pane
ROLLBACK TO rare;
RELEASE rare;

-- Links outlive their sources until the next build, here and from an attached file.
SELECT count(source_drop(value)) FROM json_each('["one", "two", "sayings"]');
VACUUM INTO scratch_path('knowledge.db');
DELETE FROM word_lexicon;
SELECT ghigliottina_build();
--> 0
ATTACH scratch_path('knowledge.db') AS knowledge;
SELECT phrase FROM ghigliottina_explain('neve', 'pala', 'robospierre');
--> pala da neve

UPDATE knowledge.link_rows SET links = x'01630005';
SELECT * FROM ghigliottina_rank('neve', 100, 'robospierre');
--! the stored links are damaged
UPDATE knowledge.link_rows SET links = x'7f000005';
SELECT * FROM word_links;
--! the stored links are damaged

-- Ranking keeps its statements, which must follow a schema that comes and goes under one name.
DETACH knowledge;
ATTACH ':memory:' AS passing;
SELECT ludolex_init('passing');
SELECT * FROM ghigliottina_rank('luna');
--! there are no links
INSERT INTO passing.link_words VALUES (0, 'luna', 'luna');
SELECT * FROM ghigliottina_rank('luna');
--> (none)
DETACH passing;
ATTACH ':memory:' AS passing;
SELECT * FROM ghigliottina_rank('luna');
--! there are no links
SELECT ludolex_init('passing');
SELECT * FROM ghigliottina_rank('luna');
--! there are no links
