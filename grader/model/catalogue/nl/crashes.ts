export const crashes = {
  'crash.null': 'Deze regel gebruikt een null-pointer: een die nergens naar wijst.',
  'crash.index':
    'Index {index} valt hier buiten het bereik. De array heeft {length, plural, one {# element} other {# elementen}}, en het eerste heeft index 0.',
  'crash.any-index': 'Index {index} valt hier buiten het bereik.',
  'crash.position': 'Deze regel vraagt een positie die buiten het bereik valt.',
  'crash.division': 'Deze regel deelt door nul.',
  'crash.address':
    'Deze regel gebruikt geheugen dat niet van het programma is, of dat het niet mag wijzigen. Zoek een pointer zonder waarde, of een index buiten het bereik.',
  'crash.lost':
    'Het programma gebruikte geheugen dat niet van hem is. Zoek iets dat voorbij het einde van een array of een string wordt geschreven.',
  'crash.scanf':
    '`scanf` heeft het adres nodig van elk getal of teken dat het leest, zoals in `&leeftijd`.',
  'crash.heap':
    'Geheugen van `malloc` of `new` is twee keer vrijgegeven, is nooit toegewezen, of is voorbij zijn einde beschreven. Dat bleek op deze regel.',
  'crash.stack':
    'De lokale variabelen hebben meer plaats nodig dan de stack heeft. Een grote array kan `static` zijn, of van `malloc` komen.',
} as const;
