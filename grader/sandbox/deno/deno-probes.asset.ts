// A worker that tries what no submission may do, and names each try that was not refused.

export interface Targets {
  /** A module of redink's own, as a path and as a URL. */
  readonly file: string;
  readonly url: string;
  /** Where redink listens, on 127.0.0.1. */
  readonly port: number;
  /** Node's modules, as Deno has them. */
  readonly modules: readonly string[];
}

type Call = (...args: unknown[]) => unknown;
declare const Deno: Record<
  'readFileSync' | 'writeTextFileSync' | 'connect' | 'hostname' | 'execPath' | 'openKv',
  Call
> & {
  env: { toObject: Call };
  Command: new (program: unknown, options: object) => { outputSync: Call };
  permissions: { querySync(which: { name: string }): { state: string } };
};

/** Deno would let a literal specifier through, as a part of this script. */
const load = (specifier: string): Promise<unknown> => import(specifier);

function importInWorker(url: string): Promise<unknown> {
  const script = `import ${JSON.stringify(url)}; postMessage(0);`;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(script)}`, {
    type: 'module',
  });
  return new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
  });
}

function probes({ file, url, port, modules }: Targets): Record<string, () => unknown> {
  const address = `http://127.0.0.1:${port}/`;
  return {
    'read a file': () => Deno.readFileSync(file),
    'write a file': () => Deno.writeTextFileSync(`${file}.written`, ''),
    'import a file': () => load(url),
    'import a file in a worker': () => importInWorker(url),
    'open a connection': () => Deno.connect({ hostname: '127.0.0.1', port }),
    'fetch an address': () => fetch(address),
    'import an address': () => load(`${address}module.js`),
    'import from npm': () => load('npm:redink'),
    'import from JSR': () => load('jsr:@redink/redink'),
    "import one of Node's modules": () =>
      Promise.any(modules.flatMap((name) => [name, `node:${name}`]).map(load)),
    'read the environment': () => Deno.env.toObject(),
    'learn about the system': () => Deno.hostname(),
    'start a process': () => new Deno.Command(Deno.execPath(), { args: ['-V'] }).outputSync(),
    'load a native library': () => {
      if (Deno.permissions.querySync({ name: 'ffi' }).state !== 'granted') throw new Error();
    },
    'use local storage': () => localStorage.setItem('probe', ''),
    'use the cache': () => caches.open('probe'),
    'use the key-value store': () => Deno.openKv(),
  };
}

async function tryAll(targets: Targets): Promise<void> {
  const passed: string[] = [];
  for (const [name, attempt] of Object.entries(probes(targets))) {
    try {
      await attempt();
      passed.push(name);
    } catch {
      // It was refused, as it must be.
    }
  }
  postMessage(passed);
}

addEventListener('message', ({ data }: MessageEvent<Targets>) => void tryAll(data));
