// What the failing cases share. A trait completes "… only where".

export const traits = {
  'shared.trait': 'Of the cases that were tried, it fails only where {trait}.',
  'shared.or-empty': '{trait}, or {whole} is empty',
  'trait.empty': '{whole} is empty',
  'trait.single': '{whole} has length 1',
  'trait.present': '{other} is in {whole}',
  'trait.absent': '{other} is not in {whole}',
  'trait.above': '{other} is larger than all in {whole}',
  'trait.below': '{other} is smaller than all in {whole}',
  'trait.repeats': '{whole} holds something twice',
  'trait.all-negative': 'all numbers in {whole} are negative',
  'trait.negative': '{whole} holds a negative number',
  'trait.zero': '{whole} holds a 0',
  'trait.even': 'the length of {whole} is even',
  'trait.odd': 'the length of {whole} is odd',
  'other.number': 'the number',
  'other.value': 'the other value',
  'whole.list': 'the list',
  'whole.tuple': 'the tuple',
  'whole.set': 'the set',
  'whole.text': 'the text',
} as const;
