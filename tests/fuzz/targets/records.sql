-- Lists, lexicons and word games, as tables, JSON and XML.
SELECT file_content('tests/host/files/' || value) AS seed FROM json_each('["titles.csv", "lexicon.tsv", "games.xml"]');
SELECT value AS seed FROM json_each('["Titolo\n\ntext;weight\n\"à; \"\"b\"\"\nc\";1,5\n", "page_title\nCittà_(film)\n",
  "a,b,c,d,e,f\n", "di 90\nla 7\n", "[{\"w1\": \"a\", \"solution\": \"b\", \"text\": \"\\u00e8\"}, \"c\"]",
  "{\"word\": \"a\", \"lang_code\": \"it\", \"derived\": [{\"word\": \"b c\"}]}\n"]');
-- Definitions, which load only with a headword.
SELECT value AS seed FROM json_each('["cane: amico fedele\n", "word,definition\ncane,amico fedele\n",
  "cane\tamico fedele\ngatto\tcaccia i topi\n", "[{\"word\": \"cane\", \"gloss\": \"amico fedele\"}]",
  "{\"word\": \"cane\", \"lang_code\": \"it\", \"senses\": [{\"glosses\": [\"amico fedele\"]}]}\n"]');

SELECT source_load('fuzzed', 'titles', :path);
SELECT source_load('fuzzed', 'definitions', :path);
SELECT lexicon_load(:path);
SELECT ghigliottina_games_load('fuzzed', :path);
