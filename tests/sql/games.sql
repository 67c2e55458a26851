SELECT ghigliottina_games_load('a', 'games.xml');
--! ludolex_init
SELECT ludolex_init();

-- NLP4FUN's XML. Clues and solutions are normalised; a game in a comment is no game.
SELECT ghigliottina_games_load('xml', scratch_file('games', '<?xml version="1.0"?>
<games>
  <game><id>g-1</id><clue>Vecchia</clue><clue> eterna </clue><clue>S.  Marco</clue><clue>d’arte</clue>
    <clue>R&amp;S</clue><solution>CITTA'' </solution><type>TV</type></game>
  <!-- <game><id>g-1</id></game> -->
  <game><id>g-2</id><clue>sale</clue><clue><![CDATA[mare]]></clue><solution>acqua</solution>
    <type>boardgame</type></game>
</games>'));
--> 2
SELECT * FROM ghigliottina_games;
--> xml|g-1|["vecchia","eterna","s. marco","d'arte","r&s"]|città|TV
--> xml|g-2|["sale","mare"]|acqua|boardgame
SELECT id FROM ghigliottina_games WHERE kind = 'tv';
--> g-1

-- Ghigliottin-AI's JSON has no ids, and its keys may come in any order.
SELECT ghigliottina_games_load('json', scratch_file('games', '[
  {"w1": "a", "w2": "b", "w3": "c", "w4": "d", "w5": 23, "solution": "Perch\u00e9"},
  {"solution": "z", "w5": "j", "w4": "i", "w3": "h", "w2": "g", "w1": "f"}]'));
--> 2
SELECT * FROM ghigliottina_games WHERE game_set = 'json';
--> json|1|["a","b","c","d","23"]|perché|NULL
--> json|2|["f","g","h","i","j"]|z|NULL

-- The same game as people save it in a table. Each load replaces the set.
CREATE TABLE saved (content);
INSERT INTO saved VALUES
  ('Partite' || char(10) || 'a,b,c,d,e f,z'),
  ('w1,w2,w3,w4,w5,solution' || char(13, 10) || 'A,B,C,D,"E F",Z' || char(13, 10)),
  ('Le mie partite;;;;;
;;;;;
Soluzione;Indizio 2;Indizio 1;Indizio 3;Indizio 4;Indizio 5
z; b; a; c; d; e f
;;;;;
'),
  (replace('clues|notes|answer
a, b, c, d, e f|easy|z', '|', char(9))),
  ('game_set,id,clues,solution,kind
old,1,"[""a"",""b"",""c"",""d"",""e f""]",z,
'),
  ('{"games": [{"clues": ["a", "b", "c", "d", "e f"], "solution": "z"}]}');
SELECT ghigliottina_games_load('table', scratch_file('games', content)),
       (SELECT group_concat(id || clues || solution) FROM ghigliottina_games
        WHERE game_set = 'table' AND content NOT NULL) = '1["a","b","c","d","e f"]z'
FROM saved;
--> 1|1
--> 1|1
--> 1|1
--> 1|1
--> 1|1
--> 1|1

-- Five names that differ by a number make a header, whatever they call a clue.
WITH headers (header) AS (VALUES
  ('tip1,tip2,tip3,tip4,tip5,goal'), ('w1,w2,w3,w4,w5,target'), ('0,1,2,3,4,5'),
  ('first tip,second tip,third tip,fourth tip,fifth tip,word'),
  ('1st tip,2nd tip,3rd tip,4th tip,5th tip,goal'), ('tipA,tipB,tipC,tipD,tipE,goal'),
  ('prima pista,seconda pista,terza pista,quarta pista,quinta pista,meta'))
SELECT sum(ghigliottina_games_load('table', scratch_file('games', header || char(10) || 'a,b,c,d,e,z'))),
       sum((SELECT solution = 'z' FROM ghigliottina_games WHERE game_set = 'table' AND header NOT NULL))
FROM headers;
--> 7|7
SELECT ghigliottina_games_load('table', scratch_file('games', 'word,id,tip 1,tip 2,tip 3,tip 4,tip 5
z,7,a,b,c,d,e'));
--> 1
SELECT id, clues, solution FROM ghigliottina_games WHERE game_set = 'table';
--> 7|["a","b","c","d","e"]|z
SELECT ghigliottina_games_load('table', scratch_file('vague.csv', 'tip1,tip2,tip3,tip4,tip5,goal,day
a,b,c,d,e,z,monday'));
--! vague.csv:1: the header does not say which column is the solution

-- Ids are not taken for clues, though a clue may be a number or an ordinal.
SELECT ghigliottina_games_load('table', scratch_file('ids.csv', 'g7,a,b,c,d,e
g8,f,g,h,i,j'));
--! ids.csv:1: the first column counts up like an id
SELECT ghigliottina_games_load('table', scratch_file('id.csv', '1,a,b,c,d,e'));
--! id.csv:1: the first column counts up like an id
SELECT ghigliottina_games_load('table', scratch_file('games', 'prima donna,secondo tempo,terzo,quarto,quinto,z
90,a,b,c,d,y
13,a,b,c,d,x'));
--> 3

-- A test set may come without solutions.
SELECT ghigliottina_games_load('blind', scratch_file('games', '{"w1": "a"}'));
--> 1
SELECT solution FROM ghigliottina_games WHERE game_set = 'blind';
--> NULL

-- Bad files are named, and leave the set as it was.
SELECT ghigliottina_games_load('xml', scratch_path('missing.xml'));
--! missing.xml: cannot open: No such file
SELECT ghigliottina_games_load('xml', scratch_file('empty.xml', ''));
--! empty.xml: the file is empty
SELECT ghigliottina_games_load('xml', scratch_file('image.xml', x'89504E470D0A1A0A0000000D49484452'));
--! image.xml: it is a binary file
SELECT ghigliottina_games_load('xml', scratch_file('cut.xml', '<games>
<game><clue>a</clue><solution>b</solution></game>
<game><clue>'));
--! cut.xml:3: the XML is truncated
SELECT ghigliottina_games_load('xml', scratch_file('cut.json', '[{"w1": "a", "solution": "b"},
{"w1": "a", "sol'));
--! cut.json:2: the JSON is truncated
SELECT ghigliottina_games_load('xml', scratch_file('cut.csv', 'a,b,c,d,e,z
a,b,c'));
--! cut.csv:2: the file is truncated
SELECT ghigliottina_games_load('xml', scratch_file('open.csv', 'a,b,c,d,e,z
a,b,c,d,e,
'));
--! open.csv:2: the game has no solution
SELECT ghigliottina_games_load('xml', scratch_file('twice.csv', 'id,clues,solution
7,a b,z
7,c d,y
'));
--! twice.csv:3: an earlier game has the id "7" too
SELECT ghigliottina_games_load('xml', scratch_file('many.csv', 'clues,solution
a b c d e f g h i j k,z'));
--! many.csv:2: the game has more than 10 clues
SELECT ghigliottina_games_load('xml', scratch_file('other.xml', '<books><book/></books>'));
--! other.xml: the file has no games
SELECT ghigliottina_games_load('xml', scratch_file('poem.txt', 'Il mare dorme.'));
--! poem.txt:1: these are not games
SELECT group_concat(id) FROM ghigliottina_games WHERE game_set = 'xml';
--> g-1,g-2

SELECT ghigliottina_games_load(NULL, 'games.xml');
--> NULL
SELECT ghigliottina_games_load('', 'games.xml');
--! the game set needs a name

-- The table is the user's to edit.
INSERT INTO ghigliottina_games (game_set, clues, solution) VALUES ('mine', '["a", "b"]', 'z');
INSERT INTO ghigliottina_games (game_set, clues, solution) VALUES ('mine', 'a b', 'z');
--! clues must be a JSON array
