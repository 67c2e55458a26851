-- @attach_knowledge
ATTACH 'file:' || replace(replace(replace(replace(:knowledge, '%', '%25'), '?', '%3f'), '#', '%23'),
                          '/', '%2f') || '?mode=ro' AS knowledge;
SELECT count(*) FROM knowledge.sqlite_schema WHERE name = 'ludolex_meta';

-- @knows_words
SELECT EXISTS (SELECT 1 FROM knowledge.word_sources) OR EXISTS (SELECT 1 FROM knowledge.link_rows)
    OR EXISTS (SELECT 1 FROM knowledge.word_lexicon);

-- @any_seed
SELECT coalesce(:seed, random() & 0x7FFFFFFF);

-- @unknown_clues
SELECT group_concat('"' || value || '"', ' or ') FROM json_each(:clues)
WHERE NOT EXISTS (SELECT 1 FROM ghigliottina_rank(json_array(value), 1, :model));

-- @solve
CREATE TEMP TABLE answers AS SELECT * FROM ghigliottina_rank(:clues, coalesce(:limit, 3), :model);
SELECT word, format('linked to %d clue%s, confidence %.2f', linked, iif(linked = 1, '', 's'),
                    confidence)
FROM answers;

-- @answers_json
SELECT json_group_array(json_object(
  'rank', rank, 'word', word, 'score', score, 'linked', linked, 'confidence', confidence,
  'evidence', (SELECT json_group_array(json_object('clue', clue, 'phrase', phrase,
                                                   'source', source, 'score', why.score))
               FROM ghigliottina_explain(:clues, word, :model) AS why)))
FROM answers;

-- @evidence_lines
-- The best phrase for each clue, in the order of the clues, and cut to fit a terminal's :width.
WITH best AS MATERIALIZED (
  SELECT * FROM (
    SELECT *, row_number() OVER (PARTITION BY clue ORDER BY score DESC, length(phrase)) AS place
    FROM ghigliottina_explain(:clues, :word, :model))
  WHERE place = 1),
fit (room) AS (
  SELECT max(20, iif(:width, :width, 100) - max(length(clue)) - max(length(source)) - 10) FROM best)
SELECT ' ', clue, iif(length(phrase) > room, substr(phrase, 1, room - 1) || '…', phrase),
       '(' || source || ')'
FROM best, fit
ORDER BY instr(text_normalize(:clues), clue);

-- @quiz_candidates
-- Common nouns, in an order that the seed shuffles. Without a lexicon, any linked word will do.
WITH nouns AS (
  SELECT DISTINCT form AS word FROM knowledge.word_frequencies JOIN knowledge.word_lexicon USING (form)
  WHERE tag = 'N' AND lemma = form AND length(form) > 3
    AND NOT EXISTS (SELECT 1 FROM knowledge.word_lexicon AS other
                    WHERE other.form = word_frequencies.form AND other.tag NOT IN ('N', 'V'))
  ORDER BY frequency DESC LIMIT 1000),
candidates AS (
  SELECT word, 1 AS choice FROM nouns
  UNION ALL
  SELECT word, 2 FROM (SELECT word FROM knowledge.link_words LIMIT 1000)),
numbered AS (
  SELECT *, (row_number() OVER (ORDER BY word) * 1103515245 + :seed * 48271) % 2147483647 AS n
  FROM candidates)
SELECT word FROM numbered WHERE word NOT IN knowledge.ghigliottina_stop_words
ORDER BY choice, n * n % 2147483647;

-- @make_puzzle
SELECT ghigliottina_make(:solution, :seed);

-- @puzzle_json
SELECT json_object('clues', json(:clues), 'solution', :solution, 'seed', :seed);

-- @guess_is_right
-- Not every keyboard has accents.
SELECT text_normalize(:guess) IN (
  :solution, (SELECT plain FROM knowledge.link_words WHERE word = :solution));

-- @judge_guess
SELECT coalesce('That goes with ' || group_concat(clue, ', ') || '.',
                'I know of no link from that to a clue.')
FROM (SELECT DISTINCT clue FROM ghigliottina_explain(:clues, :guess));

-- @load_games_to_evaluate
-- Two files of one name must not replace each other.
SELECT ghigliottina_games_load(
  iif(:name IN (SELECT game_set FROM main.ghigliottina_games), :path, :name), :path, :options);
