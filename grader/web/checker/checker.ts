// Grades in a worker of its own, so that the page stays usable whatever is being parsed or compared.
import { examinerOf } from '../../checks/assignment/assignment-examiner.ts';
import { Examiner, type Examining } from '../../checks/examiner.ts';
import { preparer } from '../../checks/prepare.ts';
import { readPacked, thawExercise } from '../../exercise/packed.ts';
import { familyOf } from '../../languages/families.ts';
import { fileNameIn } from '../../languages/registry.ts';
import { download } from '../../languages/wasm/download.ts';
import { browser } from '../../languages/wasm/platform.ts';
import { messageOf } from '../../model/errors.ts';
import type { Exercise } from '../../model/exercise.ts';
import type { Language, Report } from '../../model/results.ts';
import type { Submission } from '../../model/submission.ts';
import { forStudent } from '../../reports/for-student.ts';
import { adviceIn } from '../../reports/repairs.ts';
import { Lacking } from '../../runner/lacking.ts';
import { exerciseFile, type SiteData } from '../site-data.ts';
import { focusedOn } from './focus.ts';
import type { News, Order } from './messages.ts';
import { notCheckedHere, whyNotHere } from './unsupported.ts';

interface Checker {
  prepare(language: Language): Promise<void>;
  check(submission: Submission, focus: readonly string[]): Promise<Report>;
  repair: Examining['repair'];
}

const tell: (news: News) => void = postMessage.bind(globalThis);

async function open(site: SiteData): Promise<Checker> {
  const packed = readPacked(JSON.parse(await (await download(exerciseFile)).text()));
  const exercise = await thawExercise(packed);
  const platform = browser(site.runtime, (progress) => tell({ kind: 'progress', progress }));
  const examiner = examinerOf(exercise, { seed: packed.seed }, (each, options) =>
    withinPage(new Examiner(each, platform, options), each),
  );

  return {
    async prepare(language) {
      const family = familyOf(language);
      // An empty program loads all that a real one will need.
      const entry = fileNameIn(language, 'empty');
      const program = { language, entry, files: [{ path: entry, bytes: new Uint8Array() }] };
      const parts = [preparer(exercise, platform)(program), family.speller(exercise)];
      // The check will say what the page lacks.
      await Promise.all(parts).catch((error: unknown) => {
        if (!(error instanceof Lacking)) throw error;
      });
    },
    check: (submission, focus) =>
      examiner.check(exercise.problems ? submission : focusedOn(submission, focus)),
    repair: (...given) => examiner.repair(...given),
  };
}

/** What one problem lacks keeps no other from being checked. */
function withinPage(examiner: Examiner, { hints }: Exercise): Examining {
  return {
    ungraded: (...given) => examiner.ungraded(...given),
    close: () => examiner.close(),
    repair: (submission, report, signal) =>
      hints === 'none' ? Promise.resolve(report) : examiner.repair(submission, report, signal),
    check: (submission) =>
      examiner.check(submission).catch((error: unknown) => {
        if (!(error instanceof Lacking)) throw error;
        return notCheckedHere(examiner.ungraded(submission, 'needs-review', whyNotHere(error)));
      }),
  };
}

let checker: Promise<Checker>;

let search = { stop: new AbortController(), ended: Promise.resolve() };

/** The result is shown at once. The search for a repair follows, and gives way to the next check. */
async function check({ submission, focus }: Extract<Order, { kind: 'check' }>): Promise<void> {
  search.stop.abort();
  await search.ended;
  const opened = await checker;
  const report = await opened.check(submission, focus);
  tell({ kind: 'report', report: forStudent(report) });
  const stop = new AbortController();
  const ended = opened.repair(submission, report, stop.signal).then(
    (mended) => {
      if (adviceIn(mended).length > 0) tell({ kind: 'repair', report: forStudent(mended) });
    },
    () => undefined,
  );
  search = { stop, ended };
}

async function obey(order: Order): Promise<void> {
  if (order.kind === 'open') await (checker = open(order.site));
  else if (order.kind === 'check') await check(order);
  else await (await checker).prepare(order.language);
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  obey(data).catch((error: unknown) => tell({ kind: 'broke', message: messageOf(error) }));
});
