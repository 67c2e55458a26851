SELECT ludolex_init();

SELECT source_load('prose', 'corpus', scratch_file('prose.txt', 'Il cane dorme. La carta di credito.'));
--> 9
SELECT * FROM corpus_words WHERE form IN ('cane', 'credito');
--> prose|1|1|2|cane|cane|N
--> prose|1|2|4|credito|credito|N

-- A tagged corpus keeps its tags. A contraction is one word, and so is a verb with its clitic.
SELECT source_load('tagged', 'corpus', scratch_file('tagged.conllu', replace(
'1-2 Darlo _ _ _ _ _ _ _ _
1 Dar dare VERB V _ 0 root _ _
2 lo lo PRON PC _ 1 obj _ _
3-4 alla _ _ _ _ _ _ _ _
3 a a ADP E _ 5 case _ _
4 la il DET RD _ 5 det _ _
5 Città città PROPN SP _ 1 obl _ _
6 . . PUNCT FS _ 1 punct _ _

', ' ', char(9))));
--> 4
SELECT position, form, lemma, tag FROM corpus_words WHERE source = 'tagged';
--> 1|darlo|dare|V
--> 2|alla|a il|PREP DET
--> 3|città|città|N
--> 4|.|.|PUNCT
SELECT * FROM corpus_words WHERE source = 'unknown';
--> (none)

-- Each row of text is a document, and places run on across blocks.
SELECT source_query('long', 'corpus',
  'WITH n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 9000)
   SELECT ''Voce'' || i || '' alta. Eco'' || i AS text FROM n');
--> 36000
SELECT count(*), sum(form = 'voce' || document AND sentence = 2 * document - 1 AND position = 1),
       sum(form = 'eco' || document AND sentence = 2 * document)
FROM corpus_words WHERE source = 'long';
--> 36000|9000|9000
SELECT source_query('copy', 'corpus', 'SELECT * FROM corpus_words WHERE source = ''long''');
SELECT document, sentence, position, form, lemma, tag FROM corpus_words WHERE source = 'long'
EXCEPT SELECT document, sentence, position, form, lemma, tag FROM corpus_words WHERE source = 'copy';
--> (none)
SELECT source_drop('copy'), source_drop('long');
--> copy|long
SELECT count(DISTINCT source_id) FROM corpus_blocks;
--> 2
SELECT source_drop('long');
--! there is no source named long

SELECT source_query('own', 'corpus', 'SELECT 1 AS sentence, ''Gatti'' AS form, ''gatto'' AS lemma, ''s'' AS tag');
--! tags such as 's' are unknown
SELECT source_query('own', 'corpus', 'SELECT 1 AS sentence, ''Gatti'' AS form, ''gatto'' AS lemma, ''s'' AS tag',
                    '{"tags": {"s": "N"}, "language": "en"}');
SELECT form, lemma, tag FROM corpus_words WHERE source = 'own';
--> gatti|gatto|N
SELECT source_query('own', 'corpus', 'SELECT ''cats''', '{"language": "en"}');
SELECT form, lemma, tag FROM corpus_words WHERE source = 'own';
--> cats|cat|N
DELETE FROM tagger_endings WHERE language = 'en';
SELECT source_query('own', 'corpus', 'SELECT ''cats''', '{"language": "en"}');
--! raw text in language en cannot be tagged

-- A definition is stored after its headword.
SELECT source_load('terms', 'definitions', scratch_file('terms.csv', 'senso,nome
torre con una luce,Faro
'), '{"column": "senso", "headword_column": "nome"}');
--> 1
SELECT text FROM list_entries;
--> faro: torre con una luce
SELECT source_drop('terms');
--> terms

-- Entries are normalised, and one that is repeated keeps its greatest weight.
SELECT source_load('films', 'titles', scratch_file('films.csv', 'title,votes
La Dolce Vita,7
Roma citta'' aperta,3
LA DOLCE VITA,9
'), '{"column": "title", "weight_column": "votes"}');
--> 2
SELECT * FROM list_entries;
--> films|la dolce vita|9.0
--> films|roma città aperta|3.0

-- A source can be replaced from itself, and `@.` in the SELECT is just text.
SELECT source_query('films', 'titles', 'SELECT text || '' @.2'' AS text FROM list_entries; -- sequels');
SELECT * FROM list_entries;
--> films|la dolce vita @.2|1.0
--> films|roma città aperta @.2|1.0

-- A load that fails leaves what was there.
SELECT source_query('films', 'titles', 'SELECT ''otto e mezzo'' AS text, 1 AS weight UNION ALL SELECT ''x'', ''many''');
--! row 2: weight must be a number
SELECT source_query('films', 'titles', 'SELECT '' '' UNION ALL SELECT NULL');
--! the SELECT gives no text
SELECT source_query('films', 'titles', 'SELECT 1 AS a, 2 AS b');
--! needs a column named text
SELECT source_query('films', 'titles', 'DELETE FROM list_texts RETURNING text');
--! one read-only SELECT
SELECT source_query('films', 'titles', 'SELECT ''a''; SELECT ''b''');
--! one read-only SELECT
SELECT source_query('films', 'titles', 'SELECT source_drop(''prose'')');
--! source_drop: it writes, so it cannot run inside another function that does
SELECT source_query('films', 'titles', 'SELECT text FROM nowhere');
--! no such table: nowhere
SELECT source_query('films', 'titles', 'SELECT hex(zeroblob(5001))');
--! row 1: an entry is longer than 10000 bytes
SELECT source_query('films', 'songs', 'SELECT ''a''');
--! kind must be corpus, phrases, titles, proverbs or definitions, not songs
SELECT source_load('films', 'titles', 'no-such.txt');
--! no-such.txt
SELECT source_load('prose', 'corpus', scratch_file('empty.txt', ''));
--! empty.txt
SELECT source_load('prose', 'corpus', scratch_file('binary.bin', x'7f454c46020101000000000000000300'));
--! binary.bin
SELECT source_load('prose', 'corpus', scratch_path('prose.txt'), '{"weight_column": 2}');
--! weight_column
SELECT name, kind, items, built FROM word_sources ORDER BY name;
--> films|titles|2|0
--> own|corpus|1|0
--> prose|corpus|9|0
--> tagged|corpus|4|0
SELECT count(*) FROM list_texts;
--> 2

-- A query that reloads every source meets each once.
SAVEPOINT reload;
SELECT name, source_query(name, kind, 'SELECT ''pane''') FROM word_sources LIMIT 9;
--> films|1
--> own|1
--> prose|1
--> tagged|1
ROLLBACK TO reload;
RELEASE reload;

CREATE VIEW trap AS SELECT source_query('a', 'titles', 'SELECT 1');
SELECT * FROM trap;
--! unsafe use

-- Damage is reported: a number past the vocabulary, a block cut short, a block gone, a bad tag.
BEGIN;
UPDATE corpus_blocks SET words = x'7f01';
SELECT count(*) FROM corpus_words WHERE source = 'prose';
--! prose: the stored corpus is damaged
UPDATE corpus_blocks SET words = x'0203';
SELECT count(*) FROM mwe_rules('prose');
--! prose: the stored corpus is damaged
DELETE FROM corpus_blocks;
SELECT count(*) FROM mwe_rules('prose');
--! prose: the stored corpus is damaged
ROLLBACK;
UPDATE corpus_vocabularies SET words = x'63610000';
SELECT count(*) FROM corpus_words;
--! the stored corpus is damaged
