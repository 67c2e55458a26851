-- Builds a knowledge file from Debian's data packages and the sources of make/italian-sources.tsv.
-- `make knowledge` fetches them into build/italian/ and runs this in the sqlite3 shell.
.load build/ludolex
.mode list
.headers off

BEGIN;
SELECT 'Building the open Italian knowledge file, format ' || ludolex_init();

-- The lexicon and the tagger must be ready before any text is tagged.
.print "[1/5] Lexicon"
SELECT format('      %,d forms from Apertium', lexicon_load('build/italian/apertium.tsv'));
SELECT format('      %,d forms from Morph-it!', lexicon_load('build/italian/sources/morph-it'));
.read sql/recipes/read_freedict.sql
.read sql/recipes/read_mythes.sql
.read sql/recipes/read_onboard.sql
.read sql/recipes/lexicon.sql
SELECT format('      %,d frequencies', lexicon_load('build/italian/sources/frequencies'));

.print "[2/5] Treebanks"
.read sql/recipes/open/treebanks.sql

.print "[3/5] Phrases, titles, proverbs and definitions"
.read sql/recipes/lists.sql
.read sql/recipes/open/phrases.sql
.read sql/recipes/open/titles.sql
.read sql/recipes/open/definitions.sql

.print "[4/5] Tagging text"
.read sql/recipes/fortunes.sql
.read sql/recipes/open/corpora.sql

.print "[5/5] Linking words"
SELECT format('      %,d links', ghigliottina_build());
COMMIT;
