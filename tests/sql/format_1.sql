-- A database of stored format 1, as tests/host/world.sql once made it. Every release must use it.
.read tests/host/format_1.sql
SELECT value FROM ludolex_meta WHERE key = 'format';
--> 1
SELECT ludolex_init();

-- The upgrade leaves the tables as a new database has them.
ATTACH ':memory:' AS fresh;
SELECT ludolex_init('fresh');
SELECT t.name, c.name FROM fresh.sqlite_schema AS t, pragma_table_info(t.name, 'fresh') AS c
EXCEPT SELECT t.name, c.name FROM main.sqlite_schema AS t, pragma_table_info(t.name, 'main') AS c;
--> (none)
DETACH fresh;

-- Corpora and lists
SELECT group_concat(name || ' ' || items, ', ') FROM word_sources;
--> films 1, glossary 1, sayings 1, sky 6, stories 15, treebank 192
SELECT document, sentence, group_concat(form || '/' || tag, ' ') FROM corpus_words
WHERE source = 'stories' GROUP BY sentence;
--> 1|1|la/DET carta/N della/PREP DET banca/N ./PUNCT
--> 1|2|dare/V la/DET carta/N ./PUNCT
--> 2|3|dare/V la/DET carta/N della/PREP DET banca/N ./PUNCT
SELECT phrase, count FROM mwe_rules('stories') WHERE pattern = 'mine';
--> carta della banca|2
SELECT sentence FROM mwe_occurrences('DET N -> V', 'la carta', 'dare');
--> 2
--> 3
SELECT weight FROM list_entries WHERE text = 'luna di città';
--> 1.5

-- The lexicon and the trained tagger
SELECT group_concat(lemma || '/' || tag, ' ') FROM text_words('Il capo zorvix');
--> il/DET capo/N zorvix/V

-- Links, the trained solver and games
SELECT resource FROM word_links WHERE clue = 'capo' AND word = 'tavola';
--> compound
SELECT value, word FROM json_each('["robospierre", "pmi", "learned"]'), ghigliottina_rank('miele, citta', 1, value);
--> robospierre|luna
--> pmi|luna
--> learned|luna
SELECT DISTINCT source, phrase FROM ghigliottina_explain('miele', 'luna');
--> sky|luna di miele
SELECT count(*), sum(word = solution) FROM ghigliottina_games, ghigliottina_rank(clues, 1);
--> 20|20
SELECT count(*) > 100 FROM ghigliottina_weights WHERE name = 'trained';
--> 1
SELECT json_array_length(ghigliottina_make('luna'));
--> 5

-- Trees, the user's grammar and the trained classifiers
SELECT value FROM tree_facts(1) WHERE key IN ('path_length', 'jumps') ORDER BY key;
--> 3>9
--> 12
SELECT paths FROM gdl_perft(gdl_emit(1), 2);
--> 6
--> 36
SELECT substr(text, span_start, span_length) LIKE '%from 3 to 9'
FROM rule_trees JOIN rule_nodes USING (tree_id) WHERE tree_id = 1 AND mechanic = 'Connection';
--> 1
SELECT parse FROM semantic_parse('foursome', 'NUM');
--> (NUM foursome)
SELECT count(*) FROM extract_rules('If you land on square 5, miss two turns.', 'maxent') WHERE mechanic = 'MissTurn';
--> 1

-- A dialog goes on, and can undo what was said before the upgrade.
SELECT paths FROM gdl_perft(gdl_emit(3), 1);
--> 12
SELECT dialog_say(3, 'undo');
SELECT paths FROM gdl_perft(gdl_emit(3), 1);
--> 9

-- New data mixes with the old.
SELECT source_query('more', 'corpus', 'SELECT ''La carta della banca.''');
SELECT tagger_train('["treebank"]'), ghigliottina_build() > 0, ghigliottina_train();
--> 192|1|20
SELECT count FROM mwe_rules() WHERE pattern = 'mine';
--> 3
