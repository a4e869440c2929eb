import { codeMistakes } from './code-mistakes.ts';
import { events } from './events.ts';
import { loading } from './loading.ts';
import { notes } from './notes.ts';
import { output } from './output.ts';
import { rules } from './rules.ts';
import { runs } from './runs.ts';
import { textMistakes } from './text-mistakes.ts';
import { traits } from './traits.ts';

export const dutch = {
  ...codeMistakes,
  ...events,
  ...loading,
  ...notes,
  ...output,
  ...rules,
  ...runs,
  ...textMistakes,
  ...traits,
};
