import { headerOf } from '../../languages/comments.ts';
import { namesOfEntry } from '../../languages/registry.ts';
import { placeIn, sizeOfCode, textOf } from '../../languages/sources.ts';
import type { FilesCheck, Finding, Handed } from '../../model/check.ts';
import { formatBytes } from '../../model/limits.ts';
import { asMessage, say, type Message } from '../../model/message.ts';
import { withoutFinalBreak } from '../../model/step.ts';
import { matchesGlob } from '../../text/glob.ts';
import { nameOf } from '../../text/paths.ts';
import type { Context } from '../context.ts';
import { placeOf } from '../load-failure.ts';
import { asFailure, authorsWork, outcomeOf, type Outcome } from '../outcome.ts';
import { refuseUnloaded } from '../steps/try-cases.ts';
import { constructFindings } from './constructs.ts';

/** Each rule gives its findings; one with none is kept. */
export async function runFiles(check: FilesCheck, context: Context): Promise<Outcome> {
  const { program, source, family } = context;
  const { entry, language } = program;
  const header = family.header ? family.header(source) : headerOf(source);
  const main = program.files.find(({ path }) => path === entry) ?? {
    path: entry,
    bytes: new Uint8Array(),
  };
  const { judge } = check;
  if (judge) {
    const files = program.files.map((file) => ({
      name: file.path,
      get text() {
        return textOf(file);
      },
    }));
    const handed: Handed = { language, entry: { name: entry, text: source }, header, files };
    return outcomeOf(
      authorsWork(check, () => judge(handed)),
      check,
    );
  }

  const rules: Finding[][] = [];
  const rule = (
    kept: boolean,
    message: Message,
    rest: Finding = { location: { file: entry } },
  ): void => void rules.push(kept ? [] : [{ ...asMessage(message), ...rest }]);
  if (check.name !== undefined) {
    rule(
      namesOfEntry(entry).some((path) => matchesGlob(check.name ?? '', path)),
      say('rule.name', { name: nameOf(entry), pattern: check.name }),
    );
  }
  for (const pattern of check.required ?? []) {
    const found = program.files.some(
      ({ path, bytes }) =>
        (path === entry ? namesOfEntry(path) : [path]).some((name) => matchesGlob(pattern, name)) &&
        bytes.length > 0,
    );
    rule(found, say('rule.required', { pattern }), {
      reason: 'missing',
    });
  }
  for (const [what, pattern] of Object.entries(check.header ?? {})) {
    rule(new RegExp(pattern, 'imu').test(header), say('rule.header', { entry, what }), {
      location: placeIn(main, 1),
    });
  }
  if (check.size !== undefined) {
    const size = sizeOfCode(main);
    rule(
      size <= check.size,
      say('rule.size', { entry, size: formatBytes(size), limit: formatBytes(check.size) }),
    );
  }
  if (check.quiet) rules.push(await noiseOnLoading(context));
  rules.push(...(await constructFindings(check, context)));

  const passed = rules.filter((findings) => findings.length === 0).length;
  return {
    status: passed === rules.length ? 'passed' : 'failed',
    examples: { passed, failed: rules.length - passed },
    failures: rules.flat().map(asFailure),
    credit: passed / rules.length,
  };
}

async function noiseOnLoading(context: Context): Promise<Finding[]> {
  const { loaded } = await context.runner.runSteps([]);
  refuseUnloaded(loaded, context);
  const { error, interrupted, output } = { ...loaded, ...loaded.cellErrors?.[0] };
  if (!error && !interrupted && output === '') return [];
  const event =
    interrupted ??
    (error ? say('event.raises', { error: error.text.trim() }) : say('event.prints'));
  const { program, family } = context;
  const message = say('rule.quiet', { entry: program.entry, event, guard: family.idiom.mainGuard });
  return [{ ...asMessage(message), actual: withoutFinalBreak(output), ...placeOf(error) }];
}
