// The feedback that `grade` writes for one student of a class.

export const grade = {
  'grade.for': 'Feedback for {name}',
  'grade.footer': 'Graded by redink.',
  'grade.from-instructor': 'From your instructor',
  'grade.comment': "The instructor's comment: {comment}",
  'grade.missing': 'Nothing was handed in.',
  'grade.none-yet': 'No score yet.',
  'grade.passed': '{passed} of {count, plural, one {# check} other {# checks}} passed.',
  'grade.set': 'Your instructor set this score.',
  'grade.set-note': 'The instructor set the score.',
  'grade.in-review': 'A person has yet to review this.',
  'grade.sum': 'The checks add up to {score}/{maxScore}.',
  'grade.not-final': 'This score is not final yet.',
  'grade.no-verdict': 'no verdict.',
  'grade.draft': 'In Moodle this work is "{status}", so a person decides if it counts.',
  'grade.team':
    "This is only what the automatic checks gave the team's work. Your own grade is in Moodle.",
  'late.late': 'late',
  'late.by': '{time} late',
  'late.days': '{count, plural, one {# day} other {# days}}',
  'late.hours': '{count, plural, one {# hour} other {# hours}}',
  'late.minutes': '{count, plural, one {# minute} other {# minutes}}',
  'late.handed-in': 'Handed in {late}.',
  'late.costs': 'Handed in {late}, which costs {points}.',
  'late.penalty': 'The late penalty is {penalty}.',
  'late.unknown':
    'The work is late, but the download does not say how late, so no penalty is taken yet.',
  'note.about': '{title}: {note}',
  'note.joined': '{first} {next}',
} as const;
