-- The blobs that the solver reads. Each kind goes to another clue, so that none hides the next.
CREATE TEMP VIEW ids AS SELECT word_id AS id, word FROM link_words;
SELECT links AS seed FROM link_rows UNION SELECT pairs FROM pair_rows UNION SELECT evidence FROM pair_rows
UNION SELECT profile FROM pair_clues UNION SELECT profile FROM pair_answers;

UPDATE link_rows SET links = :blob WHERE word_id IN (SELECT id FROM ids WHERE word = 'miele');
SELECT * FROM word_links WHERE clue = 'miele';
SELECT * FROM ghigliottina_explain('miele', 'luna', 'robospierre');
SELECT * FROM ghigliottina_rank('miele', 3, 'robospierre');
UPDATE pair_rows SET pairs = :blob WHERE word_id IN (SELECT id FROM ids WHERE word = 'notte');
SELECT * FROM ghigliottina_rank('notte');
SELECT * FROM ghigliottina_rank('notte', 3, 'pmi');
SELECT * FROM ghigliottina_explain('notte', 'luna');
UPDATE pair_rows SET evidence = :blob WHERE word_id IN (SELECT id FROM ids WHERE word = 'raggio');
SELECT * FROM ghigliottina_explain('raggio', 'luna');
UPDATE pair_clues SET profile = :blob WHERE word_id IN (SELECT id FROM ids WHERE word = 'pietra');
SELECT * FROM ghigliottina_rank('pietra');
UPDATE pair_answers SET profile = :blob WHERE word = 'luna';
UPDATE ludolex_generations SET generation = random() WHERE topic = 'links';
SELECT * FROM ghigliottina_rank('eclissi');
