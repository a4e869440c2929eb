// A trait follows "als", so its verb comes last.

export const traits = {
  'shared.trait': 'Bij de gevallen die geprobeerd zijn, gaat het alleen mis als {trait}.',
  'shared.or-empty': '{trait}, of als {whole} leeg is',
  'trait.empty': '{whole} leeg is',
  'trait.single': '{whole} lengte 1 heeft',
  'trait.present': '{other} in {whole} voorkomt',
  'trait.absent': '{other} niet in {whole} voorkomt',
  'trait.above': '{other} groter is dan alles in {whole}',
  'trait.below': '{other} kleiner is dan alles in {whole}',
  'trait.repeats': 'iets twee keer in {whole} voorkomt',
  'trait.all-negative': 'alle getallen in {whole} negatief zijn',
  'trait.negative': '{whole} een negatief getal bevat',
  'trait.zero': '{whole} een 0 bevat',
  'trait.even': 'de lengte van {whole} even is',
  'trait.odd': 'de lengte van {whole} oneven is',
  'other.number': 'het getal',
  'other.value': 'de andere waarde',
  'whole.list': 'de lijst',
  'whole.tuple': 'de tuple',
  'whole.set': 'de verzameling',
  'whole.text': 'de tekst',
};
