/** What a person gave and wrote in `redink review`. */
export const marking = {
  'marking.items': 'Marked by hand',
  'marking.adjustments': 'Changes to the score',
  'marking.comments': 'Comments on your work',
  'marking.late-open': 'The late penalty has yet to be worked out.',
} as const;
