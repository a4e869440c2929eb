import { dockerAdvice, isolationAdvice } from '../../sandbox/advice.ts';
import type { SandboxName } from '../../sandbox/types.ts';
import { printable } from '../../text/printable.ts';
import type { Health, SandboxHealth } from './examine.ts';

const promises: Record<SandboxName, string> = {
  bubblewrap: 'no network, and no view of your files or processes',
  user: 'hides the answers, but does not stop the network',
  deno: 'no network, files or processes; has its own Python, without packages',
  none: 'no isolation; for code that you trust',
};
const labelWidth = 12;

/** Whether a class can be graded here, in every language. */
export function isReady(health: Health): boolean {
  const best = bestOf(health);
  return (
    (best?.name === 'deno' || health.interpreters.every((each) => 'version' in each)) &&
    best?.problems.length === 0 &&
    best.name !== 'none'
  );
}

export function describeHealth(health: Health): string {
  const { interpreters, compilers, sandboxes } = health;
  const lines = [
    'Interpreters',
    ...interpreters.map((each) =>
      'version' in each
        ? row(true, each.name, [`${each.version}, ${each.executable}`])
        : row(false, each.name, [each.problem]),
    ),
    '',
    'Compilers, needed only where an exercise takes their language',
    ...compilers.map(({ name, works, text }) => row(works, name, [text])),
    '',
    'Sandboxes',
    ...sandboxes.map(({ name, problems, caveats }) =>
      problems.length > 0
        ? row(false, name, problems)
        : row(true, name, [promises[name], ...caveats]),
    ),
    '',
    ...verdict(health),
  ];
  return printable(`${lines.join('\n')}\n`);
}

function bestOf({ sandboxes }: Health): SandboxHealth | undefined {
  return sandboxes.find(({ opens }) => opens);
}

function row(works: boolean, label: string, details: readonly string[]): string {
  const text = details.join('\n').replaceAll('\n', `\n${' '.repeat(labelWidth + 4)}`);
  return `  ${works ? '✓' : '✗'} ${label.padEnd(labelWidth)}${text}`;
}

function verdict(health: Health): string[] {
  const best = bestOf(health);
  const missing = health.interpreters.filter((each) => 'problem' in each);
  if (best?.name === 'deno' && best.problems.length === 0) {
    return [
      'redink grade will use the deno sandbox.',
      'redink check uses your own interpreters, without isolation, unless you add --sandbox deno.',
      ...missing.map(({ name }) => `For ${name} submissions it needs that flag here.`),
      dockerAdvice(),
    ];
  }
  const lines = missing.map(({ name }) => `${name} submissions cannot be run.`);
  if (!best || best.problems.length > 0) {
    return [...lines, 'The best sandbox here does not run every interpreter.', isolationAdvice()];
  }
  if (best.name === 'none') {
    return [
      ...lines,
      'redink check works, without isolation. redink grade needs a sandbox, or --sandbox none.',
      isolationAdvice(),
    ];
  }
  return [...lines, `redink check and redink grade will use the ${best.name} sandbox.`];
}
