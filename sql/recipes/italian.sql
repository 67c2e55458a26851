-- Builds a knowledge file from Debian's data packages. `make demo` unpacks them and runs this in
-- the sqlite3 shell. Each package's terms are in build/italian/debian/usr/share/doc/.
.load build/ludolex
.mode list
.headers off

BEGIN;
SELECT 'Building the Italian knowledge file, format ' || ludolex_init();

-- The lexicon must be whole before any text is tagged, so the sources come second.
.print "[1/5] Lexicon"
SELECT format('      %,d forms from Apertium', lexicon_load('build/italian/apertium.tsv'));

.print "[2/5] Reading dictionaries"
.read sql/recipes/read_freedict.sql
.read sql/recipes/read_mythes.sql
.read sql/recipes/read_onboard.sql
.read sql/recipes/lexicon.sql

.print "[3/5] Phrases, names and definitions"
.read sql/recipes/lists.sql

.print "[4/5] Tagging text"
.read sql/recipes/fortunes.sql

.print "[5/5] Linking words"
SELECT format('      %,d links', ghigliottina_build());
COMMIT;
