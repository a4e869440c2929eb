// The platform of the self-check page: harnesses in web workers.
import type { Limits } from '../../model/limits.ts';
import { Lacking } from '../../runner/lacking.ts';
import { remember } from '../../text/memoize.ts';
import { families } from '../families.ts';
import type { Interpreter, Platform } from '../family.ts';
import type { FamilyId } from '../registry.ts';
import { download, downloadPython, downloadScript, type SizedFile } from './download.ts';
import { webThread } from './web-thread.ts';
import { WorkerProcess, workerScripts } from './worker-process.ts';
import type { PythonRuntime, Start } from './workers/messages.ts';

export type Readiness =
  | { readonly stage: 'downloading'; readonly family: FamilyId; readonly share: number }
  | { readonly stage: 'starting'; readonly family: FamilyId }
  | { readonly stage: 'ready' };

/** A check that takes longer than this may well need a restart. */
const warmAfterMilliseconds = 1000;

function startWorker(script: string, start: Start): WorkerProcess {
  return new WorkerProcess((onMessage) => webThread(script, start, onMessage));
}

export function browser(
  pythonArchive: SizedFile | undefined,
  onProgress: (progress: Readiness) => void,
): Platform {
  const interpreters = new Map<FamilyId, Promise<Interpreter>>();
  const assets = new Map<string, Promise<string>>();

  async function snapshotPython(script: Promise<string>): Promise<PythonRuntime> {
    if (!pythonArchive) throw new Error('This page was made without Python.');
    const announce = (share: number): void =>
      onProgress({ stage: 'downloading', family: 'cpython', share });
    announce(0);
    const [python, address] = await Promise.all([downloadPython(pythonArchive, announce), script]);
    onProgress({ stage: 'starting', family: 'cpython' });
    const first = startWorker(address, { python, memoryBytes: Infinity });
    const { snapshot } = await first.ready;
    await first.stop();
    return { ...python, snapshot };
  }

  async function start(family: FamilyId, limits: Limits): Promise<Interpreter> {
    const name = workerScripts[family];
    if (!name) throw new Lacking({ what: 'feature', name: families[family].name });
    const script = downloadScript(name);
    const [address, python] = await Promise.all([
      script,
      family === 'cpython' ? snapshotPython(script) : undefined,
    ]);
    const spawn = (): WorkerProcess =>
      startWorker(address, { python, memoryBytes: limits.memory, inBrowser: true });
    let spare: WorkerProcess | undefined;
    const warm = (): WorkerProcess => (spare ??= spawn());
    const first = await warm().ready;
    let bestPace = first.pace;
    if (python) onProgress({ stage: 'ready' });

    return {
      name: first.name,
      slowToRestart: true,
      async launch(onData) {
        const taken = warm();
        spare = undefined;
        const { pace } = await taken.ready;
        // Any sooner, the next worker would take the processor from a quick check.
        setTimeout(warm, warmAfterMilliseconds);
        void taken.ended.then(warm);
        // A measurement that met a busy moment must not make an endless loop a long wait.
        bestPace = Math.min(bestPace, pace);
        return taken.connect(Math.min(pace, 2 * bestPace), onData);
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
