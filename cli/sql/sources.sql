-- @reading_options
-- json_patch() leaves out the keys whose value is NULL.
SELECT json_patch('{}', json_object(
  'format', :format, 'encoding', :encoding, 'member', :member,
  'column', iif(:column GLOB '*[^0-9]*', :column, :column + 0),
  'weight_column', iif(:weight_column GLOB '*[^0-9]*', :weight_column, :weight_column + 0),
  'headword_column', iif(:headword_column GLOB '*[^0-9]*', :headword_column, :headword_column + 0)));

-- @borrow_lexicon
-- Text is tagged and mined with the tables of the schema that it goes into.
INSERT INTO main.word_lexicon SELECT * FROM knowledge.word_lexicon;
INSERT INTO main.word_frequencies SELECT * FROM knowledge.word_frequencies;
INSERT INTO main.tagger_models SELECT * FROM knowledge.tagger_models;
DELETE FROM main.mwe_patterns;
INSERT INTO main.mwe_patterns SELECT * FROM knowledge.mwe_patterns;
SELECT EXISTS (SELECT 1 FROM main.word_lexicon);

-- @pattern_is_known
SELECT :pattern IN (SELECT name FROM mwe_patterns);

-- @mine
DELETE FROM main.mwe_patterns WHERE name <> :pattern;
CREATE TEMP TABLE mined AS
SELECT * FROM mwe_rules(NULL, json_object('min_count', coalesce(:min_count, 2)));

-- @mined_rules
SELECT * FROM mined LIMIT iif(:limit = 0, -1, coalesce(:limit, 25));

-- @mined_table
-- Several rules may give one phrase; the best stands for them.
SELECT phrase, pattern, count, round(confidence, 2) AS confidence, round(lift, 1) AS lift,
       round(score, 1) AS score
FROM mined WHERE rowid IN (SELECT min(rowid) FROM mined GROUP BY phrase)
ORDER BY rowid LIMIT iif(:limit = 0, -1, coalesce(:limit, 25));

-- @begin_loading
CREATE TEMP TABLE loaded (name TEXT, items INTEGER);
BEGIN IMMEDIATE;

-- @load_source
INSERT INTO loaded VALUES (:name, source_load(:name, :kind, :path, :options));

-- @load_lexicon
INSERT INTO loaded VALUES (:name, lexicon_load(:path, :options));

-- @load_games
INSERT INTO loaded VALUES (:name, ghigliottina_games_load(:name, :path, :options));

-- @loaded_lines
SELECT format('%s: %,d %s', name, items,
              CASE :kind WHEN 'corpus' THEN iif(items = 1, 'token', 'tokens')
                         WHEN 'games' THEN iif(items = 1, 'game', 'games')
                         ELSE iif(items = 1, 'entry', 'entries') END)
FROM loaded
UNION ALL
SELECT iif(:links IS NULL, format('Stored in %s.', :knowledge),
           format('%s now has %,d links.', :knowledge, :links));

-- @loaded_json
SELECT json_object('database', :knowledge, 'kind', :kind, 'links', :links,
                   'loaded', json_group_array(json_object('name', name, 'items', items)))
FROM loaded;
