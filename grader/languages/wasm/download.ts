import { unzipSync } from 'fflate';
import type { PythonRuntime } from './workers/messages.ts';

export interface SizedFile {
  readonly name: string;
  readonly bytes: number;
}

/** Fetches a file that lies beside the checker's script. No type from the host is relied on. */
export async function download(name: string, onBytes?: (count: number) => void): Promise<Blob> {
  try {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks: BlobPart[] = [];
    let count = 0;
    for (let read; !(read = await reader.read()).done;) {
      chunks.push(read.value);
      onBytes?.((count += read.value.length));
    }
    return new Blob(chunks);
  } catch (cause) {
    const why = cause instanceof TypeError ? 'the connection failed' : (cause as Error).message;
    throw new Error(`${name} could not be downloaded: ${why}.`);
  }
}

function scriptAddress(code: BlobPart): string {
  return URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
}

export async function downloadScript(name: string): Promise<string> {
  return scriptAddress(await download(name));
}

export async function downloadPython(
  { name, bytes }: SizedFile,
  onShare: (share: number) => void,
): Promise<PythonRuntime> {
  const archive = await download(name, (count) => onShare(count / bytes));
  const files = unzipSync(new Uint8Array(await archive.arrayBuffer()));
  const file = (path: string): Uint8Array<ArrayBuffer> => files[path] as Uint8Array<ArrayBuffer>;
  return {
    loader: scriptAddress(file('pyodide.mjs')),
    emscripten: scriptAddress(file('pyodide.asm.mjs')),
    lock: new TextDecoder().decode(file('pyodide-lock.json')),
    library: file('python_stdlib.zip'),
    wasm: await WebAssembly.compile(file('pyodide.asm.wasm')),
  };
}
