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
  'crash.null-value': '`{code}` is hier `null`, dus er is geen object om te gebruiken.',
  'crash.any-null': 'Deze regel gebruikt een waarde die `null` is, alsof het een object is.',
  'crash.input':
    'Deze regel vraagt de Scanner om een ander soort waarde dan er is getypt, zoals een geheel getal waar een woord of een kommagetal staat.',
  'crash.number':
    'Deze regel zet een tekst om in een getal, maar de tekst is geen getal van die soort.',
  'crash.empty-number':
    'Deze regel zet een lege tekst om in een getal. Na `nextInt()` geeft de eerste `nextLine()` alleen de rest van die regel.',
  'crash.changed-in-loop':
    'Een collectie is gewijzigd terwijl deze lus erdoor liep. Loop over een kopie, of gebruik `removeIf`.',
  'crash.scanner-closed':
    'Deze regel gebruikt een Scanner die al gesloten is. Sluit hem pas na de laatste keer lezen.',
  'crash.no-screen':
    'Deze regel opent een venster, en er is hier geen scherm. Lees met een Scanner op `System.in`, en print met `System.out`.',
} as const;
