-- read_text() and read_lines() need no ludolex_init().
SELECT read_text(NULL), (SELECT count(*) FROM read_lines(NULL));
--> NULL|0

SELECT number, line FROM read_lines(scratch_file('page.html', '<p>uno' || char(13, 10, 13, 10) || ' due'));
--> 1|<p>uno
--> 2|
--> 3| due
SELECT read_text(scratch_path('page.html'));
--> uno due
SELECT read_text(scratch_path('page.html'), '{"format": "text"}') = '<p>uno' || char(10, 10) || ' due';
--> 1

-- Accents that were saved apart from their letters are joined to them.
SELECT hex(read_text(scratch_file('apart.txt', 'e' || char(0x300))));
--> C3A8

-- A folder is read in byte order, and lines are numbered within each file.
SELECT scratch_file('books/b.txt', 'tre'), scratch_file('books/a/z.md', '*uno*' || char(10) || 'due');
SELECT substr(file, length(scratch_path('books')) + 2), number, line FROM read_lines(scratch_path('books'));
--> a/z.md|1|*uno*
--> a/z.md|2|due
--> b.txt|1|tre
SELECT replace(read_text(scratch_path('books')), char(10), '/');
--> uno/due//tre
SELECT line FROM read_lines(scratch_path('books'), '{"member": "*.txt"}');
--> tre

-- Paths may come from a join.
SELECT p.value, count(*) FROM json_each('["books/b.txt", "books/a"]') AS p, read_lines(scratch_path(p.value))
GROUP BY 1;
--> books/a|2
--> books/b.txt|1

SELECT read_text(scratch_file('mac.txt', x'636166668F'), '{"encoding": "macintosh"}');
--> caffè
SELECT read_text(scratch_path('mac.txt'));
--! mac.txt:1: the file is binary, or neither UTF-8 nor Windows-1252
SELECT read_text(scratch_path('mac.txt'), '{"encoding": "klingon"}');
--! unknown encoding "klingon"
SELECT read_text(scratch_path('mac.txt'), '{"charset": "utf-8"}');
--! the options are format, encoding, member

SELECT read_text(scratch_path('missing.txt'));
--! missing.txt: cannot open: No such file or directory
SELECT * FROM read_lines(scratch_path('*.none'));
--! *.none: no file matches
SELECT * FROM read_lines(scratch_file('empty.txt', ' ' || char(10)));
--! empty.txt: the file is empty
SELECT read_text(scratch_file('blank.html', '<html><script>go()</script></html>'));
--! blank.html: the file is empty: read as html, it has no text
SELECT read_text(scratch_file('cut.txt', x'756E6F0A63697474C3'));
--! cut.txt:2: the file is truncated
SELECT read_text('');
--! the path is empty

-- A stranger's database cannot read files through a view.
CREATE VIEW whole AS SELECT read_text('README.md');
CREATE VIEW lines AS SELECT * FROM read_lines('README.md');
SELECT * FROM whole;
--! unsafe use
SELECT * FROM lines;
--! unsafe use
