-- Zip, tar, bzip2 and xz, also one inside another.
SELECT file_content('tests/fuzz/seeds/' || value) AS seed
FROM json_each('["two.zip", "two.tar", "two.tar.xz", "one.bz2"]');

SELECT count(*) FROM read_lines(:path);
SELECT source_load('fuzzed', 'corpus', :path);
