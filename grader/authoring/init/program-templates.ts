// The exercise that `init` writes for a language that has whole programs only.
import type { ProgramSample } from '../../languages/family.ts';
import { fileNameIn } from '../../languages/registry.ts';
import type { Language } from '../../model/results.ts';
import { purposes, type Template } from './template.ts';

const statement = `# Staircase

Write a program that reads a height, and prints a staircase of \`#\` signs that rises to the right.
For the height 3:

\`\`\`
  #
 ##
###
\`\`\`
`;

export function programTemplates(language: Language, sample: ProgramSample): Template[] {
  const reference = fileNameIn(language, 'solution');
  const settings = `format: 1
title: Staircase
reference: ${reference}
languages: [${language}]

checks:
  # Written runs. Prompts do not count.
  - id: examples
    title: The examples
    kind: program
    runs:
      - input: '1'
        output: '#'
      - input: '2'
        output: " #\\n##"
    points: 2

  # Generated input. The reference says what each run must print.
  - id: any-height
    title: Draws a staircase of any height
    kind: program
    runs:
      - input: '{height}'
        given:
          height: { type: integer, min: 1, max: 12 }
    points: 3
`;
  return [
    { path: 'exercise.yaml', purpose: purposes.settings, text: settings },
    { path: 'README.md', purpose: purposes.statement, text: statement },
    { path: reference, purpose: purposes.reference, text: sample.program },
    { path: `starter/${reference}`, purpose: purposes.starter, text: sample.starter },
  ];
}
