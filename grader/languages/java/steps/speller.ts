import type { Exercise } from '../../../model/exercise.ts';
import { commandFor } from '../../../runner/protocol.ts';
import type { Speller } from '../../family.ts';
import { notPortable } from '../../not-portable.ts';
import { carrier } from '../../portable/carrier.ts';
import { javaString } from '../values.ts';
import { inJava, javaNames, javaOperators } from '../words.ts';
import { Classes } from './classes.ts';
import { sessionOf } from './session.ts';
import { wireFileStep, wireStep } from './wire-step.ts';

export function javaSpeller(exercise: Exercise): Speller {
  const { module } = exercise;
  const names = javaNames(exercise);
  const vocabulary = {
    ...{ language: 'Java', section: 'java', module, ordersObjects: true },
    rename: (name: string) => inJava(name, exercise),
    claims: (name: string) => Object.hasOwn(names, name),
    operators: javaOperators(exercise),
  };
  const carry = carrier(vocabulary, ['Java'], (statements) => ({
    statements,
    code: wireStep(statements, module),
  }));

  return {
    prompt: 'jshell> ',

    commands(steps) {
      const carried = carry(steps);
      return steps.map((step, index) => {
        const code = step.file ? wireFileStep(step.file) : carried[index]?.code;
        if (code === undefined)
          throw notPortable(step, 'only a transcript in Python carries over', ['Java']);
        return commandFor(code, step);
      });
    },

    shown(steps, _source, signatures = []) {
      const statements = carry(steps).map((each) => each?.statements ?? []);
      const session = sessionOf(statements, new Classes(signatures), module);
      return steps.map(({ file, source }, index) =>
        file
          ? `System.out.print(Files.readString(Path.of(${javaString(file)})))`
          : session[index] || source,
      );
    },
  };
}
