-- @begin_checking
CREATE TEMP TABLE checked (game TEXT PRIMARY KEY);
CREATE TEMP TABLE findings (
  game TEXT, line INTEGER, severity TEXT, code TEXT, message TEXT, is_error INTEGER,
  UNIQUE (game, line, message) ON CONFLICT IGNORE);
CREATE TEMP TABLE properties (
  game TEXT, property TEXT, verdict TEXT, moves TEXT, detail TEXT,
  UNIQUE (game, property) ON CONFLICT IGNORE);

-- @check_gdl
INSERT OR IGNORE INTO checked VALUES (:game);
INSERT INTO findings
SELECT :game, nullif(line, 0), severity, code, message, severity = 'error' FROM gdl_validate(:gdl);

-- @check_tree
INSERT OR IGNORE INTO checked VALUES (:game);
INSERT INTO findings
SELECT :game, line, iif(is_error, 'error', iif(severity = 'assumed', 'note', 'warning')), severity,
       message, is_error
FROM (SELECT *, severity <> 'assumed' AND (severity <> 'unread' OR :partial IS NULL) AS is_error
      FROM tree_faults);

-- @check_play
-- Many published games give goals only at the end, so only there is a fault of the goals an error.
INSERT INTO properties SELECT :game, property, verdict, moves, detail FROM gdl_wellformed(:gdl);
INSERT INTO findings
SELECT game, NULL, iif(is_error, 'error', 'warning'), property, detail, is_error
FROM (SELECT *, property <> 'monotonicity' OR detail GLOB 'these moves end the game*' AS is_error
      FROM properties)
WHERE game = :game AND verdict = 'refuted';

-- @note_failure
INSERT OR IGNORE INTO checked VALUES (:game);
INSERT INTO findings VALUES (:game, NULL, 'error', :stage, :failure, 1);

-- @finding_lines
-- Under a finding go its line of GDL, or the moves that lead to it.
WITH source (lines) AS MATERIALIZED (
  SELECT iif(:tree IS NULL AND :gdl NOT NULL,
             (SELECT json_group_array(line) FROM read_lines(:path, json_remove(:options, '$.format'))), NULL)),
paths AS (
  SELECT property, count(*) AS steps, coalesce(group_concat(iif(step.key < 40, (
           SELECT coalesce(group_concat(value, '+'), 'noop') FROM json_each(step.value)
           WHERE value <> 'noop'), NULL), ' '), 'none; it is the first state') AS moves
  FROM properties LEFT JOIN json_each(moves) AS step
  WHERE game = :game AND moves NOT NULL GROUP BY property)
SELECT game || coalesce(':' || line, ''), severity,
       format('%s [%s]', message, code)
       || coalesce(format('%s%5d | ', char(10), line) || substr(lines ->> (line - 1), 1, 200), '')
       || coalesce(char(10) || '      moves: ' || moves
                   || iif(steps > 40, format(' and %d more steps', steps - 40), ''), '')
FROM source, findings LEFT JOIN paths ON property = code
WHERE game = :game
UNION ALL
SELECT game, 'note', format('not proved: %s; %s%s', group_concat(property, ', '),
                            iif(count(*) > 1, 'each ', ''), detail)
FROM properties WHERE game = :game AND verdict = 'sampled' GROUP BY detail;

-- @check_summary
WITH counts (errors, warnings) AS (
  SELECT total(is_error), total(severity = 'warning') FROM findings WHERE game = :game)
SELECT format('%s: %s error%s, %s warning%s', :game,
              iif(errors, CAST(errors AS INTEGER), 'no'), iif(errors = 1, '', 's'),
              iif(warnings, CAST(warnings AS INTEGER), 'no'), iif(warnings = 1, '', 's'))
       || coalesce('; proved: ' || (SELECT group_concat(property, ', ') FROM properties
                                    WHERE game = :game AND verdict = 'proved'), '')
FROM counts;

-- @check_json
SELECT json_group_array(json_object(
  'game', game,
  'findings', (SELECT json_group_array(json_object('line', line, 'severity', severity,
                                                   'code', code, 'message', message))
               FROM findings WHERE findings.game = checked.game),
  'properties', (SELECT json_group_array(json_object('property', property, 'verdict', verdict,
                                                     'detail', detail, 'moves', json(moves)))
                 FROM properties WHERE properties.game = checked.game)))
FROM (SELECT * FROM checked ORDER BY rowid) AS checked;
