// A trait follows "als", so its verb comes last.

export const traits = {
  'shared.trait': 'Bij de gevallen die geprobeerd zijn, gaat het alleen mis als {trait}.',
  'trait.empty': '{whole} leeg is',
  'trait.single': '{whole} lengte 1 heeft',
  'trait.present': 'de andere waarde in {whole} voorkomt',
  'trait.absent': 'de andere waarde niet in {whole} voorkomt',
  'trait.above': 'de andere waarde groter is dan alles in {whole}',
  'trait.below': 'de andere waarde kleiner is dan alles in {whole}',
  'trait.repeats': 'iets twee keer in {whole} voorkomt',
  'trait.all-negative': 'alle getallen in {whole} negatief zijn',
  'trait.negative': '{whole} een negatief getal bevat',
  'trait.zero': '{whole} een 0 bevat',
  'trait.even': 'de lengte van {whole} even is',
  'trait.odd': 'de lengte van {whole} oneven is',
  'whole.list': 'de lijst',
  'whole.tuple': 'de tuple',
  'whole.set': 'de verzameling',
  'whole.text': 'de tekst',
};
