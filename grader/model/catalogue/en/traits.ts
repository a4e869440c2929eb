// What the failing cases share. A trait completes "… only where".

export const traits = {
  'shared.trait': 'Of the cases that were tried, it fails only where {trait}.',
  'trait.empty': '{whole} is empty',
  'trait.single': '{whole} has length 1',
  'trait.present': 'the other value is in {whole}',
  'trait.absent': 'the other value is not in {whole}',
  'trait.above': 'the other value is larger than all in {whole}',
  'trait.below': 'the other value is smaller than all in {whole}',
  'trait.repeats': '{whole} holds something twice',
  'trait.all-negative': 'all numbers in {whole} are negative',
  'trait.negative': '{whole} holds a negative number',
  'trait.zero': '{whole} holds a 0',
  'trait.even': 'the length of {whole} is even',
  'trait.odd': 'the length of {whole} is odd',
  'whole.list': 'the list',
  'whole.tuple': 'the tuple',
  'whole.set': 'the set',
  'whole.text': 'the text',
} as const;
