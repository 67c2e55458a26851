-- Italian function words, and common words that a lexicon leaves too open. A form that is listed
-- here has these readings alone. Each row below gives a class, a weight, a lemma (NULL where each
-- form is its own) and the forms.
WITH lists (class, weight, lemma, forms) AS (VALUES
  ('ARTICLE', 0, 'il', 'il lo la l’ i gli le gl’'),
  ('ARTICLE', 0, 'uno', 'un uno una un’'),

  ('PREP', 0, NULL, 'di a da in con su per tra fra senza verso presso durante tramite mediante'),
  ('PREP', 0, NULL, 'entro attraverso contro sotto sopra dentro dietro dopo oltre fino sino'),
  ('PREP', 0, NULL, 'fin sin tranne eccetto nonostante malgrado come de'),
  ('PREP', -1, NULL, 'secondo lungo'),
  ('PREP', 0, 'di', 'd’'),
  ('PREP', 0, 'a', 'ad'),
  ('PREP', 0, 'senza', 'senz’'),
  ('PREP DET', 0, 'di il', 'del dello della dell’ dei degli delle degl’ de’'),
  ('PREP DET', 0, 'a il', 'al allo alla all’ ai agli alle agl’ a’'),
  ('PREP DET', 0, 'da il', 'dal dallo dalla dall’ dai dagli dalle'),
  ('PREP DET', 0, 'in il', 'nel nello nella nell’ nei negli nelle'),
  ('PREP DET', 0, 'su il', 'sul sullo sulla sull’ sui sugli sulle'),
  ('PREP DET', 0, 'con il', 'col coi coll’ cogli'),

  ('DET', 0, 'questo', 'questo questa questi queste quest’'),
  ('DET', 0, 'quello', 'quel quello quella quei quegli quelle quell’'),
  ('DET', 0, NULL, 'ogni qualche qualsiasi qualunque'),
  ('DET', 0, 'alcuno', 'alcun alcuna alcuni alcune alcun’'),
  ('DET', 0, 'nessuno', 'nessun nessuna nessun’'),
  ('DET', 0, 'ciascuno', 'ciascun ciascuna'),
  ('DET', 0, 'molto', 'molta molti molte'),
  ('DET', 0, 'poco', 'poca pochi poche'),
  ('DET', 0, 'tanto', 'tanta tanti tante'),
  ('DET', 0, 'troppo', 'troppa troppi troppe'),
  ('DET', 0, 'quanto', 'quanta quanti quante'),
  ('DET', 0, 'tale', 'tale tali tal'),
  ('DET', 0, 'altro', 'altro altra altri altre altr’'),
  ('DET', -1, 'quale', 'quale quali qual'),
  ('DET', -1.5, NULL, 'molto poco tanto troppo quanto'),
  ('DET', -4, NULL, 'che'),
  ('ALL', 0, 'tutto', 'tutto tutta tutti tutte tutt’'),
  ('ALL', 0, 'entrambi', 'entrambi entrambe'),
  ('POSSESSIVE', 0, 'mio', 'mio mia miei mie'),
  ('POSSESSIVE', 0, 'tuo', 'tuo tua tuoi tue'),
  ('POSSESSIVE', 0, 'suo', 'suo sua suoi sue'),
  ('POSSESSIVE', 0, 'nostro', 'nostro nostra nostri nostre'),
  ('POSSESSIVE', 0, 'vostro', 'vostro vostra vostri vostre'),
  ('POSSESSIVE', 0, 'proprio', 'proprio propria propri proprie'),
  ('POSSESSIVE', 0, NULL, 'loro altrui'),

  ('CONJ', 0, NULL, 'e o ma né oppure ovvero ossia nonché bensì cioè'),
  ('CONJ', 0, 'e', 'ed'),
  ('CONJ', 0, 'o', 'od'),
  ('CONJ', -1.5, NULL, 'sia'),
  ('SCONJ', 0, NULL, 'se perché perchè poiché quando mentre sebbene benché affinché finché'),
  ('SCONJ', 0, NULL, 'purché siccome qualora dove'),
  ('SCONJ', -1, NULL, 'come che'),
  ('SCONJ', 0, 'dove', 'dov’'),
  ('SCONJ', 0, 'come', 'com’'),

  ('RELATIVE', 0, NULL, 'che cui chi'),
  ('RELATIVE', 0, 'che', 'ch’'),
  ('CLITIC', 0, NULL, 'mi ti si ci vi ne li glielo gliela glieli gliele gliene gliel’'),
  ('CLITIC', 0, NULL, 'c’ m’ t’ s’ v’ n’ ce ve'),
  ('CLITIC', -2.5, NULL, 'lo la le gli l’'),
  ('PRON', 0, NULL, 'io tu lui lei egli ella esso essa essi esse noi voi me te sé ciò cos’'),
  ('PRON', 0, NULL, 'qualcuno qualcuna qualcosa qualcun nessuno niente nulla ognuno ognuna'),
  ('PRON', 0, NULL, 'ciascuno chiunque colui colei coloro costui quelli'),
  ('PRON', -1, NULL, 'loro uno questo questa questi queste quello quella quelle quale quali qual'),
  ('PRON', -1, NULL, 'tutto tutti tutte altro altra altri altre alcuni alcune molti molte pochi'),
  ('PRON', -1, NULL, 'tanti quanto quanti entrambi entrambe'),
  ('PRON', -3, NULL, 'una'),

  ('NEGATION', 0, NULL, 'non'),
  ('DEGREE', 0, NULL, 'più meno molto poco tanto troppo così assai abbastanza piuttosto ben po’'),
  ('ADV', 0, NULL, 'anche ancora già mai sempre poi qui qua lì là ora oggi ieri domani allora'),
  ('ADV', 0, NULL, 'quindi però invece infatti inoltre tuttavia dunque comunque forse quasi'),
  ('ADV', 0, NULL, 'soltanto soprattutto spesso subito ormai almeno appena circa insieme fuori'),
  ('ADV', 0, NULL, 'davvero neanche nemmeno neppure pure adesso giù sì no bene male meglio peggio'),
  ('ADV', 0, NULL, 'solo prima proprio avanti indietro presto tardi ecco anzi perciò via'),
  ('ADV', 0, NULL, 'pertanto ebbene appunto davanti intorno attorno accanto assieme innanzi'),
  ('ADV', -2, NULL, 'sotto sopra dentro dietro dopo oltre contro su'),
  ('ADV', 0, 'anche', 'anch’'),
  ('ADV', -1, NULL, 'fa'),
  ('QUOTE', 0, NULL, '\" « »'),
  ('X', 0, NULL, 'b c d f g h j k l m n p q r s t u v w x y z oh ah eh beh ecc'),

  ('A', 0, NULL, 'ii iii iv vii viii ix xi xii xiii xiv xv xvi xvii xviii xix xx'),
  ('NUM', 0, NULL, 'due tre quattro cinque sei sette otto nove dieci undici dodici tredici'),
  ('NUM', 0, NULL, 'quindici venti trenta quaranta cinquanta sessanta cento mille mila'),

  ('AUX', 0, 'essere', 'sono sei è siamo siete ero eri era eravamo eravate erano fui fu fummo'),
  ('AUX', 0, 'essere', 'furono sarò sarai sarà saremo sarete saranno sarei saresti sarebbe'),
  ('AUX', 0, 'essere', 'saremmo sarebbero sia siate siano fossi fosse fossimo foste fossero son'),
  ('AUX_INF', 0, 'essere', 'essere esser essendo'),
  ('AUX_PAST', 0, 'essere', 'stato stata stati state'),
  ('AUX', -1, 'venire', 'viene vengono veniva venivano venne vennero verrà verranno venga vengano'),
  ('V', 0, 'venire', 'viene vengono veniva venivano venne vennero verrà verranno venga vengano'),
  ('HAVE', 0, 'avere', 'ho hai ha abbiamo avete hanno han avevo avevi aveva avevamo avevate'),
  ('V', 0, 'avere', 'ho hai ha abbiamo avete hanno han avevo avevi aveva avevamo avevate'),
  ('HAVE', 0, 'avere', 'avevano ebbe ebbero avrò avrai avrà avremo avranno avrei avresti avrebbe'),
  ('V', 0, 'avere', 'avevano ebbe ebbero avrò avrai avrà avremo avranno avrei avresti avrebbe'),
  ('HAVE', 0, 'avere', 'avremmo avrebbero abbia abbiano avessi avesse avessero avere aver avendo'),
  ('V', 0, 'avere', 'avremmo avrebbero abbia abbiano avessi avesse avessero'),
  ('INFINITIVE', 0, 'avere', 'avere aver'),
  ('GERUND', 0, 'avere', 'avendo'),
  ('MODAL', 0, 'potere', 'posso puoi può possiamo potete possono poteva potevano potrà potranno'),
  ('MODAL', 0, 'potere', 'potrei potrebbe potremmo potrebbero possa possano potesse poter potuto'),
  ('MODAL', 0, 'dovere', 'devo devi deve dobbiamo dovete devono doveva dovevano dovrà dovranno'),
  ('MODAL', 0, 'dovere', 'dovrei dovrebbe dovremmo dovrebbero debba debbano dovesse dover dev’'),
  ('MODAL', 0, 'dovere', 'debbo debbono dovremo dovessero dovette dovettero'),
  ('MODAL', -1, 'stare', 'sto stai sta stiamo stanno stava stavano'),
  ('MODAL', -1, 'volere', 'voglio vuoi vuole vuol vogliamo volete vogliono voleva vorrei vorrebbe'),
  ('V', 0, 'volere', 'voglio vuoi vuole vuol vogliamo volete vogliono voleva vorrei vorrebbe'),

  -- Irregular verbs, which no ending gives away.
  ('V', 1, 'fare', 'fa fa’ fai fanno faccio facciamo faceva fece farà'),
  ('V', 1, 'dare', 'dà da’ do diede darà'),
  ('V', -1, 'dare', 'danno dai'),
  ('V', 1, 'andare', 'va va’ vai vado vanno vada andrà'),
  ('V', 1, 'dire', 'dice dico dici dicono diceva disse di’'),
  ('V', 0.5, 'stare', 'sta sta’ sto stai stiamo stanno stava stavano'),
  ('V', 1, 'sapere', 'sa so sai sanno'),
  ('INFINITIVE', 0, 'fare', 'fare far'),
  ('INFINITIVE', 0, 'dare', 'dare dar'),
  ('INFINITIVE', 0, 'dire', 'dire dir'),
  ('PARTICIPLE', 0, 'fare', 'fatto fatta fatti fatte'),

  ('A_BEFORE', 0, 'primo', 'primo prima primi prime'),
  ('A_BEFORE', 0, 'secondo', 'secondo seconda'),
  ('A_BEFORE', 0, 'ultimo', 'ultimo ultima ultimi ultime'),
  ('A_BEFORE', 0, 'grande', 'grande grandi gran'),
  ('A_BEFORE', 0, 'piccolo', 'piccolo piccola piccoli piccole'),
  ('A_BEFORE', 0, 'nuovo', 'nuovo nuova nuovi nuove'),
  ('A_BEFORE', 0, 'vecchio', 'vecchio vecchia vecchi vecchie'),
  ('A_BEFORE', 0, 'buono', 'buon buono buona buoni buone buon’'),
  ('A_BEFORE', 0, 'bello', 'bel bello bella bei begli belli belle bell’'),
  ('A_BEFORE', 0, 'stesso', 'stesso stessa stessi stesse'),
  ('A_BEFORE', 0, 'solo', 'sola soli'),
  ('A_BEFORE', -1, NULL, 'solo lungo'),

  -- The other readings of forms above.
  ('N', 0, NULL, 'stato fatto danno via ora'),
  ('N', 0, 'stato', 'stati'),
  ('N', 0, 'fatto', 'fatti'),
  ('N', -1, NULL, 'bene male'),
  ('N', -2, NULL, 'verso secondo vecchio'),
  ('N', -2, 'vento', 'venti'),
  ('N', -3, NULL, 'era essere ancora')
)
INSERT INTO tagger_words
SELECT 'it', replace(value, '’', ''''), class, coalesce(lemma, replace(value, '’', '''')), weight
FROM lists, json_each('["' || replace(forms, ' ', '","') || '"]');

WITH
  firsts (clitic) AS (VALUES ('me'), ('te'), ('se'), ('ce'), ('ve'), ('glie')),
  seconds (clitic) AS (VALUES ('lo'), ('la'), ('li'), ('le'), ('ne')),
  alone (clitic) AS (VALUES ('mi'), ('ti'), ('si'), ('ci'), ('vi'), ('gli'))
INSERT INTO tagger_clitics
SELECT 'it', clitic FROM alone
UNION ALL SELECT 'it', clitic FROM seconds
UNION ALL SELECT 'it', firsts.clitic || seconds.clitic FROM firsts, seconds;

-- An imperative of one syllable doubles its clitic's first letter, but for gli: `dammi`, `digli`.
-- Forms that are more often other words are left to the lexicon.
WITH
  verbs (stem, lemma) AS (
    VALUES ('da', 'dare'), ('di', 'dire'), ('fa', 'fare'), ('sta', 'stare'), ('va', 'andare')),
  forms (form, lemma) AS (
    SELECT stem || iif(clitic GLOB 'g*', '', substr(clitic, 1, 1)) || clitic, lemma
    FROM verbs, tagger_clitics
    WHERE clitic NOT GLOB '[sv]*' AND (clitic NOT GLOB 'l?' OR stem = 'di'))
INSERT INTO tagger_words
SELECT 'it', form, 'IMPERATIVE', lemma, 0 FROM forms WHERE form NOT IN ('dagli', 'fatti', 'vagli');

INSERT INTO tagger_abbreviations
SELECT 'it', value FROM json_each('["arch", "art", "artt", "avv", "cap", "cav", "cfr", "dott", "dr",
  "es", "fig", "geom", "ing", "mons", "mr", "mrs", "on", "pag", "pagg", "pp", "prof", "rag", "sen",
  "sig", "sigg", "ss", "st", "tel", "vol"]')
UNION ALL
SELECT 'en', value FROM json_each('["dr", "fig", "mr", "mrs", "ms", "prof", "st", "vs"]');
