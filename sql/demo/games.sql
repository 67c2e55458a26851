-- From a rulebook to a game that plays. Needs the extension and ludolex_init().

CREATE TEMP TABLE rulebook AS SELECT read_text('sql/demo/lighthouse-run.txt') AS text;

.print
.print "rulebook_sentences(): sql/demo/lighthouse-run.txt, sentence by sentence"
SELECT reading, replace(substr(text, span_start, span_length), char(10), ' ') AS sentence
FROM rulebook, rulebook_sentences(text);

.print
.print "extract_rules(): its rule tree"
WITH RECURSIVE
  nodes AS MATERIALIZED (SELECT rules.* FROM rulebook, extract_rules(text) AS rules),
  depths(node_id, depth) AS (
    SELECT node_id, 0 FROM nodes WHERE parent_id IS NULL
    UNION ALL
    SELECT nodes.node_id, depth + 1 FROM nodes JOIN depths ON parent_id = depths.node_id)
SELECT format('%*s%s', depth, '', mechanic) AS mechanic,
       (SELECT group_concat(key || '=' || value, ' ') FROM json_each(attributes)) AS attributes,
       origin
FROM nodes JOIN depths USING (node_id)
ORDER BY node_id;

CREATE TEMP TABLE game AS SELECT gdl_emit(rulebook_json(text)) AS gdl FROM rulebook;

.print
.print "gdl_emit(): the game in GDL, as far as its first lines; all of it is in build/lighthouse-run.kif"
.mode list
.headers off
.once build/lighthouse-run.kif
SELECT gdl FROM game;
SELECT '  ' || line FROM read_lines('build/lighthouse-run.kif') WHERE number <= 24;
.mode box --wrap 100 --noquote

.print
.print "gdl_playouts(): 10,000 random games of it"
SELECT CASE 100 WHEN goals ->> 0 THEN 'first player' WHEN goals ->> 1 THEN 'second player'
       ELSE 'nobody' END AS winner,
       sum(playouts) AS games,
       round(1.0 * sum(chance_steps * playouts) / sum(playouts), 1) AS mean_rolls
FROM game, gdl_playouts(gdl, 10000, 1)
GROUP BY winner;
