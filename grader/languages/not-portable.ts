import { InputError, type Location } from '../model/errors.ts';
import type { Message } from '../model/message.ts';
import type { Step } from '../model/step.ts';

/** A step of the exercise cannot grade the language that a submission is in. */
export class NotPortable extends InputError {
  constructor(
    problem: string,
    location: Location | undefined,
    readonly languages: readonly string[],
  ) {
    super(problem, location);
  }

  /** The instructor reads the problem. A student is told only of the languages. */
  asNote(): Message {
    return {
      id: 'note.not-portable',
      values: {
        problem: this.message,
        languages: this.languages.join(' or '),
        languagesFrom: this.languages,
      },
    };
  }
}

export function notPortable(
  { source, location }: Step,
  why: string,
  languages: readonly string[],
): NotPortable {
  const step = source.split('\n')[0] ?? '';
  return new NotPortable(
    `the step \`${step}\` cannot grade ${languages.join(' or ')}: ${why}.`,
    location,
    languages,
  );
}
