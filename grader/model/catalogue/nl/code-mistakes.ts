export const codeMistakes = {
  'mistake.shared-state':
    'De laatste stappen slagen op zichzelf, maar niet na de eerdere stappen: objecten of aanroepen delen gegevens met elkaar.',
  'mistake.changed-by':
    'De aanroep {call} heeft {subject} veranderd, terwijl dat hetzelfde moet blijven.',
  'mistake.changed': 'Een aanroep heeft {subject} veranderd, terwijl dat hetzelfde moet blijven.',
  'mistake.recursion-of':
    '`{name}` blijft zichzelf aanroepen tot er geen plaats meer is. Ga na of dat de bedoeling is, en of elke aanroep dichter bij een geval komt dat stopt.',
  'mistake.recursion':
    'Een functie blijft zichzelf aanroepen tot er geen plaats meer is. Ga na of dat de bedoeling is, en of elke aanroep dichter bij een geval komt dat stopt.',
  'mistake.more-input':
    '{YourCode} vraagt meer invoer dan er getypt is. Ga na hoe vaak ze iets moet vragen, en wanneer ze moet stoppen.',
  'mistake.windows-only':
    '`{name}` bestaat alleen op Windows, en {yourCode} moet ook op andere systemen werken. Gebruik het dus niet.',
  'mistake.printed-error':
    '{YourCode} print de fout, maar die moet {raised, select, thrown {gegooid} other {opgeworpen}} worden: gebruik `{raise}`.',
  'mistake.returned-error':
    '{YourCode} geeft de fout terug, maar die moet {raised, select, thrown {gegooid} other {opgeworpen}} worden: gebruik `{raise}`.',
  'mistake.no-error':
    'Dit moet een {type} {raise, select, throw {gooien} other {opwerpen}}, maar {yourCode} ging zonder fout verder.',
  'mistake.no-message': 'Het type van de fout klopt, maar de foutboodschap ontbreekt.',
  'mistake.error-message': 'Het type van de fout klopt, maar de foutboodschap niet.',
  'mistake.error-type': 'Je fout is van het type {given}, maar dat moet {type} zijn.',
  'mistake.untyped-error': 'Je fout heeft geen type, maar moet van het type {type} zijn.',
  'mistake.undeclared-error': '{language} heeft zelf geen {type}. Declareer `{declaration}`.',
  'mistake.plain-error':
    'Je fout is van het type {given}, maar dat moet {type} zijn. Schrijf `{statement}`.',
  'mistake.plain-undeclared-error':
    'Je fout is van het type {given}, maar dat moet {type} zijn. Declareer `{declaration}` en schrijf `{statement}`.',
  'mistake.member': '`{name}` hoort bij het object: schrijf `{self}.{name}`.',
  'mistake.uses-self': '`{method}` gebruikt `self`, dus `self` moet de eerste parameter zijn.',
  'mistake.no-self':
    '{language} geeft eerst het object zelf door, dus `{method}` heeft `self` nodig als eerste parameter.',
  'mistake.self-before':
    '{language} geeft eerst het object zelf door, dus `{method}` heeft `self` nodig vóór de andere parameters. Nu is er één parameter te weinig.',
  'mistake.parameter':
    '`{method}` wordt aangeroepen met één argument meer dan er parameters na `self` staan.',
  'mistake.initialiser':
    'Je schreef `{found}`. Dat moet `__init__` zijn, met aan elke kant twee underscores.',
  'mistake.asked-name':
    'De opgave vraagt `{missing}`, maar in {yourCode} staat `{found}`. Pas die naam aan.',
  'mistake.near-name':
    '`{missing}` bestaat niet, maar `{found}` wel. Schrijf ze allebei op dezelfde manier.',
  'mistake.printed': '{YourCode} print het antwoord, maar moet het teruggeven: gebruik `return`.',
  'mistake.returned': '{YourCode} geeft het antwoord terug, maar moet het printen.',
  'mistake.map':
    '{YourCode} krijgt hier een `Map`, maar gebruikt er geen enkele methode van. `Object.keys`, `for … in` en vierkante haken zien niets in een `Map`: gebruik `.keys()` en `.get(key)`.',
  'mistake.no-return': '{YourCode} gaf niets terug.',
  'mistake.ends-empty': '`{name}` kwam aan het einde zonder `return`, en gaf dus niets terug.',
  'mistake.bare-return': 'Achter deze `return` staat geen waarde.',
  'mistake.returns-call':
    'Deze regel geeft het resultaat van `{name}` terug, en dat is `{nothing}`.',
  'mistake.returns-empty': 'Deze regel geeft `{code}` terug, en dat is hier `{nothing}`.',
  'mistake.also-prints': 'De waarde klopt, maar {yourCode} print ook iets. Haal dat weg.',
  'mistake.endless': 'Deze lus stopt nooit: ze komt terug in een toestand waarin ze al geweest is.',
  'mistake.endless-growth':
    'Deze lus stopt nooit: elke ronde voegt een element toe aan de lijst `{name}` die ze overloopt.',
  'mistake.endless-tally':
    'Deze lus stopt nooit: ze blijft {names} veranderen, maar alles waar ze naar kijkt wordt weer wat het was.',
  'mistake.endless-with': '{why} Dit verandert niet: {steady}.',
  'mistake.index':
    '{position}, maar `{whole}` heeft lengte {length}, dus de laatste index is {last}.',
  'mistake.index-empty':
    '{position}, maar `{whole}` is hier leeg, dus op geen enkele index staat een element.',
  'position.written': 'De index is {index}',
  'position.computed': 'De index `{code}` is {index}',
  'mistake.key': '`{whole}` heeft op dit moment geen sleutel {index}.',
  'mistake.unset':
    '`{name}` heeft nog geen waarde: in deze aanroep is nog geen regel uitgevoerd die er een toekent.',
  'mistake.shadowed':
    'Deze functie kent een waarde toe aan `{name}`. Daardoor heeft ze een eigen `{name}` en ziet ze die van buiten de functie niet. Haar eigen variabele heeft op deze regel nog geen waarde.',
  'mistake.elsewhere':
    '`{name}` is een variabele van `{owner}`, en andere functies kunnen die niet zien. Geef ze door als argument.',
  'mistake.added-item':
    '`{whole}` is een lijst, en `{code}` is {shown}. Met `+` kun je alleen lijsten samenvoegen: schrijf `[{code}]`, of gebruik `append`.',
  'mistake.text-for-number':
    '`{code}` is de tekst {shown}, geen getal. Met `int` of `float` maak je van een tekst een getal.',
  'mistake.number-for-text':
    '`{code}` is het getal {shown}, en met `+` kun je geen getal aan een tekst vastmaken. `str({code})` maakt er een tekst van.',
  'mistake.other-word': '`{missing}` schrijf je in deze taal als `{found}`.',
  'mistake.not-imported':
    '`{name}` is een module, en die moet je eerst importeren: `import {name}`.',
  'mistake.near-names': '`{missing}` bestaat niet. Bedoel je {names}?',
  'mistake.unknown-name': 'Op deze regel bestaat er niets met de naam `{missing}`.',
  'mistake.printed-text': '`{method}` print de tekst, maar moet die teruggeven: gebruik `return`.',
  'mistake.no-text': '`{method}` moet de tekst teruggeven met `return`.',
  'mistake.inspected':
    'Zo toont Node elk object. Geef `{name}` een methode `repr()` die de verwachte tekst teruggeeft.',
  'mistake.no-repr':
    'Zonder methode `repr()` wordt een object getoond met zijn `toString()`. Geef `{name}` een methode `repr()` die de verwachte tekst teruggeeft.',
  'mistake.array-text':
    'Dit is de standaardtekst van een array. Druk de elementen een voor een af, of gebruik `Arrays.toString`.',
  'mistake.default-text':
    'Dit is de standaardtekst van een object, dus de klasse heeft geen methode `{method}`. Voeg die toe, of ga na of ze juist gespeld is en binnen de klasse staat.',
  'mistake.string-value':
    '{YourCode} geeft een string terug, zoals je aan de aanhalingstekens ziet. Geef de waarde zelf terug.',
  'mistake.quoted':
    '{YourCode} geeft de tekst terug, en daardoor staat die tussen aanhalingstekens. Je moet de tekst printen.',
  'mistake.no-constructor': '`{name}` heeft geen constructor die deze argumenten aanneemt.',
  'mistake.typed-constructor':
    '`{name}` heeft een returntype, zoals `void`, en is dus een methode en geen constructor. Laat het type weg.',
};
