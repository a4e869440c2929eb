export const loading = {
  'load.stopped': 'Het laden van {entry} {event}. Daardoor kon er niets van getest worden.',
  'load.syntax': '{at}: {type}: {problem} ({interpreter})',
  'load.broke-off':
    '{at}: het laden stopte voordat de code voor deze test gedefinieerd was. Het bestand {event}',
  'load.demo':
    '{at}: code op het hoogste niveau {event}. Wat toen al gedefinieerd was, is beoordeeld.',
  'load.source-limit': 'De broncode is {size} groot, en de limiet is {limit}.',
  'cell.passed': '{at}: deze cel {event}. De andere cellen zijn wel uitgevoerd.',
  'cell.more':
    'Nog {count, plural, one {{count} cel is} other {{count} cellen zijn}} niet tot het einde uitgevoerd.',
  'cell.undefined':
    '`{name}` is nooit gedefinieerd, want de cel waarin dat moest gebeuren {event} ({at})',
  'cell.broke':
    'Een cel is niet tot het einde uitgevoerd, en dat kan de oorzaak zijn. Die cel {event} ({at})',
  'notebook.unread': '{file} {problem}.',
  'notebook.language':
    'is een notebook in {language}, en alleen Python-notebooks kunnen uitgevoerd worden',
  'notebook.damaged':
    'is niet leesbaar als notebook: {why}. Sla het opnieuw op vanuit Jupyter of Colab, als .ipynb',
  'notebook.empty': 'het bestand is leeg',
  'notebook.conflict': 'er staan markeringen van een mergeconflict in',
  'notebook.page': 'het is een webpagina',
  'notebook.no-cells': 'er staat geen lijst van cellen in',
  'notebook.cut': 'de JSON is beschadigd of onvolledig',
  'notebook.other': 'het is een ander soort bestand met die naam',
};
