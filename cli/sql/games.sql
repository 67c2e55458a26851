-- @file_as_text
SELECT read_text(:path, json_set(:options, '$.format', 'text')) WHERE :game NOT LIKE '%.pdf';

-- @file_as_gdl
-- Reading again gives the reason why that failed.
SELECT coalesce(:file, read_text(:path, json_set(:options, '$.format', 'text')));

-- @kind_of_file
WITH file (text) AS (SELECT ltrim(:file, char(9, 10, 32)))
SELECT CASE
  WHEN :game LIKE '%.kif' OR :game LIKE '%.gdl' THEN 'gdl'
  WHEN text GLOB '[(;]*' AND (text LIKE '%(role %' OR text LIKE '%( role %') THEN 'gdl'
  WHEN :game LIKE '%.json' OR text GLOB '{[^\]*' OR text GLOB '(Game*' THEN 'tree' END
FROM file;

-- @tree_of_rulebook
SELECT json_set(rulebook_json(read_text(:path, :options)), '$.name', :stem);

-- @game_of_that_name
-- Capitals, hyphens and spaces matter only to choose between games that differ in nothing else.
WITH games AS (
  SELECT name, tree_id AS tree, 1 AS choice FROM rule_trees
  UNION ALL
  SELECT name, tree, 2 FROM known_games)
SELECT json_set(tree_json(tree), '$.name', name), iif(choice = 1, name, NULL) AS stored_name
FROM (SELECT * FROM games
      WHERE replace(replace(lower(name), '-', ''), ' ', '')
          = replace(replace(lower(:game), '-', ''), ' ', '')
      ORDER BY choice, name <> :game LIMIT 1);

-- @store_tree
SELECT tree_from_json(coalesce(:name, :tree ->> 'name', :game), :tree);

-- @list_games
CREATE TEMP TABLE listed AS
SELECT name, iif(EXISTS (SELECT 1 FROM tree_check(tree_id) WHERE severity <> 'assumed'),
                 'unfinished', 'stored') AS kind, tree_id AS game
FROM (SELECT * FROM rule_trees ORDER BY name)
UNION ALL
SELECT name, 'built-in', tree FROM (SELECT * FROM known_games ORDER BY lower(name));
SELECT name, kind FROM listed;

-- @games_table
-- One spelling stands for a built-in name with and without its hyphens and spaces.
SELECT kind, group_concat(name, ', ') AS names FROM listed
WHERE rowid IN (SELECT min(rowid) FROM listed GROUP BY game, replace(replace(name, '-', ''), ' ', ''))
GROUP BY game ORDER BY min(rowid);

-- @tree_is_complete
SELECT NOT EXISTS (SELECT 1 FROM tree_check(:tree)
                   WHERE severity <> 'assumed' AND (severity <> 'unread' OR :partial IS NULL));

-- @compile
SELECT gdl_emit(:tree, json_patch('{}', json_object(
  'players', :players, 'max_turns', :max_turns, 'partial', json(iif(:partial, 'true', NULL)))));

-- @find_tree_faults
-- Spans count in the prose. Where the file has markup too, the span's first words are sought in it.
DROP TABLE IF EXISTS temp.tree_faults;
CREATE TEMP TABLE tree_faults AS
WITH rulebook (prose) AS MATERIALIZED (SELECT :tree ->> 'text'),
located AS (
  SELECT severity, message,
         substr(:file, 1, nullif(iif(prose = :file, span_start,
           instr(:file, substr(prose, span_start, min(span_length, 24)))), 0)) AS before
  FROM rulebook, tree_check(:tree)),
numbered AS (
  SELECT *, 1 + length(before) - length(replace(before, char(10), '')) AS line FROM located)
SELECT :game || coalesce(':' || line, '') AS place, severity, message, line FROM numbered;

-- @shell_word
SELECT iif(:word GLOB '*[^A-Za-z0-9._/-]*', '''' || replace(:word, '''', '''\''''') || '''', :word);

-- @way_to_complete
SELECT format(CASE WHEN :stored_name NOT NULL THEN '`ludolex describe %s` asks for what they lack'
                   WHEN :path NOT NULL THEN 'Mend the text, or run `ludolex rules %s --name NAME` on a terminal'
                   ELSE 'Run `ludolex rules %s --name NAME` on a terminal' END, :quoted)
       || iif(EXISTS (SELECT 1 FROM tree_faults WHERE severity IN ('missing', 'invalid')), '',
              '; --partial leaves out what was not understood');

-- @tree_report_json
SELECT json_object(
  'name', :tree ->> 'name', 'gdl', :gdl, 'question', dialog_question(:tree),
  'findings', json_group_array(json_object('severity', severity, 'line', line, 'message', message)))
FROM tree_faults;

-- @name_to_describe
WITH RECURSIVE tries (n) AS (
  SELECT 1 UNION ALL SELECT n + 1 FROM tries WHERE 'game-' || n IN (SELECT name FROM rule_trees))
SELECT coalesce((SELECT name FROM rule_trees WHERE name = :name COLLATE NOCASE ORDER BY name <> :name),
                :name, 'game-' || max(n))
FROM tries;

-- @state_of_named_game
SELECT iif(dialog_question(tree_id) IS NULL, 'finished', 'unfinished') FROM rule_trees WHERE name = :name;

-- @tree_is_blank
SELECT NOT EXISTS (SELECT 1 FROM rule_nodes WHERE tree_id = :tree_id AND origin NOT IN ('implied', 'assumed'));

-- @tree_to_describe
SELECT coalesce((SELECT tree_id FROM rule_trees WHERE name = :name), dialog_start(:name));

-- @form_to_show
SELECT coalesce(:as, CASE WHEN :output LIKE '%.kif' OR :output LIKE '%.gdl' THEN 'gdl'
                          WHEN :output LIKE '%.dot' OR :output LIKE '%.gv' THEN 'dot'
                          WHEN :output LIKE '%.htm%' THEN 'html'
                          WHEN :output LIKE '%.json' THEN 'tree'
                          WHEN lower(substr(:output, -4)) IN ('.svg', '.png', '.pdf', '.jpg') THEN NULL
                          ELSE 'english' END);

-- @gdl_errors
SELECT :game || coalesce(':' || nullif(line, 0), ''), severity, message
FROM gdl_validate(:gdl) WHERE severity = 'error';
