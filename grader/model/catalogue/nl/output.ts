export const output = {
  'file.not-written': 'Het bestand {name} is niet geschreven.',
  'file.differs': 'Het bestand {name} wijkt af.',
  'file.differs-in': 'Het bestand {name} wijkt af. {how}',
  'output.lacks': 'In de uitvoer moet dit staan: {sought}.',
  'output.nothing': 'Er is niets geprint. In de uitvoer moet dit staan: {sought}.',
  'sought.text': '"{text}"',
  'sought.pattern': 'tekst die past bij de reguliere expressie `{pattern}`',
  'sought.named': '{what} (tekst die past bij de reguliere expressie `{pattern}`)',
  'output.any-case': '{fault} Hoofdletters en kleine letters tellen als gelijk.',
  'output.any-order': '{fault} De volgorde van de regels maakt niet uit.',
  'output.line-missing': 'De regel "{line}" ontbreekt.',
  'output.line-extra': 'Regel {number}, "{given}", hoort er niet te staan.',
  'output.line-differs': 'Regel {number} is "{given}", maar moet "{line}" zijn.',
  'output.line-replaced':
    'De regel "{line}" ontbreekt, en regel {number}, "{given}", hoort er niet te staan.',
  'output.line-count': 'De regel "{line}" staat er {count} keer in plaats van {wanted} keer.',
  'output.differs': 'De tekst wijkt af.',
};
