// A web worker in a Deno process of its own, as the grader sees it.
import { megabyte } from '../../model/limits.ts';
import type { Mode } from '../mode.ts';
import type { Confined, Usage } from '../types.ts';
import type { Form, Note, Opening } from './wire.ts';

/** Bytes in a worker's first message. They go through the pipe, since Deno may read no file. */
export class Part {
  constructor(
    readonly form: Form,
    readonly bytes: Uint8Array,
  ) {}
}

export interface WorkerSpec {
  /** An ES module of ours that imports nothing. */
  readonly script: Uint8Array;
  readonly first: object;
  readonly memoryBytes: number;
  readonly engineFlags: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly onMessage: (message: unknown) => void;
}

type Measured = Omit<Confined, 'usage'> & { usage(): Usage };

/** None of these asks for a permission. Through them lie Deno's storage, and the host's streams. */
export const sealedGlobals = [
  ...['Deno', 'process', 'Worker', 'caches', 'Cache', 'CacheStorage', 'localStorage'],
  ...['navigator', 'WorkerNavigator', 'BroadcastChannel', 'close'],
];

/** What Deno and Pyodide take before any code has run. */
const ownMemory = 256 * megabyte;
const longestLine = 256 * megabyte;
/** A process that had less processor time than this in a second is waiting. */
const leastBusy = 0.03;

export function sealed(script: string): Uint8Array {
  const seal = `for (const name of ${JSON.stringify(sealedGlobals)}) delete globalThis[name];`;
  return Buffer.from(seal + script);
}

/** Each line that is sent to it is a message for the worker. */
export async function startWorker(mode: Pick<Mode, 'start'>, spec: WorkerSpec): Promise<Measured> {
  const parts = [new Part('script', spec.script)];
  const first: unknown = JSON.parse(
    JSON.stringify(spec.first, (_key, value: unknown) =>
      value instanceof Part ? { $part: parts.push(value) - 1 } : value,
    ),
  );
  const opening: Opening = {
    parts: parts.map(({ form, bytes }) => ({ form, size: bytes.length })),
    first,
    memoryBytes: spec.memoryBytes + ownMemory,
  };
  let usage: Usage = { cpuSeconds: 0, memoryBytes: 0, busy: true };
  let since = { at: performance.now(), cpuSeconds: 0 };

  function take(note: Note): void {
    if ('message' in note) return spec.onMessage(note.message);
    const seconds = (performance.now() - since.at) / 1000;
    const isWorking = note.cpuSeconds - since.cpuSeconds > leastBusy * seconds;
    usage = { ...note, busy: isWorking || (usage.busy && seconds < 1) };
    if (seconds >= 1) since = { at: performance.now(), cpuSeconds: note.cpuSeconds };
  }

  const confined = await mode.start({
    ...{ command: '', args: spec.engineFlags, env: spec.env ?? {}, readable: [] },
    channel: 'stdio',
    limits: { memoryBytes: spec.memoryBytes, processes: 1, diskBytes: 0, cpuSeconds: Infinity },
    onData: noteReader(take, () => void confined.stop()),
  });
  confined.send(`${JSON.stringify(opening)}\n`);
  for (const { bytes } of parts) confined.send(bytes);
  return { ...confined, usage: () => usage };
}

function noteReader(take: (note: Note) => void, spoil: () => void): (chunk: Uint8Array) => void {
  const decoder = new TextDecoder();
  let unfinished = '';
  return (chunk) => {
    try {
      const lines = decoder.decode(chunk, { stream: true }).split('\n');
      lines[0] = unfinished + (lines[0] ?? '');
      unfinished = lines.pop() ?? '';
      if (unfinished.length > longestLine) throw new RangeError('The line is too long.');
      for (const line of lines) take(JSON.parse(line, withBytes) as Note);
    } catch {
      // Python can reach the function that posts a message, and give it anything.
      unfinished = '';
      spoil();
    }
  };
}

function withBytes(_key: string, value: { $base64?: string } | null): unknown {
  return value?.$base64 === undefined ? value : Buffer.from(value.$base64, 'base64');
}
