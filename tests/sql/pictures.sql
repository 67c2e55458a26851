-- tree_dot and tree_html.
SELECT ludolex_init() > 0;
--> 1
SELECT tree_from_rulebook('"<b>\&', 'It is a café favourite. The board is 3 by 3. Players must bribe <i> & "you".');
--> 1
CREATE VIEW lines AS SELECT 'dot' AS picture, value AS line FROM json_each('[' || replace(json_quote(replace(tree_dot(1), '\', '/')), '\n', '","') || ']')
UNION ALL SELECT 'html', value FROM json_each('[' || replace(json_quote(tree_html(1)), '\n', '","') || ']');
SELECT tree_dot(NULL), tree_html(NULL);
--> NULL|NULL

-- A box for each node, an edge to each but the root, and a note for each question. Here / stands for \.
SELECT (SELECT count(*) FROM lines WHERE line GLOB '  "n*" [[]label=*') - count(*),
       (SELECT count(*) FROM lines WHERE line GLOB '  "n*" -> "n*"') - count(*) FROM rule_nodes;
--> 0|-1
SELECT trim(line) FROM lines WHERE line GLOB '  label=*' OR line GLOB '*"Grid*';
--> label="/"<b>//&amp;/l"
--> "n4" [label="Grid/l  Columns ~ 3/l  Rows ~ 3/l"]
SELECT count(*) FROM lines WHERE line GLOB '*shape=note*How many players*';
--> 1

-- Sentences have their reading's class, and they and the nodes link to one another.
SELECT line FROM lines WHERE line GLOB '<h1>*';
--> <h1>&quot;&lt;b&gt;\&amp;</h1>
CREATE VIEW shown AS SELECT column1 AS part, instr(tree_html(1), column1) > 0 AS is_shown FROM (VALUES
  ('id="s1" class="aside s1" title="it is not about play">It is a café favourite.</a>'),
  ('<a href="#n4" id="s2" class="rule s2">The board is 3 by 3.</a>'),
  ('<a href="#s2" class="rule s2" id="n4">Grid</a>'),
  ('id="s3" class="unread s3"'),
  ('>Players must bribe &lt;i&gt; &amp; &quot;you&quot;.</a>'),
  ('<a href="#n2">How many players does your game have?</a>'),
  ('<a href="#n4">The board is a grid of 3 columns and 3 rows.</a>'));
SELECT part FROM shown WHERE NOT is_shown;
--> (none)
SELECT instr(tree_html(1), '<i>'), instr(tree_html(1), '<script'), instr(tree_html(1), 'http:');
--> 0|0|0

-- The page follows the tree, where it has moved on from the text.
DELETE FROM rule_attributes WHERE node_id IN (SELECT node_id FROM rule_nodes WHERE mechanic = 'Unread');
DELETE FROM rule_nodes WHERE mechanic = 'Unread';
SELECT instr(tree_html(1), 'id="s3" class="aside s3" title="the tree leaves it out"') > 0;
--> 1

-- Any tree can be drawn: one with no text, with wild spans, or with markup and stray bytes in it.
SELECT tree_html(tree) LIKE '%ready to play%<b>Step 1:</b>%' FROM known_games WHERE name = 'tic-tac-toe';
--> 1
UPDATE rule_nodes SET span_start = 9223372036854775807, span_length = 9, mechanic = '<u>"' || CAST(x'ff01' AS TEXT) WHERE node_id = 4;
SELECT instr(tree_html(1), '<u>'), instr(tree_html(1), 'id="n4">&lt;u&gt;&quot;��</a>') > 0, instr(tree_dot(1), '"<u>\"��\l') > 0;
--> 0|1|1
