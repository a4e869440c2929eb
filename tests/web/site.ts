import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { onTestFinished, type TestContext } from 'vitest';
import { loadExercise } from '../../grader/exercise/load.ts';
import type { Report } from '../../grader/model/results.ts';
import { writeWebPack } from '../../grader/web/write-site.ts';
import { openTab, type Tab } from '../support/browser.ts';

export interface Site extends Tab {
  origin: string;
  /** The host answers 404 to paths that match. */
  host: { missing?: RegExp };
}

const subPath = '/~course/week 3/';
/** All that a dumb host knows. */
const types: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
};

export async function writeSite(exercise: string): Promise<string> {
  const out = mkdtempSync(join(tmpdir(), 'redink-test-'));
  onTestFinished(() => rmSync(out, { recursive: true, force: true }));
  await writeWebPack(await loadExercise(exercise), out);
  return out;
}

/** Gives the origin of a server on loopback, which is closed when the test ends. */
export async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Packs the exercise, serves it from loopback under a sub-path, and opens it. */
export async function openSite(
  context: TestContext,
  exercise: string,
  { missing, ...options }: BrowserContextOptions & Site['host'] = {},
): Promise<Site> {
  const tab = await openTab(context, options);
  const out = await writeSite(exercise);
  const host = { missing };
  const origin = await serve(({ url = '' }, response) => {
    const path = decodeURIComponent(url.replace(/\?.*/, '')).replace(/\/$/, '/index.html');
    try {
      if (!path.startsWith(subPath) || host.missing?.test(path)) throw new Error('not here');
      const bytes = readFileSync(join(out, path.slice(subPath.length)));
      response.writeHead(200, { 'content-type': types[extname(path)] ?? 'text/plain' }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  tab.page.setDefaultTimeout(120_000);
  await tab.page.addInitScript(recordReports);
  await tab.page.goto(origin + subPath);
  return { ...tab, origin, host };
}

/** Runs in the page, and keeps what its checker tells it. */
function recordReports() {
  const reports: unknown[] = [];
  Object.assign(globalThis, { reports });
  globalThis.Worker = class extends Worker {
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      this.addEventListener('message', ({ data }) => {
        if (!['progress', 'repair'].includes(data.kind)) reports.push(data.report ?? data.message);
      });
    }
  };
}

export async function nextReport(page: Page): Promise<Report> {
  const handle = await page.waitForFunction('reports.shift()', undefined, { polling: 50 });
  const report = (await handle.jsonValue()) as Report | string;
  if (typeof report === 'string') throw new Error(`The checker broke: ${report}`);
  return report;
}

export function pick(page: Page, files: Record<string, string | Uint8Array>): Promise<void> {
  const picked = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(content),
  }));
  return page.setInputFiles('#picker', picked);
}

export async function checkFiles(page: Page, files: Parameters<typeof pick>[1]): Promise<Report> {
  await pick(page, files);
  return nextReport(page);
}

export async function startOver(page: Page): Promise<void> {
  await page.dispatchEvent('[data-file="reset"]', 'click');
}

/** Drops a file or a folder on a cleared page, as from a file manager. */
export async function checkDropped(page: Page, path: string): Promise<Report> {
  await startOver(page);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  await session.detach();
  return nextReport(page);
}

export function foreignRequests({ requests, origin }: Site): string[] {
  return requests.filter((url) => !url.startsWith('data:') && new URL(url).origin !== origin);
}
