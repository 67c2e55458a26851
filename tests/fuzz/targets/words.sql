-- Raw text, clues, mining patterns and options.
SELECT value AS seed FROM json_each('["Date l’era a S. Martino, citta'' da 1.000,5 km… Darlo!\n\nPiù.",
  "miele; 7; città", "[\"luna\", \"di miele\"]", "PREP DET N", "{\"model\": \"pmi\", \"sources\": [\"sky\"]}"]');

SELECT text_normalize(:text);
SELECT * FROM text_words(:text);
SELECT * FROM text_words(:text, 'en');
SELECT * FROM ghigliottina_rank(:text, 3);
SELECT * FROM ghigliottina_rank('miele', 3, :text);
UPDATE mwe_patterns SET antecedent = :text WHERE name = 'mine';
SELECT * FROM mwe_rules('stories') WHERE pattern = 'mine';
