import { codeMistakes } from './code-mistakes.ts';
import { crashes } from './crashes.ts';
import { events } from './events.ts';
import { failure } from './failure.ts';
import { grade } from './grade.ts';
import { guide } from './guide.ts';
import { handIn } from './hand-in.ts';
import { loading } from './loading.ts';
import { marking } from './marking.ts';
import { notes } from './notes.ts';
import { output } from './output.ts';
import { page } from './page.ts';
import { pageNews } from './page-news.ts';
import { picture } from './picture.ts';
import { repairs } from './repairs.ts';
import { rules } from './rules.ts';
import { runs } from './runs.ts';
import { summary } from './summary.ts';
import { textMistakes } from './text-mistakes.ts';
import { traits } from './traits.ts';
import { watched } from './watched.ts';

export const dutch = {
  ...codeMistakes,
  ...crashes,
  ...events,
  ...failure,
  ...grade,
  ...guide,
  ...handIn,
  ...loading,
  ...marking,
  ...notes,
  ...output,
  ...page,
  ...pageNews,
  ...picture,
  ...repairs,
  ...rules,
  ...runs,
  ...summary,
  ...textMistakes,
  ...traits,
  ...watched,
};
