// What a run that was followed line by line has shown.

export const watched = {
  'place.line': 'regel {line}',
  'place.cell': 'regel {line} van cel {cell}',
  'place.last-print': 'Dit was de laatste regel die iets afdrukte.',
  'loop.long': 'Bij een tweede uitvoering was deze lus na {lines, number} regels nog altijd bezig.',
  'loop.long-with':
    'Bij een tweede uitvoering was deze lus na {lines, number} regels nog altijd bezig. In de laatste rondes veranderde dit niet: {steady}.',
  'cause.outside':
    '`{name}` is een variabele van `{owner}`, en bestaat alleen daarbinnen. Laat `{owner}` de waarde teruggeven, en bewaar het resultaat.',
  'cause.no-value':
    'Op {line} krijgt `{name}` het resultaat van `{method}`, en dat is `None`: `{method}` verandert de lijst zelf.',
  'cause.lacking': '{reason} Daardoor is `{lacking}` `undefined`.',
  'cause.empty': '`{code}` is hier `{shown}`, en heeft dus geen eigenschappen of methoden.',
  'cause.no-method': '`{whole}` heeft geen methode `{method}`.',
  'cause.no-method-in': '`{whole}` is hier `{shown}`, en dat heeft geen methode `{method}`.',
  'cause.has-method': '{reason} Er is wel `{meant}`.',
  'cause.not-callable':
    '`{code}` is hier `{shown}`. Dat is geen functie, dus er kan geen `(…)` achter staan.',
  'cause.constant':
    '`{name}` is op {line} met `const` gedeclareerd, en kan dus geen andere waarde krijgen. Declareer ze met `let`.',
  'cause.too-early': '`{name}` wordt gebruikt voordat de declaratie is uitgevoerd.',
  'cause.too-early-for': '`{name}` wordt gebruikt voordat de declaratie op {line} is uitgevoerd.',
  'cause.not-iterable':
    '`{code}` is hier `{shown}`, en dat kun je niet element voor element doorlopen zoals een array.',
  'walk.open': 'Doorloop deze uitvoering stap voor stap',
  'walk.step': 'Stap {number} van {count}',
  'walk.before': 'Voordat {line} wordt uitgevoerd',
  'walk.returns': 'Op {line} eindigt de oproep',
  'walk.in': '{event} (in {name})',
  'walk.skipped': 'Hiervoor {count, plural, one {is # stap} other {zijn # stappen}} weggelaten.',
  'walk.goes-on': 'De uitvoering gaat verder, maar de rest is niet bewaard.',
  'walk.bounds': 'Er staan hoogstens {count} variabelen, en “…” staat voor de rest van een waarde.',
  'walk.back': 'Vorige',
  'walk.next': 'Volgende',
  'slip.unclosed-file':
    'De writer die op {at} wordt gemaakt, wordt nooit gesloten, dus de tekst die hij nog vasthoudt komt niet in het bestand. Roep zijn `close()` aan.',
  'slip.caught-error':
    'De fout wordt op {at} gegooid, maar je eigen code vangt hem weer op. Laat hem bij de aanroeper aankomen.',
  'slip.closed-input':
    'Op {at} wordt gelezen nadat `System.in` is gesloten. Wie één Scanner erop sluit, sluit de invoer voor alle. Gebruik dus één Scanner en laat die open.',
  'slip.equals-overload':
    'De parameter van de `equals` op {at} is geen `Object`, dus lijsten en `Objects.equals` gebruiken die niet. Schrijf `public boolean equals(Object other)`.',
  'slip.strings-compared':
    'Op {at} zag `==` of `!=` twee strings met dezelfde tekst als verschillend, omdat het twee objecten zijn. Gebruik `equals`. In jshell blijkt de fout soms niet, want gelijke literals zijn daar één object.',
  'slip.leftover-line':
    '`nextLine()` op {at} gaf een lege tekst: de rest van de regel waaruit `nextInt()` of iets dergelijks had gelezen. Roep direct daarna nog een keer `nextLine()` aan.',
};
