export const textMistakes = {
  'mistake.case': 'Het verschil zit alleen in hoofdletters en kleine letters.',
  'mistake.case-of':
    'Het verschil zit alleen in hoofdletters en kleine letters: jij hebt "{given}" in plaats van "{wanted}".',
  'mistake.accent':
    'Een letter met een accent is aan de ene kant één teken, en aan de andere kant twee.',
  'mistake.invisible':
    'In jouw uitvoer staat een onzichtbaar teken, misschien geplakt van een webpagina. Typ de tekst opnieuw.',
  'mistake.look-alike': 'Jij hebt {given} waar {wanted} hoort te staan. Ze lijken op elkaar.',
  'mistake.mirrored': 'Het deel dat afwijkt is gespiegeld: links en rechts zijn verwisseld.',
  'mistake.upside-down': 'Het deel dat afwijkt staat ondersteboven.',
  'mistake.rotated': 'Het deel dat afwijkt ligt op zijn kant: de rijen zijn kolommen geworden.',
  'mistake.swapped-halves': 'De linker- en de rechterhelft zijn van plaats gewisseld.',
  'mistake.item-order': 'De elementen kloppen, maar ze staan in een andere volgorde.',
  'mistake.line-order': 'De regels kloppen, maar ze staan in een andere volgorde.',
  'mistake.extra-space': '{line} eindigt op witruimte die er niet hoort.',
  'mistake.lacking-space':
    '{line} mist witruimte aan het einde. Je ziet die niet, maar ze telt wel mee.',
  'mistake.extra-empty-line':
    'Jouw uitvoer eindigt met een lege regel te veel. Printen voegt zelf al een regeleinde toe, dus de tekst mag niet op "\\n" eindigen.',
  'mistake.extra-line': 'Jouw uitvoer klopt, maar daarna komt er nog een regel te veel.',
  'mistake.lacking-line': 'Jouw uitvoer klopt, maar de laatste regel ontbreekt.',
  'mistake.lacking-empty-line': 'Jouw uitvoer klopt, maar de lege regel aan het einde ontbreekt.',
  'mistake.carriage-return':
    'Het verschil zit alleen in carriage returns ("\\r"). Een regel eindigt op "\\n" en niets anders.',
  'mistake.empty-lines': 'Het verschil zit alleen in de lege regels.',
  'mistake.spacing': 'Het verschil zit alleen in de witruimte.',
  'mistake.tabs': 'Het verschil zit alleen in de witruimte: een tab is niet hetzelfde als spaties.',
  'line.only': 'Jouw regel',
  'line.numbered': 'Regel {number}{ofYours}',
  'character.space': 'een gewone spatie',
  'character.special-space': 'een speciale spatie ({code})',
  'character.digit': 'het cijfer {character}',
  'character.small': 'de kleine letter {character}',
  'character.capital': 'de hoofdletter {character}',
  'character.other': '{character} ({code})',
};
