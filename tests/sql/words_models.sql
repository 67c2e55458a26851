-- The models `pmi` and `learned`: what is counted, the evidence, and the weights.
SELECT ludolex_init();
INSERT INTO word_lexicon (form, lemma, tag) VALUES
  ('altare', 'altare', 'N'), ('getta', 'gettare', 'V'), ('spugna', 'spugna', 'N'),
  ('spugne', 'spugna', 'N'), ('mare', 'mare', 'N'), ('capo', 'capo', 'N'), ('tavola', 'tavola', 'N'),
  ('capotavola', 'capotavola', 'N');
SELECT source_query('text', 'corpus', 'SELECT ''La pala d’altare. Una pala sull’altare. La pala d’altare.
  Getta la spugna. Mare, sole. Luna uno due tre quattro cinque notte. Spugne di mare. Parigi-Dakar.''');
SELECT source_query('songs', 'titles', 'SELECT column1 AS text, column2 AS weight FROM (VALUES
  (''Vento di terra'', 900), (''Vento di passioni'', 2), (''Il vento di terra soffia'', 1000),
  (''Sette spose'', 1))');
SELECT source_query('words', 'definitions', 'SELECT ''Faro: torre con una luce''');
SELECT ghigliottina_build() > 0;
--> 1

-- A corpus gives its commonest wording, whichever word is the clue, and a verb as written.
SELECT * FROM ghigliottina_explain('altare', 'pala');
--> altare|text|pala d'altare|3.0|matrix
SELECT phrase FROM ghigliottina_explain('pala', 'altare', 'pmi');
--> pala d'altare
SELECT clue, phrase FROM ghigliottina_explain('getta, gettare', 'spugna');
--> getta|getta la spugna
--> gettare|getta la spugna
SELECT phrase FROM ghigliottina_explain('dakar', 'parigi');
--> parigi-dakar

-- Words are near across punctuation, but not across sentences nor more than four words.
SELECT phrase, score FROM ghigliottina_explain('sole', 'mare');
--> mare, sole|0.1
SELECT * FROM ghigliottina_explain('sole', 'mare', 'pmi');
--> (none)
SELECT * FROM ghigliottina_explain('sole, notte', 'luna');
--> (none)
SELECT phrase FROM ghigliottina_explain('cinque', 'luna');
--> luna uno due tre quattro cinque

-- The words are looked up in the corpus, in whichever of its many blocks they stand.
SAVEPOINT long_corpus;
SELECT source_query('long', 'corpus', 'WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 9000)
  SELECT CASE i WHEN 10 THEN ''Un porto. Una barca.'' WHEN 8000 THEN ''Il porto era già senza una barca.''
    WHEN 8001 THEN ''La barca è nel porto.'' ELSE ''Il tempo passa e va.'' END FROM n') > 0, ghigliottina_build() > 0;
--> 1|1
SELECT phrase FROM ghigliottina_explain('porto', 'barca');
--> barca è nel porto
SELECT source_drop('long'), source_drop('text');
SELECT phrase FROM ghigliottina_explain('porto', 'barca');
--> porto … barca
SELECT phrase FROM ghigliottina_explain('altare', 'pala');
--> pala d'altare
ROLLBACK TO long_corpus;
RELEASE long_corpus;

-- A list gives the entry that ties the two closest. Figures stand for the number's name too.
SELECT phrase, score FROM ghigliottina_explain('vento', 'terra', 'pmi');
--> vento di terra|100.0
SELECT source, phrase FROM ghigliottina_explain('capo', 'tavola');
--> lexicon|capotavola
SELECT phrase FROM ghigliottina_explain('7', 'spose');
--> sette spose
SELECT meaning FROM ghigliottina_aliases WHERE clue IN ('21', '33', '68', '300', '2.000', '3°') ORDER BY clue;
--> duemila
--> ventuno
--> trecento
--> trentatré
--> terzo
--> sessantotto

-- A clue of several words gets the phrases that hold most of them, each once.
SAVEPOINT saints;
SELECT source_query('saints', 'phrases', 'VALUES (''fuoco di san martino'')'),
  source_query('films', 'titles', 'VALUES (''fuoco di san luca''), (''fuoco con martino'')'), ghigliottina_build();
SELECT phrase, score FROM ghigliottina_explain('S. Martino', 'fuoco');
--> fuoco di san martino|30.0

-- Its rarest word counts most, however often a common one goes with something else.
SELECT source_query('towns', 'titles', 'WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 90)
  SELECT ''san remo t'' || i FROM n'), ghigliottina_build();
SELECT word FROM json_each('["learned", "pmi"]'), ghigliottina_rank('S. Martino', 1, value);
--> fuoco
--> fuoco
SELECT * FROM ghigliottina_explain('S. Martino', 'luca');
--> (none)
SELECT phrase, score FROM ghigliottina_explain('S. Martino', 'fuoco', 'pmi');
--> fuoco di san martino|200.0
-- What a clue stands for is no answer.
SELECT * FROM ghigliottina_rank('S. Martino S. Luca') WHERE word = 'san';
--> (none)
ROLLBACK TO saints;
RELEASE saints;

-- An ordinal is typed with either sign, alone or in a longer clue.
SAVEPOINT ordinals;
SELECT source_query('firsts', 'phrases', 'VALUES (''primo piatto''), (''prima donna'')'), ghigliottina_build();
SELECT value, word FROM json_each('["1°", "1º", "il 1°", "il 1º", "1ª"]'), ghigliottina_rank(json_array(value));
--> 1°|piatto
--> 1º|piatto
--> il 1°|piatto
--> il 1º|piatto
--> 1ª|donna
ROLLBACK TO ordinals;
RELEASE ordinals;

SELECT word FROM ghigliottina_rank('mare, vento', 9, '{"sources": "songs", "model": "pmi"}') ORDER BY word;
--> passioni
--> terra
SELECT word FROM ghigliottina_rank('mare, vento', 9, '{"resources": "matrix"}') ORDER BY word;
--> sole
--> spugne
SELECT * FROM ghigliottina_rank('ignota');
--> (none)

-- One weight of 1 makes a feature the score.
CREATE TEMP TABLE probe (feature, clues, word, expected);
INSERT INTO probe VALUES
  ('link: corpus adjacent count', 'altare', 'pala', ln(1 + 3)),
  ('link: titles adjacent count', 'vento', 'terra', ln(1 + 2)),
  ('link: titles bound count', 'vento', 'terra', ln(1 + 1)),
  ('link: definitions bound count', 'luce', 'faro', ln(1 + 1)),
  ('link: definitions bound count', 'luce', 'torre', 0),
  ('link: definitions near count', 'luce', 'torre', ln(1 + 1)),
  ('link: fame', 'vento', 'terra', ln(1 + 2)),
  ('link: fame', 'vento', 'passioni', 0),
  ('link: family adjacent', 'gettare, mare', 'spugna', ln(1 + 1)),
  ('link: compound', 'capo', 'tavola', 1),
  ('link: constant', 'capo, ignota', 'tavola', 5),
  ('link: constant', 'capo, ignota, mare, sole, luna, vento, terra', 'tavola', 6),
  ('word: unknown clues', 'capo, ignota, mare', 'tavola', 3),
  ('word: is lemma', 'mare', 'spugne', 0),
  ('word: is lemma', 'gettare', 'spugna', 1),
  ('word: inflects a clue', 'mare, spugna', 'spugne', 1);
INSERT INTO ghigliottina_weights SELECT DISTINCT feature, feature, 0, 1 FROM probe;
SELECT feature, probe.word, score FROM probe
LEFT JOIN ghigliottina_rank(clues, 9, json_object('weights', feature)) AS r ON r.word = probe.word
WHERE score IS NULL OR abs(score - expected) > 1e-6;
--> (none)

-- 2 * 0.75 / sqrt(1 + 0.75^2) = 1.2, against 0 for "none of these": e^1.2 / (e^1.2 + 1).
INSERT INTO ghigliottina_weights VALUES ('trained', 'link: compound', 3, 0.75), ('trained', 'output', 3, 2);
SELECT word, round(score, 4), linked, round(confidence, 4) FROM ghigliottina_rank('capo');
--> tavola|1.2|1|0.7685
BEGIN;
UPDATE ghigliottina_weights SET weight = 4 WHERE name = 'trained' AND feature = 'output';
SELECT round(score, 4) FROM ghigliottina_rank('capo');
--> 2.4
ROLLBACK;
SELECT round(score, 4) FROM ghigliottina_rank('capo');
--> 1.2

-- A clue that is lacking counts as an unknown one does.
SELECT count(*), count(DISTINCT confidence) FROM json_each('["vento", "vento, ignota", "vento vento", "t u v w - x y z | vento"]'),
  ghigliottina_rank(value, 1, '{"weights": "built-in large"}');
--> 4|1

-- Every weight is shipped.
SELECT name, count(*) FROM ghigliottina_weights WHERE name GLOB 'built-in*' GROUP BY name;
--> built-in large|436
--> built-in small|436
SELECT word FROM ghigliottina_rank('vento, soffia, soffiare', 1, '{"weights": "built-in small"}');
--> terra

SELECT * FROM ghigliottina_rank('capo', 1, '{"weights": "mine"}');
--! there are no weights named mine
SELECT * FROM ghigliottina_rank('capo', 1, '{"weights": "trained", "model": "pmi"}');
--! only the model learned has weights
UPDATE ghigliottina_weights SET weight = 'much' WHERE name = 'trained' AND feature = 'output';
SELECT * FROM ghigliottina_rank('capo');
--! the weights trained have a bad number for 'output', unit 3
UPDATE ghigliottina_weights SET weight = 1, unit = 8 WHERE name = 'trained' AND feature = 'output';
SELECT * FROM ghigliottina_rank('capo');
--! an unknown row for 'output', unit 8

-- Links without pairs are refused, and not taken for a game with no answer.
DELETE FROM pair_answers;
UPDATE ludolex_generations SET generation = generation + 1 WHERE topic = 'links';
SELECT * FROM ghigliottina_rank('capo', 1, 'pmi');
--! the links have no counts of pairs
