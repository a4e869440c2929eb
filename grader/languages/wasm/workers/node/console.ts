import { format, inspect, type InspectOptions } from 'node-inspect-extracted';
import { ours } from '../../../javascript/harness/built-ins.ts';
import { lack } from '../link.ts';
import { standInFor } from './lacking.ts';
import { drawTable } from './table.ts';

type Log = (...args: unknown[]) => void;

export type Streams = Readonly<Record<'stdout' | 'stderr', { write(text: string): unknown }>>;

/** As in Node, it writes through the streams, whose `write` a test may replace. */
export function createConsole({ stdout, stderr }: Streams): object {
  let indent = '';
  const counts = new Map<string, number>();
  const logTo =
    (write: (text: string) => void): Log =>
    (...args) => {
      const text = format(...args);
      write(ours(() => `${indent}${text.replaceAll('\n', `\n${indent}`)}\n`));
    };
  const log = logTo((text) => void stdout.write(text));
  const warn = logTo((text) => void stderr.write(text));
  const group: Log = (...args) => {
    if (args.length > 0) log(...args);
    indent += '  ';
  };
  return standInFor('console', {
    ...{ log, info: log, debug: log, warn, error: warn, trace: warn },
    ...{ group, groupCollapsed: group, groupEnd: () => void (indent = indent.slice(2)) },
    clear: () => undefined,
    table(data: unknown, only?: readonly string[]) {
      if (typeof data !== 'object' || data === null) return log(data);
      const isCollection = Symbol.iterator in data && !Array.isArray(data);
      log(isCollection ? lack('use', 'console.table') : drawTable(data, only));
    },
    dir: (value: unknown, options?: InspectOptions) =>
      log(inspect(value, { customInspect: false, ...options })),
    assert: (holds: unknown, ...args: unknown[]) =>
      void (holds || warn('Assertion failed', ...args)),
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
  });
}
