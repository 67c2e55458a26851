-- A small database with something in every table that a user can fill.
SELECT ludolex_init();

INSERT INTO word_lexicon (form, lemma, tag) VALUES
  ('capo', 'capo', 'N'), ('tavola', 'tavola', 'N'), ('capotavola', 'capotavola', 'N'),
  ('date', 'dare', 'V'), ('città', 'città', 'N');
INSERT INTO word_frequencies VALUES ('città', 40), ('luna', 25);

-- The rules take a word in -ix for a noun. Only a tagger trained on this takes it for a verb.
CREATE TEMP VIEW treebank AS
SELECT a.key * 6 + b.key AS sentence, replace(word.value ->> 0, '*', a.value || b.value) AS form,
       word.value ->> 1 AS tag
FROM json_each('["ba", "ce", "di", "fo", "gu", "la", "me", "ni"]') AS a,
     json_each('["rb", "st", "nd", "mp", "lt", "sc"]') AS b,
     json_each('[["il", "DET"], ["capo", "NOUN"], ["*ix", "VERB"], [".", "PUNCT"]]') AS word
ORDER BY sentence, word.key;
SELECT source_query('treebank', 'corpus', 'SELECT * FROM treebank');
SELECT source_query('stories', 'corpus', 'SELECT ''La carta della banca. Dare la carta.''
  UNION ALL SELECT ''Dare la carta della banca.''');
SELECT tagger_train('["treebank"]');

SELECT source_query('sky', 'phrases', 'SELECT ''luna di '' || value AS text, key + 0.5 AS weight
  FROM json_each(''["miele", "città", "notte", "raggio", "eclissi", "pietra"]'')');
SELECT source_query('films', 'titles', 'SELECT ''Carta in tavola''');
SELECT source_query('sayings', 'proverbs', 'SELECT ''Carta canta e villan dorme''');
SELECT source_query('glossary', 'definitions', 'SELECT ''eclissi: ombra sul sole''');
SELECT ghigliottina_build();

INSERT INTO ghigliottina_games (game_set, id, clues, solution)
SELECT 'practice', first.key || second.key, json_array(first.value, second.value), 'luna'
FROM json_each('["miele", "città", "notte", "raggio", "pietra"]') AS first,
     json_each('["eclissi", "banca", "capo", "ombra"]') AS second;
SELECT ghigliottina_train();

SELECT tree_from_rulebook('race', 'Two players take turns rolling a die and moving their pawn that many squares along a track of 12 squares. A ladder goes from 3 to 9. The first to reach or pass the last square wins.');
SELECT tree_from_rulebook('gold', 'If you land on square 5, miss two turns.', 'keywords');
SELECT maxent_train('[2]');

SELECT dialog_start('talk');
SELECT dialog_say(3, 'Two players take turns marking an empty square of a 3x3 grid. Three in a row wins.');
SELECT dialog_say(3, 'Actually, make it 4 wide.');

SELECT dialog_start('unfinished');

-- The user's own knowledge.
INSERT INTO grammar_rules (symbol, pattern, meaning) VALUES ('NUM', 'foursome', '4');
INSERT INTO mwe_patterns VALUES ('mine', 'PREP DET N', 'N', 'backward', 0);
