// Deno's entry script. It runs a worker, and none of the student's code. So its own thread is
// always free to measure the process, and to end it when memory is full or the grader is gone.
import type { Form, Note, Opening } from './wire.ts';

declare const Deno: {
  readonly args: readonly string[];
  readonly stdin: {
    read(into: Uint8Array): Promise<number | null>;
    readSync(into: Uint8Array): number | null;
  };
  readonly stdout: { writeSync(bytes: Uint8Array): number };
  cpuUsage(): { user: number; system: number };
  memoryUsage(): { rss: number };
  exit(code: number): never;
};

type Bytes = Uint8Array<ArrayBuffer>;

const sampleMilliseconds = 25;
const encoder = new TextEncoder();
const decoder = new TextDecoder();
let unread = new Uint8Array();

function fail(error: unknown): never {
  try {
    console.error(String(error));
  } finally {
    Deno.exit(1);
  }
}

/** The input ends however the grader does. */
async function read(into: Uint8Array): Promise<number> {
  return (await Deno.stdin.read(into)) ?? Deno.exit(0);
}

function readBytes(size: number): Bytes {
  const bytes = new Uint8Array(size);
  let at = Math.min(size, unread.length);
  bytes.set(unread.subarray(0, at));
  unread = unread.subarray(at);
  while (at < size) at += Deno.stdin.readSync(bytes.subarray(at)) ?? Deno.exit(0);
  return bytes;
}

async function readLine(): Promise<string> {
  let line = '';
  for (;;) {
    const end = unread.indexOf(10) + 1;
    line += decoder.decode(unread.subarray(0, end || undefined), { stream: true });
    unread = end ? unread.subarray(end) : new Uint8Array(2 ** 16);
    if (end) return line;
    unread = unread.subarray(0, await read(unread));
  }
}

function tell(note: Note): void {
  const line = JSON.stringify(note, (_key, value: unknown) =>
    value instanceof Uint8Array ? { $base64: Buffer.from(value).toString('base64') } : value,
  );
  const bytes = encoder.encode(`${line}\n`);
  for (let at = 0; at < bytes.length;) at += Deno.stdout.writeSync(bytes.subarray(at));
}

function sample(mostMemory: number): void {
  const { user, system } = Deno.cpuUsage();
  const { rss } = Deno.memoryUsage();
  if (rss > mostMemory) fail('out of memory');
  tell({ cpuSeconds: (user + system) / 1e6, memoryBytes: rss });
}

const unpack: Readonly<Record<Form, (bytes: Bytes) => unknown>> = {
  bytes: (bytes) => bytes,
  script: (bytes) => URL.createObjectURL(new Blob([bytes], { type: 'text/javascript' })),
  wasm: (bytes) => new WebAssembly.Module(bytes),
};

async function start(): Promise<Worker> {
  const { parts, first, memoryBytes } = JSON.parse(await readLine()) as Opening;
  const values = parts.map(({ form, size }) => unpack[form](readBytes(size)));
  const worker = new Worker(values[0] as string, { type: 'module' });
  worker.onerror = ({ message }) => fail(message);
  worker.onmessage = ({ data: message }: MessageEvent<unknown>) => {
    // A signal may start or stop the worker's clock.
    if (typeof message !== 'string') sample(memoryBytes);
    tell({ message });
  };
  setInterval(() => sample(memoryBytes), sampleMilliseconds);
  worker.postMessage(
    JSON.parse(JSON.stringify(first), (_key, value: { $part?: number } | null) =>
      value?.$part === undefined ? value : values[value.$part],
    ),
    values.flatMap((each) => (each instanceof Uint8Array ? [each.buffer as ArrayBuffer] : [])),
  );
  return worker;
}

async function serve(): Promise<void> {
  // Such as a broken pipe. Deno's own way to end would wait for the worker.
  addEventListener('error', ({ error }) => fail(error));
  const worker = await start();
  for (;;) worker.postMessage(await readLine());
}

if (Deno.args[0] === 'modules')
  console.log(process.getBuiltinModule('module').builtinModules.join());
else serve().catch(fail);
