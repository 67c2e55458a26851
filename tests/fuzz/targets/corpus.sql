-- CoNLL-U, vertical and PAISÀ corpora.
SELECT '# newdoc id = a
# text = della luna
1-2	della	_	_	_	_	_	_	_	_
1	di	di	ADP	E	_	3	case	_	_
2	la	il	DET	RD	_	3	det	_	_
3	luna	luna	NOUN	S	_	0	root	_	SpaceAfter=No

' AS seed
UNION SELECT '<text id="a">
<s>
cani	NOUN	cane
.	SENT	.
</s>
</text>
' UNION SELECT '# nota
<text id="a" url="b">
Più pane.
</text>
';

SELECT source_load('fuzzed', 'corpus', :path);
SELECT count(*) FROM corpus_words WHERE source = 'fuzzed';
