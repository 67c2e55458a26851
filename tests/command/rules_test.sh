#!/bin/sh
# rules, describe, show, games and check.
. tests/command/support.sh

run 0 ludolex rules race.txt
has out '^\(role player1\)'
has err '^race.txt:10: assumed: a die has six sides'
cp out race.kif
[ ! -e "$HOME" ] || fail "something was stored without --name"

# A PDF with one line of text. pdftotext mends the missing index.
cat > rules.pdf <<'END'
%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 100]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length 112>> stream
BT /F 9 Tf 10 50 Td (Two players take turns marking an empty square of a 3x3 grid. Three in a row wins.) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
END
run 0 ludolex rules rules.pdf -o pdf.kif
run 0 ludolex check pdf.kif --json
holds "j ->> '\$[0].properties[0].detail' = 'holds in all 5478 states'"

printf '%s\n\n' '# Drop' 'Two players take turns dropping a **disc** into a column.' \
  'The first to get four in a row wins.' 'Players zap a piece unless it is Tuesday.' > drop.md
echo old > drop.kif
run 1 ludolex rules drop.md -o drop.kif
has err '^drop.md: missing: the size of the board' '^drop.md:7: unread: "Players zap'
has drop.kif '^old$'
run 1 ludolex rules drop.md --json
holds "j ->> 'gdl' IS NULL" "j ->> 'question' NOT NULL"
typing 'forget it' '7 by 6'
run 0 ludolex rules drop.md --ask --name 'my drop'
has err 'What size'
has out '\(column 7\)'
run 0 ludolex show 'My-Drop'
has out '7 columns and 6 rows'
run 3 ludolex rules race.txt -o no/such/folder.kif
has err 'cannot write no/such/folder.kif'
run 2 ludolex rules race.txt -o ./race.txt
has race.txt LIGHTHOUSE
run 1 ludolex play cram
has err 'Run .ludolex rules cram --name'

# What the library advises is an option here.
printf 'Caf\216 \201\n\n' | cat - race.txt > old.txt
run 3 ludolex simulate old.txt
has err 'old.txt.*--encoding'
run 0 ludolex show old.txt --encoding macintosh --as html
has out 'Café Å'

# Reading a rulebook leaves a stored game of its name alone.
cp race.txt 'my drop.txt'
run 0 ludolex rules 'my drop.txt'
run 0 ludolex show 'my drop' --as gdl
has out '\(column 7\)'

typing 'The board is 4 by 4.' "$(printf 'bad \377 bytes')" 'Two players.'
run 1 ludolex describe "it's"
has out 'UTF-8' "ludolex describe 'it'.''s'"
typing 'Players take turns marking an empty square.' 'Three in a row wins.' rules play 'not read'
run 0 ludolex describe "it's" --json
holds "instr(j ->> 'gdl', '(column 4)') > 0"
has err 'Go on describing' '4 columns and 4 rows'
run 1 ludolex describe
run 0 ludolex games --drop 'my drop' --json
holds "(SELECT group_concat(value ->> 'name') FROM json_each(j) WHERE value ->> 'kind' <> 'built-in')
       = 'it''s'"
run 3 ludolex games --drop 'my drop'
run 3 ludolex show 'my drop'
has err 'no file or game called "my drop"'

run 0 ludolex show race.txt -o race.html
has race.html '<html' 'bounce back'
run 0 ludolex show race.txt --as dot
has out '^digraph'
run 0 ludolex show race.txt -o race.json
run 0 ludolex show race.json --as gdl
cmp out race.kif

printf '(role a)\n\n(<= (legal a ?m) (not (bad ?m)))\n' > unsafe.kif
run 1 ludolex check unsafe.kif pdf.kif
has out '^unsafe.kif:3: error: .*\[unsafe\]$' '^    3 \| \(<= \(legal a' '^pdf.kif: no errors'
echo '(role a) (init on) (legal a stay) (legal a stop) (<= (next on) (does a stay))
  (<= terminal (not (true on))) (goal a 100)' > endless.kif
run 1 ludolex check endless.kif
has out '^endless.kif: error: .*\[termination\]' 'moves: stay'
run 0 ludolex check endless.kif --quick
run 1 ludolex check drop.md
has out '^drop.md:7: error: .*\[unread\]'
run 0 sh -c 'cat rules.pdf | ludolex rules - | ludolex check -'
has out '^-: no errors'
run 1 sh -c 'cat unsafe.kif | ludolex check /dev/stdin'
has out '^    3 \| \(<= \(legal a'
run 1 ludolex play unsafe.kif
has err '^unsafe.kif:3: error'

# One file that cannot be read does not keep the others from being checked.
run 3 ludolex check absent.kif unsafe.kif --json
holds "j ->> '\$[0].findings[0].code' = 'file'" "j -> '\$[1].findings' LIKE '%unsafe%'"

# An ending needs one goal for each player, whatever the states before it have.
echo '(role a) (init on) (legal a go) (<= terminal (not (true on))) (goal a 0)
  (<= (goal a 100) terminal)' > twice.kif
run 1 ludolex check twice.kif
has out '^twice.kif: error: these moves end the game, and a has more than one goal'
run 3 ludolex play twice.kif
has err 'more than one goal for a'

# Stored games are not lost by accident.
typing 'like nim'
run 0 ludolex describe Kept --db kept.db
run 2 ludolex show kept --db kept.db -o kept.db
run 2 ludolex show tic-tac-toe -o kept.db
run 2 ludolex rules race.txt --name new --db new.db -o new.db
run 1 ludolex rules drop.md --name Kept --db kept.db
has err '^Not stored'
typing rules
run 0 ludolex describe kept --db kept.db
has out 'Go on describing "Kept"' 'heaps'
run 0 ludolex rules race.txt --name Kept --db kept.db
has err 'in place of the game'

# A conversation that says nothing of a game hides no built-in one, and no file would hide it.
typing help
run 1 ludolex describe nim --db kept.db
run 0 ludolex show nim --db kept.db --as gdl
run 2 ludolex describe race.txt

run 2 ludolex show race.txt -o race.svg
run 3 sh -c 'ludolex rules race.txt > /dev/full'
has err 'No space left'
cp race.txt "$(printf 'caf\351.txt')"
run 0 ludolex check --quick --json "$(printf 'caf\351.txt')"
has out 'caf�.txt'
