-- The trained tagger's blob.
SELECT weights AS seed FROM tagger_models;

UPDATE tagger_models SET weights = :blob, checksum = checksum(:blob);
SELECT * FROM text_words('Il pozzo zorvix.');
