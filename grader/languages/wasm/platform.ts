// The platform of the self-check page: harnesses in web workers.
import type { Limits } from '../../model/limits.ts';
import { say } from '../../model/message.ts';
import { remember } from '../../text/memoize.ts';
import type { Interpreter, Platform } from '../family.ts';
import type { FamilyId } from '../registry.ts';
import { download, downloadPython, downloadScript, type SizedFile } from './download.ts';
import type { Lacks } from './lacks.ts';
import { WorkerProcess } from './worker-process.ts';
import type { Lack, PythonRuntime } from './workers/messages.ts';

export type Readiness =
  | { readonly stage: 'downloading'; readonly family: FamilyId; readonly share: number }
  | { readonly stage: 'starting'; readonly family: FamilyId }
  | { readonly stage: 'ready' };

const workers: Readonly<Record<FamilyId, string>> = {
  cpython: 'python-worker.js',
  node: 'javascript-worker.js',
};

/** A check that takes longer than this may well need a restart. */
const warmAfterMilliseconds = 1000;

export function browser(
  pythonArchive: SizedFile | undefined,
  lacks: Lacks,
  onProgress: (progress: Readiness) => void,
): Platform {
  const interpreters = new Map<FamilyId, Promise<Interpreter>>();
  const assets = new Map<string, Promise<string>>();
  const onLack = (lack: Lack): void =>
    lacks.note(say('note.page-lacks', { what: say('page.lack', lack) }));

  async function snapshotPython(script: Promise<string>): Promise<PythonRuntime> {
    if (!pythonArchive) throw new Error('This page was made without Python.');
    const announce = (share: number): void =>
      onProgress({ stage: 'downloading', family: 'cpython', share });
    announce(0);
    const [python, address] = await Promise.all([downloadPython(pythonArchive, announce), script]);
    onProgress({ stage: 'starting', family: 'cpython' });
    const first = new WorkerProcess(address, { python, memoryBytes: Infinity }, onLack);
    const { snapshot } = await first.ready;
    await first.stop();
    return { ...python, snapshot };
  }

  async function start(family: FamilyId, limits: Limits): Promise<Interpreter> {
    const script = downloadScript(workers[family]);
    const [address, python] = await Promise.all([
      script,
      family === 'cpython' ? snapshotPython(script) : undefined,
    ]);
    const spawn = (): WorkerProcess =>
      new WorkerProcess(address, { python, memoryBytes: limits.memory }, onLack);
    let spare: WorkerProcess | undefined;
    const warm = (): WorkerProcess => (spare ??= spawn());
    const first = await warm().ready;
    let bestPace = first.pace;
    if (python) onProgress({ stage: 'ready' });

    return {
      name: first.name,
      slowToRestart: true,
      async launch(onData) {
        if (lacks.first !== undefined) throw new Error('Nothing more can be checked.');
        const taken = warm();
        spare = undefined;
        const { pace } = await taken.ready;
        // Any sooner, the next worker would take the processor from a quick check.
        setTimeout(warm, warmAfterMilliseconds);
        void taken.ended.then(warm);
        // A measurement that met a busy moment must not make an endless loop a long wait.
        bestPace = Math.min(bestPace, pace);
        taken.connect(Math.min(pace, 2 * bestPace), (chunk) => {
          if (python) lacks.readPython(chunk);
          onData(chunk);
        });
        return taken;
      },
    };
  }

  return {
    sandbox: 'browser',
    // Nothing can interrupt a parser here but the student, who has a button for it.
    bounded: (work) => work(),
    asset: (name) => remember(assets, name, async () => (await download(name)).text()),
    interpreter: (family, limits) => remember(interpreters, family, () => start(family, limits)),
  };
}
