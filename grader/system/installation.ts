// Where redink's own files are, both in a checkout and installed.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) {
    folder = dirname(folder);
  }
  return folder;
}

export const packageRoot = findRoot();

export const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as {
  version: string;
};

/** The runtime that a pack carries has the bundle at its top. */
export const bundleFolder = existsSync(join(packageRoot, 'dist'))
  ? join(packageRoot, 'dist')
  : packageRoot;

/** The folder of an optional dependency, where redink or one of the `places` has that version. */
export function findPackage(
  name: string,
  wanted: string,
  places: readonly string[] = [],
): string | undefined {
  for (const place of [packageRoot, ...places]) {
    try {
      const manifest = createRequire(join(place, 'package.json')).resolve(`${name}/package.json`);
      const found = JSON.parse(readFileSync(manifest, 'utf8')) as { version: string };
      if (found.version === wanted) return dirname(manifest);
    } catch {
      // It was left out.
    }
  }
  return undefined;
}

/** The text of a file that the build put in dist/assets. */
export function readAsset(name: string): string {
  return readAssetBytes(name).toString();
}

/** @public scripts/swc-wasm.js calls it. */
export function readAssetBytes(name: string): Buffer {
  return readFileSync(join(bundleFolder, 'assets', name));
}
