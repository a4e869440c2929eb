export const marking = {
  'marking.items': 'Met de hand beoordeeld',
  'marking.adjustments': 'Aanpassingen van de score',
  'marking.comments': 'Opmerkingen bij je werk',
  'marking.late-open': 'De aftrek voor te laat indienen moet nog berekend worden.',
} as const;
