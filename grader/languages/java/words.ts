// What an exercise calls things in Java. What it does not say under `java`, it has said for JavaScript.
import type { Exercise } from '../../model/exercise.ts';
import { camelCase } from '../../transcript/locale.ts';
import { javaScriptErrors } from '../../transcript/native-errors.ts';

type Words = Pick<Exercise, 'java' | 'javascript'>;

export function javaNames({ java, javascript }: Words): Record<string, string> {
  const shared = Object.entries(javascript.names).filter(([, name]) => !javaScriptErrors.has(name));
  return { ...Object.fromEntries(shared), ...java?.names };
}

export function javaOperators({ java, javascript }: Words): Record<string, string> {
  return { ...javascript.operators, ...java?.operators };
}

export function inJava(name: string, exercise: Words): string {
  const names = javaNames(exercise);
  return (Object.hasOwn(names, name) && names[name]) || camelCase(name);
}
