-- A corpus's blobs. The input is its block, and then the vocabulary of another.
SELECT words AS seed FROM corpus_blocks UNION SELECT words FROM corpus_vocabularies;

UPDATE corpus_blocks SET words = :blob WHERE source_id = (SELECT source_id FROM word_sources WHERE name = 'stories');
SELECT * FROM corpus_words WHERE source = 'stories';
SELECT * FROM mwe_rules('stories');
SELECT * FROM mwe_occurrences('DET N -> V', 'la carta', 'dare', 'stories');
SELECT * FROM ghigliottina_explain('dare', 'banca');
UPDATE corpus_vocabularies SET words = :blob WHERE source_id = (SELECT source_id FROM word_sources WHERE name = 'treebank');
SELECT * FROM corpus_words WHERE source = 'treebank';
SELECT * FROM mwe_rules('treebank');
