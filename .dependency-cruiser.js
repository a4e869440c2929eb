// The rules of docs/architecture.md, which `npm run lint` enforces.

/** A folder imports only from the rows above its own. */
const rows = [
  ['text/', 'model/'],
  ['system/'],
  ['transcript/', 'sandbox/'],
  ['runner/', 'feedback/'],
  ['languages/'],
  ['submission/', 'exercise/'],
  ['checks/', 'reports/'],
  ['grading/'],
  ['classroom/', 'authoring/'],
  ['queue/', 'web/', 'review/'],
  ['cli/', 'index.ts', 'vitest.ts'],
];

const inBrowser = [
  ...['text/', 'model/', 'transcript/', 'runner/', 'feedback/', 'checks/'],
  ...['web/page/', 'web/checker/', 'classroom/report/browser/', 'languages/wasm/platform.ts'],
  'review/browser/',
];

const anyOf = (places) => `^grader/(${places.join('|')})`;

const order = rows.flatMap((row, index) =>
  row.map((place) => ({
    name: 'folder-order',
    severity: 'error',
    from: { path: anyOf([place]) },
    to: { path: '^grader/', pathNot: anyOf([place, ...rows.slice(0, index).flat()]) },
  })),
);

export default {
  forbidden: [
    ...order,
    {
      name: 'folder-has-a-row',
      severity: 'error',
      from: { path: '^grader/', pathNot: anyOf(rows.flat()) },
      to: {},
    },
    {
      name: 'languages-keep-to-themselves',
      severity: 'error',
      // These two run an author's checks.ts, whatever the submission is in.
      from: {
        path: '^grader/',
        pathNot: anyOf(['languages/', 'exercise/(code-checks|compile-cache).ts']),
      },
      to: { path: '^grader/languages/(?!wasm/|notebook/|mutation/)[^/]+/' },
    },
    {
      name: 'publishing-runs-no-code',
      severity: 'error',
      from: {
        path: '^grader/(review/|classroom/(scoring|marking|gradebook|output|report|publish))',
      },
      to: {
        path: anyOf(['sandbox/', 'runner/', 'grading/', 'classroom/run/', 'languages/machine']),
      },
    },
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'runs-in-a-browser',
      severity: 'error',
      from: { path: anyOf(inBrowser) },
      to: {
        path: '^node:|^(fs|path|os|crypto|child_process|module|vm|url|util)(/|$)',
        reachable: true,
      },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
