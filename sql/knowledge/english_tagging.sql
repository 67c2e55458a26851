-- English for the tagger: function words, irregular and common words, endings, and how classes
-- follow each other. INFINITIVE is a verb's base form, imperatives and plurals included.

-- A NULL lemma is the form itself.
WITH lists (class, weight, lemma, forms) AS (VALUES
  ('ARTICLE', 0, NULL, 'a,an,the,every,no'),
  ('POSSESSIVE', 0, NULL, 'my,your,his,her,its,our,their,whose'),
  ('DET', 0, NULL, 'this,that,these,those,each,any,some,another,either,neither,all,both,several,many,much,more,most,few,fewer,such'),
  ('PRON', -1, NULL, 'this,these,those,each,any,some,another,all,both,her,more,most,one'),
  ('PRON', 0, NULL, 'i,you,he,she,it,we,they,me,him,us,them,yours,theirs,yourself,himself,herself,itself,themselves,everyone,everybody,anyone,anybody,someone,somebody,nobody,nothing,something,anything,everything,none,whoever,whichever,whatever,what,there'),
  ('PRON', 0, 'you', 'you''ll,you''d'),
  ('RELATIVE', 0, NULL, 'that,which,who,whom'),
  ('PREP', 0, NULL, 'about,above,across,after,against,along,among,around,as,at,before,behind,below,beneath,beside,between,beyond,by,during,except,for,from,in,inside,into,near,of,off,on,onto,outside,over,past,per,than,through,throughout,to,toward,towards,under,until,upon,via,with,within,without'),
  ('CONJ', 0, NULL, 'and,or,but,nor,plus'),
  ('SCONJ', 0, NULL, 'if,when,whenever,while,unless,because,although,though,whether,where,wherever,since,so,how,why'),
  ('SCONJ', -0.5, NULL, 'that,as,after,before,until'),
  ('NEGATION', 0, NULL, 'not,never'),
  ('ADV', 0, NULL, 'again,ahead,almost,alone,aloud,already,also,always,anywhere,apart,away,back,backward,backwards,clockwise,counterclockwise,anticlockwise,down,else,even,ever,far,forth,forward,forwards,here,however,instead,just,later,now,often,once,only,otherwise,out,perhaps,rather,sideways,soon,still,straight,then,therefore,thus,together,too,twice,up,very,well,yet'),
  ('AUX', 0, 'be', 'be,am,is,are,was,were,been,being,isn''t,aren''t,wasn''t,weren''t,it''s,that''s,there''s,you''re,they''re'),
  ('HAVE', 0, 'have', 'have,has,had,having,hasn''t,haven''t,hadn''t,you''ve,they''ve'),
  ('MODAL', 0, NULL, 'can,could,may,might,must,shall,should,will,would,ought'),
  ('MODAL', 0, 'do', 'do,does,did,don''t,doesn''t,didn''t'),
  ('MODAL', 0, 'can', 'can''t,cannot'),
  ('MODAL', 0, 'will', 'won''t'),
  ('MODAL', 0, 'must', 'mustn''t'),
  ('MODAL', 0, 'should', 'shouldn''t'),
  ('MODAL', 0, 'would', 'wouldn''t'),
  ('MODAL', 0, 'could', 'couldn''t'),
  ('NUM', 0, NULL, 'zero,one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen,twenty,thirty,forty,fifty,sixty,seventy,eighty,ninety,hundred,thousand'),
  ('A', 0, NULL, 'first,second,third,fourth,fifth,sixth,last,next,own,same,other,extra,new,old,young,good,bad,best,better,big,small,large,little,long,short,high,low,higher,lower,highest,lowest,longest,youngest,oldest,nearest,closest,furthest,farthest,further,fewest,least,less,full,whole,empty,free,safe,exact,equal,single,double,main,opposite,different,adjacent,sided,red,blue,green,yellow,orange,purple,black,white,early,likely,ready,enough,left,right'),
  ('N', -1, NULL, 'left,right,double,red,blue,green,yellow,orange,purple,black,white,other'),
  ('N', 0, 'die', 'die,dice'),
  ('N', 0, 'child', 'children'),
  ('N', 0, 'man', 'men'),
  ('N', 0, 'woman', 'women'),
  ('N', 0, 'foot', 'feet'),
  ('N', 0, 'person', 'people'),
  ('N', 0, 'half', 'halves'),
  ('N', 0, 'shelf', 'shelves'),
  ('N', 0, 'bonus', 'bonuses'),
  ('N', 0, NULL, 'thing,ring,king,wing,bed,gas,string,spring,ceiling,morning,speed,series,supply,family,assembly'),
  ('GERUND', 0, 'do', 'doing'),
  ('PARTICIPLE', 0, 'do', 'done')
)
INSERT INTO tagger_words
SELECT 'en', value, class, coalesce(lemma, value), weight
FROM lists, json_each('["' || replace(forms, ',', '","') || '"]');

-- Words that endings would get wrong. A verb is "base s-form past participle ing-form", or only its
-- base if the endings can be added as they are. `as_noun` is the weight of its reading as a noun.
WITH lists (as_noun, as_verb, entries) AS (VALUES
  (NULL, 0, 'take takes took taken taking,give gives gave given giving,make makes made made making,'
    || 'go goes went gone going,get gets got got getting,put puts put put putting,'
    || 'let lets let let letting,come comes came come coming,become becomes became become becoming,'
    || 'choose chooses chose chosen choosing,lose loses lost lost losing,'
    || 'begin begins began begun beginning,bring brings brought brought bringing,'
    || 'send sends sent sent sending,keep keeps kept kept keeping,hold holds held held holding,'
    || 'leave leaves left left leaving,find finds found found finding,see sees saw seen seeing,'
    || 'know knows knew known knowing,say says said said saying,tell tells told told telling,'
    || 'sit sits sat sat sitting,lie lies lay lain lying,lay lays laid laid laying,'
    || 'meet meets met met meeting,fall falls fell fallen falling,pay pays paid paid paying,'
    || 'catch catches caught caught catching,build builds built built building,'
    || 'read reads read read reading,write writes wrote written writing,'
    || 'spend spends spent spent spending,mean means meant meant meaning,'
    || 'occupy occupies occupied occupied occupying,try tries tried tried trying,'
    || 'apply applies applied applied applying,carry carries carried carried carrying,'
    || 'skip skips skipped skipped skipping,travel travels travelled travelled travelling,'
    || 'reach,enter,arrive,continue,proceed,exceed,need,receive,earn,remove,remain,follow,add,allow,'
    || 'climb,require,include,contain,decide,happen,stay,wait,miss,pick,select,attach,insert,create,'
    || 'complete,shuffle,press,push,pull,want,ask,enjoy,determine,indicate,alternate,owe,ignore'),
  (-1, 0, 'win wins won won winning,throw throws threw thrown throwing,draw draws drew drawn drawing,'
    || 'spin spins spun spun spinning,show shows showed shown showing,set sets set set setting,'
    || 'stand stands stood stood standing,slide slides slid slid sliding,run runs ran run running,'
    || 'lead leads led led leading,hit hits hit hit hitting,cut cuts cut cut cutting,'
    || 'stick sticks stuck stuck sticking,break breaks broke broken breaking,'
    || 'stop stops stopped stopped stopping,drop drops dropped dropped dropping,'
    || 'tie ties tied tied tying,swing swings swung swung swinging,sing sings sang sung singing,'
    || 'move,roll,land,play,pass,use,place,capture,return,advance,share,jump,count,start,bounce'),
  (0, -1.5, 'control controls controlled controlled controlling,'
    || 'turn,end,number,color,colour,space,square,score,form,mark,point,rule,race,finish,block,'
    || 'side,line,order,position,match,face,corner,picture,total,circle,name,change'),
  (0, NULL, 'player,piece,pawn,peg,token,counter,marker,board,game,card,track,path,row,column,'
    || 'ladder,snake,chute,spinner,home,opponent,winner,field,top,bottom,time,way,area,lane,grid')
),
entries (as_noun, as_verb, forms) AS (
  SELECT as_noun, as_verb, '["' || replace(value, ' ', '","') || '"]'
  FROM lists, json_each('["' || replace(entries, ',', '","') || '"]')
),
bases (as_noun, as_verb, forms, base, stem) AS (
  SELECT *, forms ->> 0, iif(forms ->> 0 GLOB '*e', substr(forms ->> 0, 1, length(forms ->> 0) - 1), forms ->> 0)
  FROM entries
),
words (as_noun, as_verb, base, s_form, past, participle, ing_form) AS (
  SELECT as_noun, as_verb, base,
         coalesce(forms ->> 1, base || iif(base GLOB '*[sx]' OR base GLOB '*[cs]h', 'es', 's')),
         coalesce(forms ->> 2, stem || 'ed'), coalesce(forms ->> 3, stem || 'ed'),
         coalesce(forms ->> 4, stem || 'ing')
  FROM bases
),
readings (form, class, lemma, weight) AS (
  SELECT base, 'N', base, as_noun FROM words UNION ALL
  SELECT s_form, 'N', base, as_noun FROM words UNION ALL
  SELECT base, 'INFINITIVE', base, as_verb FROM words UNION ALL
  SELECT s_form, 'V', base, as_verb + 1 FROM words UNION ALL
  SELECT past, 'V', base, as_verb - 1 FROM words UNION ALL
  SELECT participle, 'PARTICIPLE', base, as_verb FROM words UNION ALL
  SELECT ing_form, 'GERUND', base, as_verb FROM words
)
INSERT INTO tagger_words SELECT 'en', * FROM readings WHERE weight NOT NULL;

-- What is left of a verb without "ed" or "ing", and how its lemma ends.
WITH vowels (v) AS (SELECT value FROM json_each('["a", "e", "i", "o", "u"]')),
consonants (c) AS (SELECT value FROM json_each('["b", "d", "g", "k", "l", "m", "n", "p", "r", "t"]')),
stems (stem, lemma) AS (
  VALUES ('', '')
  -- moving, placed, using; but passing
  UNION SELECT value, value || 'e' FROM json_each('["c", "v", "z", "s", "u", "dg", "rg", "ang", "iat", "uat", "uid", "uir"]')
  UNION VALUES ('ss', 'ss')
  -- doubled, settling; but rolling and curled
  UNION SELECT c || 'l', c || 'le' FROM consonants WHERE c NOT IN ('l', 'r')
  -- hopping
  UNION SELECT c || c, c FROM consonants WHERE c NOT IN ('l', 'k')
  -- hoping; but opened and visited, which are stressed earlier
  UNION SELECT v || c, v || c || 'e' FROM vowels, consonants
        WHERE v || c NOT IN ('el', 'en', 'er', 'et', 'it', 'on')
  -- looping
  UNION SELECT value || c, value || c FROM consonants, json_each('["ai", "au", "ea", "ee", "oa", "oi", "oo", "ou"]')
),
plurals (ending, lemma) AS (VALUES
  ('s', ''), ('ies', 'y'), ('sses', 'ss'), ('xes', 'x'), ('ches', 'ch'), ('shes', 'sh')
),
plain (class, weight, endings) AS (VALUES
  ('N', 0, ',ss,us,is,tion,sion,ment,ness,ity,ance,ence,ship'),
  ('INFINITIVE', -0.5, ',ss'),
  ('A', -1.5, ',ss'),
  ('INFINITIVE', 0, 'ize,ify'),
  ('A', 0, 'able,ible,ful,less,ous,ive,ic,al,est'),
  ('N', -1, 'able,ive,ic,al,est'),
  ('ADV', 0, 'ly')
)
INSERT INTO tagger_endings
SELECT 'en', stem || 'ing', 'GERUND', lemma, 0 FROM stems UNION ALL
SELECT 'en', stem || 'ed', 'PARTICIPLE', lemma, 0 FROM stems UNION ALL
SELECT 'en', 'ied', 'PARTICIPLE', 'y', 0 UNION ALL
SELECT 'en', ending, 'N', lemma, 0 FROM plurals UNION ALL
SELECT 'en', ending, 'V', lemma, 0 FROM plurals UNION ALL
SELECT 'en', '''s', 'POSSESSIVE', '', 0 UNION ALL
SELECT 'en', value, class, value, weight FROM plain, json_each('["' || replace(endings, ',', '","') || '"]');

-- Each row gives the classes on the left, then the weight of each class that may come next.
WITH preferences (left_classes, next) AS (VALUES
  ('["ARTICLE", "POSSESSIVE", "DET"]',
   '{"N": 3, "NAME": 2.5, "A": 3, "NUM": 2, "PARTICIPLE": -1, "V": -5, "INFINITIVE": -5, "AUX": -5,
     "HAVE": -5, "MODAL": -5, "PREP": -3, "PUNCT": -4, "CONJ": -3, "PRON": -3, "ARTICLE": -3}'),
  ('["A"]', '{"N": 2.5, "NAME": 1.5, "A": 0.5, "V": -2, "INFINITIVE": -3, "ARTICLE": -1}'),
  ('["NUM"]', '{"N": 2, "A": 1.5, "PUNCT": 1, "PREP": 1, "INFINITIVE": -2}'),
  ('["N", "NAME"]',
   '{"V": 2.2, "AUX": 1.5, "HAVE": 1.5, "MODAL": 1.5, "PREP": 1, "RELATIVE": 2, "PUNCT": 1, "CONJ": 0.5,
     "NUM": 0.5, "INFINITIVE": -0.5, "A": -1, "ARTICLE": -2, "POSSESSIVE": -2, "DET": -1.5, "PRON": -1}'),
  ('["PRON", "RELATIVE"]',
   '{"V": 3, "INFINITIVE": 3, "AUX": 3, "HAVE": 3, "MODAL": 3, "N": -2, "NAME": -2, "A": -1}'),
  ('["PREP"]',
   '{"ARTICLE": 2, "POSSESSIVE": 2, "DET": 2, "N": 1, "NAME": 1, "NUM": 2, "A": 1, "GERUND": 1,
     "INFINITIVE": 1.2, "V": -4, "RELATIVE": -1}'),
  ('["V", "INFINITIVE", "GERUND"]',
   '{"ARTICLE": 2, "POSSESSIVE": 2, "DET": 2, "PRON": 1, "PREP": 1, "NUM": 0.5, "N": 0.5, "A": 0.5,
     "V": -3, "INFINITIVE": -3, "AUX": -3, "HAVE": -3, "MODAL": -3, "RELATIVE": -1}'),
  ('["PARTICIPLE"]', '{"PREP": 1.5, "N": 1, "ARTICLE": 0.5, "V": -1, "INFINITIVE": -2}'),
  ('["AUX"]', '{"PARTICIPLE": 3, "GERUND": 2, "A": 2, "ARTICLE": 1, "V": -4, "INFINITIVE": -4}'),
  ('["HAVE"]', '{"PARTICIPLE": 3, "ARTICLE": 1, "DET": 1, "NUM": 1, "V": -4, "INFINITIVE": -4}'),
  ('["MODAL", "NEGATION"]', '{"INFINITIVE": 4, "N": -2, "V": -3}'),
  ('["SCONJ"]', '{"PRON": 2, "ARTICLE": 2, "POSSESSIVE": 2, "DET": 1.5, "V": -2, "INFINITIVE": -1}'),
  ('["PUNCT", "CONJ"]', '{"INFINITIVE": 1, "SCONJ": 0.5, "V": -1, "NAME": -2}')
)
INSERT INTO tagger_contexts
SELECT 'en', class.value, following.key, following.value
FROM preferences, json_each(left_classes) AS class, json_each(next) AS following;
