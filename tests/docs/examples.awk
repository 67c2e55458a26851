# Turns a page's SQL examples into a script for the sqlite3 shell, and writes what the page says
# that they print to the file named by `shown`.
#
# Output is shown in `-- ` lines under a statement, or in a plain block straight after the example.
# The output of other statements is dropped. Examples share a database, but one gets a new one if it
# calls ludolex_init(), and a copy of build/italian.db if the paragraph before it names that file.

function open_database(setup) {
  printf ".open --new example.db\n.load build/ludolex\n.mode list\n.output /dev/null\n%s\n", setup
  print ".read tables.sql"
}

function flush_statement() {
  if (output != "") {
    printf ".output\n.print %s:%d\n", FILENAME, first_line
    printf "%s:%d\n%s", FILENAME, first_line, output > shown
  }
  printf "%s.output /dev/null\n", statement
  statement = output = ""
  complete = 0
}

function flush_example(    i) {
  if (introduction ~ /build\/italian\.db/) {
    open_database(".restore build/italian.db")
  } else if (calls_init || !examples) {
    open_database(calls_init ? "" : "SELECT ludolex_init();")
  }
  for (i = start; i <= end; i++) {
    if (complete && lines[i] ~ /^--( |$)/) {
      output = output substr(lines[i], 4) "\n"
      continue
    }
    if (complete) flush_statement()
    if (statement == "") first_line = i
    statement = statement lines[i] "\n"
    complete = lines[i] ~ /;( +--.*)?$/ || lines[i] ~ /^\./ || statement == "\n"
  }
  output = output plain_block
  flush_statement()
  examples++
  start = calls_init = 0
  plain_block = ""
}

place == "sql" && /^```$/ { place = "after"; end = FNR - 1; next }
place == "sql" { lines[FNR] = $0; calls_init += /ludolex_init\(\)/; next }
place == "after" && /^```$/ { place = "output"; next }
place == "output" && !/^```$/ { plain_block = plain_block $0 "\n"; next }
start { flush_example(); place = paragraph = "" }
/^```sql$/ { place = "sql"; start = FNR + 1; introduction = paragraph; next }
$0 != "" { paragraph = (previous == "" ? "" : paragraph " ") $0 }
{ previous = $0 }
END { if (start) flush_example() }
