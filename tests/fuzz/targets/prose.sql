-- Encodings, gzip, Markdown, HTML and XML.
SELECT file_content('tests/host/files/page.html') AS seed;
SELECT '<?xml version="1.0" encoding="latin1"?><!DOCTYPE r [<!ENTITY e "x">]><r><p>a &e; <hi>b</hi>&#233;</p></r>' AS seed;
SELECT '---
a: b
---
# Città

- *à* [b](c) ![i][j] `d` &#233; <b>e</b> \*

| f | g |
|---|---|

```
h
```
<!-- i -->' AS seed;
-- UTF-16; Windows-1252; gzip.
SELECT x'fffe6100e8000d000a003dd800de' AS seed UNION SELECT x'63616666e80d0a'
UNION SELECT x'1f8b08000000000000034be4020007a1eadd02000000';

SELECT count(*) FROM read_lines(:path);
SELECT read_text(:path);
SELECT read_text(:path, '{"format": "markdown"}');
