#!/bin/sh
# solve, quiz, mine, load, sources and evaluate.
. tests/command/support.sh

run 3 ludolex solve miele
has err 'there is no knowledge file'

make_knowledge 'a b?#%41.db'
has out '^sayings: 8 entries'
export LUDOLEX_KNOWLEDGE="$work/a b?#%41.db"

run 0 ludolex solve Miele eclissi parco
has out '^1\. luna +linked to 3 clues' 'miele +luna di miele +\(sayings\)'
run 0 ludolex solve --json -n 1 --model robospierre raggio, eclissi totale
holds "json_array_length(j) = 1" "j ->> '\$[0].word' = 'luna'" \
  "'eclissi totale' IN (SELECT value ->> 'clue' FROM json_each(j, '\$[0].evidence'))"
run 1 ludolex solve zzz
run 0 ludolex solve 'miele zzz parco'
has err '^No word is linked to "zzz"\.$'
run 0 ludolex solve miele eclissi parco,
has out '^1\. luna +linked to 3 clues'
run 0 ludolex solve miele/eclissi/parco
has out '^1\. luna +linked to 3 clues'
run 0 ludolex solve S. Zeno miele 'uno, due' 'eclissi totale'
has out 'luna +linked to 2 clues' 'eclissi totale +eclissi'
has err '^No word is linked to "s\. zeno" or "uno, due"\.$'
run 0 ludolex solve 'eclissi totale', miele
has out 'eclissi totale +eclissi'
run 2 ludolex solve a b c d e f g h i j k
has err '1 to 10 clues, not 11'
run 2 ludolex solve miele ''
has err 'clue 2 is empty'
run 2 ludolex solve ,
run 2 ludolex solve miele --model best
has err 'one of learned, robospierre, pmi'

run 0 ludolex quiz Luna --json
holds "(SELECT group_concat(value) FROM (SELECT value FROM json_each(j, '\$.clues') ORDER BY 1))
       = 'eclissi,falce,miele,parco,raggio'"
typing sole LUNA
run 0 ludolex quiz
has out '^No\. That goes with eclissi\.' '^Yes, it is luna'
run 0 ludolex quiz
has out '^It was luna' 'luna di miele'
run 3 ludolex quiz sole
sed 's/luna/città/g' lexicon.tsv > accents.tsv
sed 's/luna/città/' sayings.txt > accents.txt
run 0 ludolex load lexicon accents.tsv --empty --db accents.db
run 0 ludolex load phrases accents.txt --db accents.db
typing citta
run 0 ludolex quiz --db accents.db
has out '^Yes, it is città'

printf '%s\n' miele,eclissi,parco,raggio,falce,luna a1,a2,a3,a4,a5,sole > games.csv
run 0 ludolex evaluate games.csv --json
holds "j ->> '\$[0].games' = 2" "j ->> '\$[0].precision_1' = 0.5"
run 0 ludolex evaluate games.csv --ablation
has out 'matrix \+ compound \+ list +2 +0\.5'
run 0 ludolex evaluate games.csv --ablation --model robospierre
run 2 ludolex evaluate games.csv --ablation --model pmi
has err 'cannot go with --model pmi'
run 3 ludolex evaluate
has err 'no games with solutions'

yes 'Una luna di miele. Il sole sorge. Il parco chiude.' | head -n 3 | gzip > text.txt.gz
run 0 ludolex mine text.txt.gz --pattern 'PREP N -> N'
has out '^luna di miele +PREP N -> N +3 '
[ "$(wc -l < out)" = 2 ] || fail "other patterns are listed"
run 0 sh -c 'cat text.txt.gz | ludolex mine -'
has out '^luna di miele '
run 1 ludolex mine text.txt.gz --min-count 4
run 2 ludolex mine text.txt.gz --pattern 'N N'
has err 'They are: .*A -> N'

# A new database starts as a copy, and the original stays as it was.
cp "$LUDOLEX_KNOWLEDGE" before.db
printf 'year;title\n1999;Il sole del parco\n' > films.csv
run 0 ludolex load titles films.csv --column title --db own.db --json
holds "j ->> '\$.loaded[0].items' = 1" "j ->> 'links' > 0"
cmp before.db "$LUDOLEX_KNOWLEDGE"
run 0 ludolex solve -n 9 parco eclissi --db own.db
has out 'il sole del parco +\(films\)' 'parco della luna'

# A load that fails changes nothing, and leaves no new file.
run 3 ludolex load phrases sayings.txt absent.txt --db new.db
has err 'absent.txt: cannot open'
[ ! -e new.db ] || fail "new.db is left"
echo 'ape regina' > more.txt
run 3 ludolex load phrases more.txt absent.txt --db own.db
run 2 ludolex load phrases more.txt other/more.csv --db own.db
run 0 ludolex sources --drop films --db own.db --json
holds "json_array_length(j) = 1" "j ->> '\$[0].name' = 'sayings'"

run 0 ludolex load games games.csv --db own.db
run 0 ludolex evaluate --db own.db
has out '^games +all +2 '

# A database of games alone does not hide the knowledge file.
run 0 ludolex rules race.txt --name race --db games.db
run 0 ludolex solve miele eclissi parco --db games.db
has out '^1\. luna'

# The user's own file is found without being named.
unset LUDOLEX_KNOWLEDGE
run 0 ludolex load phrases more.txt
run 0 ludolex sources
has err "$HOME/.local/share/ludolex/italian.db"
has out '^more +phrases +1 +1'
