import { get } from 'node:http';
import { expect, test } from 'vitest';
import { right } from '../classroom/course.ts';
import { redink } from '../support/cli.ts';
import { markdown, notebook } from '../support/notebook.ts';
import { docx, svg } from './documents.ts';
import { gradedCourse, openPage, startReview } from './support.ts';

/** Sends the path and the headers as they are, which `fetch` would not. */
function statusOf(address: string, path: string, headers = {}): Promise<number | undefined> {
  const { hostname, port } = new URL(address);
  return new Promise((resolve, reject) => {
    get({ hostname, port, path, headers }, (response) => resolve(response.resume().statusCode)).on(
      'error',
      reject,
    );
  });
}

test('a request needs the token, the Host and the Origin, and reaches only what was handed in', async () => {
  const { cwd } = await gradedCourse();
  const { address, tab: openTab } = await startReview(cwd);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{48}\/$/);
  const { pathname: token, origin, port } = new URL(address);
  const [ada, bo] = [await openTab(), await (await openTab()).follow('bo')];
  const file = /file\/\w+\/\w+/.exec(ada.html)![0];

  for (const path of ['', 'stamp', 'assets/page.js', file]) {
    expect(await statusOf(address, token + path, { origin }), path).toBe(200);
    expect(await statusOf(address, `/${path}`), path).toBe(403);
    expect(await statusOf(address, `/${'0'.repeat(48)}/${path}`), path).toBe(403);
    for (const headers of [
      { host: `other.example:${port}` },
      { origin: 'http://other.example' },
      { origin: 'null' },
    ])
      expect(await statusOf(address, token + path, headers), path).toBe(403);
  }
  for (const path of [
    'assets/../../run.cjs',
    'assets/..%2Frun.cjs',
    'assets/..%5Crun.cjs',
    `file/${ada.student}/..%2F..%2Fmarks.csv`,
    `file/${ada.student}/double.py`,
    file.replace(ada.student, bo.student),
  ])
    expect([403, 404], path).toContain(await statusOf(address, token + path));

  const body = JSON.stringify({
    place: {},
    sight: { revision: 0, tab: '' },
    intent: { do: 'type', student: ada.student, kind: 'override', text: '0' },
  });
  const foreign = await fetch(`${address}act`, {
    method: 'POST',
    body,
    headers: { origin: 'http://other.example' },
  });
  expect(foreign.status).toBe(403);
  expect((await fetch(`${address}act`, { method: 'POST', body: '{' })).status).toBe(400);
  expect((await ada.look()).text).toContain('10 /12 not final');

  const second = await redink(['review', 'out', '--no-open', '--port', port], { cwd });
  expect([second.code, second.stderr]).toEqual([
    2,
    expect.stringContaining(`Port ${port} cannot be used`),
  ]);
});

test("nothing in a student's files runs or loads", async (context) => {
  const script = 'console.error(`ran`)';
  const html = `<script>${script}</script><img src="loaded" onerror="${script}"><button data-do="{}" id="planted">`;
  const picture = svg(`<script>${script}</script>`);
  const outputs = [
    { 'text/html': html },
    { 'application/javascript': script },
    { 'image/svg+xml': picture },
  ];
  const files = {
    'double.py': `${right}# ${html}\n`,
    'page.html': html,
    '<img src=loaded id=planted>.txt': html,
    'chart.svg': picture,
    'design.md': `${html}\n\n[a](javascript:${script}) [b](#view=history) ![c](loaded) ![d](../../marks.csv) ![e](chart.svg)`,
    'design.docx': docx('Design', [html], `javascript:${script}`),
    'notes.ipynb': notebook([
      markdown(html),
      { source: '1', outputs: outputs.map((data) => ({ output_type: 'display_data', data })) },
    ]),
    'cut.pdf': html,
    'cut.docx': html,
  };
  const { cwd } = await gradedCourse(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [`class/ada/${name}`, content]),
    ),
  );
  const { address } = await startReview(cwd);
  const { page, errors, requests, keys } = await openPage(context, address);
  const seen: Record<string, string> = {};
  for (let left = Object.keys(files).length; left > 0; left--) {
    await page.waitForFunction(() => !document.querySelector('[data-document]:empty'));
    seen[await page.innerText('.files [aria-current]')] = await page.innerText('.viewer');
    expect(
      await page.locator('#planted, .viewer :is(script, svg, iframe, a[href], [onerror])').count(),
    ).toBe(0);
    await keys(']');
  }
  expect(Object.keys(seen).sort()).toEqual(Object.keys(files).sort());
  for (const name of ['double.py', 'page.html', 'design.md', 'design.docx', 'notes.ipynb'])
    expect(seen[name], name).toContain('<script>');
  for (const name of ['cut.pdf', 'cut.docx']) expect(seen[name]).toContain('cannot be shown here');
  expect(errors).toEqual([]);
  expect(requests.filter((url) => url.includes('loaded') || !url.startsWith(address))).toEqual([]);

  await page.click('.files a:text("chart.svg")');
  const { headers } = await fetch(address + (await page.getAttribute('.image img', 'src')));
  expect(headers.get('content-disposition')).toBe('attachment');
  expect(headers.get('content-security-policy')).toMatch(/^sandbox; default-src 'none'/);
});
