import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { decodeHTML } from 'entities';
import { expect, onTestFinished, type TestContext } from 'vitest';
import type { Answer, Drawn } from '../../grader/review/protocol.ts';
import type { Place } from '../../grader/review/screens/place.ts';
import { course, halfRight, right, withManualCheck } from '../classroom/course.ts';
import { openTab } from '../support/browser.ts';
import { cli } from '../support/cli.ts';

const withRubric = `${withManualCheck['double/exercise.yaml'].replace('manual }', 'manual, rubric: [')}      { id: names, points: -0.5, text: Unclear names }, { id: neat, points: 0, text: Neat } ] }\n`;

/** Ada has 10 of the 12 points, Bo 6, and style is still to be marked. */
export async function gradedCourse(
  files: Record<string, string | Uint8Array> = {},
  ...flags: string[]
) {
  const made = course({
    'double/exercise.yaml': withRubric,
    'class/ada/double.py': right,
    'class/bo/double.py': halfRight,
    ...files,
  });
  const { code, stderr } = await made.grade(...flags);
  expect(code, stderr).toBe(0);
  return made;
}

/** Runs the real command until the test ends. */
export async function startReview(cwd: string, out = 'out', ...flags: string[]) {
  const child = spawn(process.execPath, [cli, 'review', out, '--no-open', ...flags], { cwd });
  const closed = once(child, 'close');
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  async function end(signal: NodeJS.Signals) {
    child.kill(signal);
    return { code: (await closed)[0] as number | null, stderr };
  }
  onTestFinished(async () => void (await end('SIGKILL')));
  const address = await Promise.race([
    once(child.stdout, 'data').then(([line]) => String(line).trim()),
    closed.then(() => ''),
  ]);
  expect(address, stderr).not.toBe('');
  return {
    address,
    tab: () => new Tab(address).look(),
    /** As Ctrl+C does. The output files are written when it returns. */
    async stop() {
      expect(await end('SIGINT')).toMatchObject({ code: 0 });
    },
    end,
  };
}

/** Speaks to the server as the page's script does. */
export class Tab {
  private readonly id = crypto.randomUUID();
  private place: Place = {};
  private shown!: Drawn;

  constructor(private readonly address: string) {}

  get html(): string {
    return this.shown.bar + this.shown.screen;
  }

  get text(): string {
    return textOf(this.html);
  }

  /** The key of the student who is open. */
  get student(): string {
    return new URLSearchParams(this.shown.place.slice(1)).get('student') ?? '';
  }

  async look(place = this.place): Promise<this> {
    this.place = place;
    this.shown = await this.post('screen', {});
    return this;
  }

  /** Follows the first link with these words. */
  async follow(words: string): Promise<this> {
    const [, href] = this.find(/<a [^>]*?href="#([^"]*)"[^>]*>([^]*?)<\/a>/g, words);
    const place = Object.fromEntries(new URLSearchParams(decodeHTML(href!)));
    return this.look({ ...place, blind: this.place.blind });
  }

  /** Presses the first button with these words. */
  press(words: string): Promise<Answer> {
    const [, intent] = this.find(/<button [^>]*?data-do="([^"]*)"[^>]*>([^]*?)<\/button>/g, words);
    return this.act(JSON.parse(decodeHTML(intent!)));
  }

  type(kind: string, text: string, key = ''): Promise<Answer> {
    return this.act({ do: 'type', student: this.student, kind, key, text });
  }

  async act(intent: object): Promise<Answer> {
    this.place = { ...this.place, student: this.student };
    const sight = { revision: this.shown.revision, tab: this.id };
    return (this.shown = await this.post<Answer>('act', { intent, sight }));
  }

  private find(pattern: RegExp, words: string): RegExpExecArray {
    const found = [...this.html.matchAll(pattern)].find((each) => textOf(each[2]!).includes(words));
    if (!found) throw new Error(`Nothing says "${words}" in: ${this.text}`);
    return found;
  }

  private async post<Result>(route: string, request: object): Promise<Result> {
    const body = JSON.stringify({ place: this.place, ...request });
    const response = await fetch(this.address + route, { method: 'POST', body });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Result;
  }
}

function textOf(html: string): string {
  return decodeHTML(html.replace(/<[^>]*>/g, ' ')).replace(/\s+/g, ' ');
}

/** The page in Chromium. Each step returns once the screen shows what came of it. */
export async function openPage(context: TestContext, address: string) {
  const tab = await openTab(context, { viewport: { width: 1440, height: 860 } });
  const { page } = tab;
  const idle = () => page.waitForSelector('body[aria-busy=false]');
  await page.goto(address);
  await idle();
  return {
    ...tab,
    text: async (selector: string) =>
      (await page.locator(selector).first().innerText()).replace(/\s+/g, ' '),
    async click(selector: string) {
      await page.locator(selector).first().click();
      await idle();
    },
    /** As fast as the browser takes them. Escape is `\x1b`. */
    async keys(keys: string) {
      for (const key of keys)
        await page.keyboard.press({ '\n': 'Enter', '\x1b': 'Escape' }[key] ?? key);
      await idle();
    },
  };
}
