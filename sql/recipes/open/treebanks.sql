-- The Italian treebanks of Universal Dependencies, which keep their own tags and lemmas.
SELECT format('      %,d tokens from %s',
              source_load(column1, 'corpus', 'build/italian/sources/' || column1), column1)
FROM (VALUES ('ud-isdt'), ('ud-markit'), ('ud-parlamint'), ('ud-partut'), ('ud-pud'),
             ('ud-twittiro'), ('ud-vit'));

SELECT format('      a tagger trained on %,d tokens', tagger_train(json_group_array(name)))
FROM word_sources WHERE name GLOB 'ud-*';
