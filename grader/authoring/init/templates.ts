// The exercise that `init` writes. It passes `verify` as it is.
import { familyOf } from '../../languages/families.ts';
import { allLanguages, fileNameIn } from '../../languages/registry.ts';
import { programTemplates } from './program-templates.ts';
import type { Language } from '../../model/results.ts';
import { portable } from '../../model/step.ts';
import { purposes, type Template } from './template.ts';

const fence = '```';
const message = 'height must be at least 1';

export function templates(language: Language): Template[] {
  const family = familyOf(language);
  const sample = family.sample(language);
  if ('program' in sample) return programTemplates(language, sample);
  const { error, tag, starter } = sample;
  const languages = allLanguages.filter((each) => familyOf(each) === family).join(', ');
  const draw = (height: number): string => sample.printing(`staircase(${height})`);
  const refusal = sample.raising('staircase(0)', message);
  const reference = fileNameIn(language, sample.stem ?? 'solution');
  const stepsNote =
    family.dialect === portable
      ? ''
      : `\n  # A step is written as Python. Students see it as ${family.name}.`;
  const settings = `format: 1
title: Staircase
reference: ${reference}
languages: [${languages}]

checks:
  # Written examples. "redink record" fills in their output.
  - id: examples
    title: The examples
    kind: transcript
    file: examples.txt
    points: 2

  # Generated cases. The reference says what each must give.${stepsNote}
  - id: any-height
    title: Draws a staircase of any height
    kind: property
    step: print(staircase(height))
    given:
      height: { type: integer, min: -2, max: 12 }
    raises: ${error}
    points: 3
`;
  const statement = `# Staircase

Write a function \`staircase(height)\` that returns a staircase of \`#\` signs, rising to the right,
as one string without a final line break. A height below 1 is refused with a \`${error}\`.

${fence}${tag}
${draw(3)}
  #
 ##
###
${refusal}
${fence}
`;
  const examples = `${draw(1)}\n#\n${draw(4)}\n   #\n  ##\n ###\n####\n${refusal}\n`;
  return [
    { path: 'exercise.yaml', purpose: purposes.settings, text: settings },
    { path: 'README.md', purpose: purposes.statement, text: statement },
    {
      path: reference,
      purpose: purposes.reference,
      text: sample.solution(message),
    },
    { path: 'examples.txt', purpose: 'a transcript of examples', text: examples },
    { path: `starter/${reference}`, purpose: purposes.starter, text: starter },
  ];
}
