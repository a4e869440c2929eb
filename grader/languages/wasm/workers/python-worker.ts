// The Python harness on Pyodide. The first worker starts an interpreter and hands back its memory;
// each later one starts from that, so that no submission meets what another left behind.
import type { loadPyodide, PyodideInterface } from 'pyodide';
import { crash, lack, leave, listen, post, receive } from './link.ts';
import type { PythonRuntime, Start } from './messages.ts';
import { measurePace } from './pace.ts';

/** From the build: the harness's modules, and redink_browser.py. */
declare const PYTHON_MODULES: string;

interface BrowserModule {
  benchmark(): void;
  connect(worker: object): (line: string) => void;
}

const benchmarkMilliseconds = 1.5;
const wasmPage = 2 ** 16;
const install = `
import builtins, json, sys
class Harness:
    codes = {name: compile(source, f"<{name}>", "exec") for name, source in json.loads(modules)}
    own_builtins = dict(vars(builtins))
    find_spec = lambda name, *_: type(sys.__spec__)(name, Harness) if name in Harness.codes else None
    create_module = lambda spec: None
    def exec_module(module):
        module.__builtins__ = Harness.own_builtins
        exec(Harness.codes[module.__name__], vars(module))
sys.meta_path.insert(0, Harness)
import redink_browser
`;

async function startPyodide(runtime: PythonRuntime): Promise<PyodideInterface> {
  const { wasm, library, snapshot } = runtime;
  // Pyodide asks for its two large files by address, but they are at hand already.
  globalThis.fetch = () => Promise.resolve(new Response(library));
  WebAssembly.instantiateStreaming = async (_response, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports).catch(crash),
  });
  const [loader, emscripten] = (await Promise.all([
    import(runtime.loader),
    import(runtime.emscripten),
  ])) as [{ loadPyodide: typeof loadPyodide }, { default: never }];
  const ignore = (): void => undefined;
  return loader.loadPyodide({
    indexURL: 'pyodide:/',
    createPyodideModule: emscripten.default,
    lockFileContents: runtime.lock,
    jsglobals: {},
    env: { PYTHONHASHSEED: '0', PYTHONUTF8: '1', TZ: 'UTC', TERM: 'dumb', PYTHONINSPECT: '' },
    stdout: ignore,
    stderr: ignore,
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
}

/** Python gets a MemoryError, where the browser would close the tab. */
function limitMemory(bytes: number): void {
  const { prototype } = WebAssembly.Memory;
  const grow = Reflect.get(prototype, 'grow');
  prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * wasmPage > bytes) throw new RangeError('out of memory');
    return grow.call(this, pages);
  };
}

async function serve(): Promise<void> {
  const { python, memoryBytes, inBrowser } = await receive<Start>();
  if (!python) throw new Error('The worker was given no interpreter.');
  const pyodide = await startPyodide(python);
  const name = `Python ${pyodide.runPython('__import__("sys").version.split()[0]')}`;
  if (!python.snapshot) {
    pyodide.runPython(`modules = ${JSON.stringify(PYTHON_MODULES)}${install}`);
    return post({ kind: 'ready', name, pace: 1, snapshot: pyodide.makeMemorySnapshot() });
  }
  limitMemory(memoryBytes);
  const browser = pyodide.pyimport('redink_browser') as BrowserModule;
  const handle = browser.connect({
    write: post,
    leave,
    lack,
    has_small_stack: !!inBrowser,
    pause: (paused: boolean) => post({ kind: 'clock', paused }),
  });
  post({
    kind: 'ready',
    name,
    pace: inBrowser ? measurePace(() => browser.benchmark(), benchmarkMilliseconds) : 1,
  });
  for (;;) handle(await receive<string>());
}

function fail(error: unknown): never {
  const { name, status } = Object(error) as { name?: unknown; status?: unknown };
  if (typeof status === 'number') return leave(status);
  // The browser's own stack is smaller than a process's, and Python cannot catch its overflow.
  if (name === 'RangeError' || name === 'InternalError') return lack('recursion');
  return crash(error);
}

listen('unhandledrejection', ({ reason }) => fail(reason));
serve().catch(fail);
