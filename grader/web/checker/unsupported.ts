// A submission that needs what a browser lacks is neither passed nor failed.
import { say, type Message } from '../../model/message.ts';
import type { Report } from '../../model/results.ts';
import type { Lacking } from '../../runner/lacking.ts';

export function whyNotHere({ lack: { what, name } }: Lacking): Message {
  return what === 'package'
    ? say('note.page-lacks-module', { name })
    : say('note.page-lacks', { what: say('page.lack', { what, name }) });
}

/** `ungraded` lists every check. */
export function notCheckedHere(ungraded: Report): Report {
  const unsupported = ungraded.checks.map(
    ({ id, title, maxScore, extra }) =>
      ({
        id,
        title,
        points: extra ?? maxScore,
        ...(extra !== undefined && { extra: true }),
        reason: 'unsupported',
      }) as const,
  );
  return {
    ...ungraded,
    score: 0,
    maxScore: 0,
    checks: [],
    unchecked: [...unsupported, ...ungraded.unchecked],
  };
}
