import { messageOf } from '../../model/errors.ts';
import { element } from '../../reports/html/dom.ts';
import type { Answer, Drawn } from '../protocol.ts';
import { drafts } from './drafts.ts';
import { paint } from './paint.ts';
import { post } from './post.ts';
import { complain, tell } from './toast.ts';
import { inTurn, isBusy, untilIdle } from './turns.ts';

const lookEvery = 1500;
const tab = crypto.randomUUID();
let shown = { revision: 0, stamp: '' };

type Intent = Readonly<Record<string, unknown>>;

interface Asking {
  /** What was on the screen when the person began, if that was earlier. */
  readonly revision?: number;
  /** Once it is saved, the parts of the place in the `data-ends` around this are dropped. */
  readonly from?: Element;
  /** Called before the screen is drawn again. */
  readonly onAnswer?: (isSaved: boolean) => void;
}

export function shownRevision(): number {
  return shown.revision;
}

export function intentOf(control: Element): Intent {
  return JSON.parse(control.getAttribute('data-do') ?? '{}') as Intent;
}

export function ask(
  intent: Intent,
  { revision = shown.revision, from, onAnswer }: Asking = {},
): void {
  const ended = from?.closest('[data-ends]')?.getAttribute('data-ends')?.split(' ') ?? [];
  inTurn(async () => {
    const asked = location.hash;
    const request = { intent, sight: { revision, tab }, place: placeNow(ended) };
    const answer = await post<Answer>('act', request).catch((error) => {
      onAnswer?.(false);
      const typed =
        typeof intent.text === 'string' && intent.text ? ` You typed: ${intent.text}` : '';
      throw new Error(`Not saved. ${messageOf(error)}${typed}`);
    });
    onAnswer?.(!answer.problem);
    if (answer.problem) complain(`Not saved. ${answer.problem}`);
    else tell(answer.undone);
    const isElsewhere = location.hash !== asked || (answer.problem && ended.length > 0);
    show(isElsewhere ? await drawn() : answer);
  });
}

/** For a page that is closing, and cannot wait its turn. */
export function askAtOnce(intent: Intent, revision: number): void {
  navigator.sendBeacon('act', JSON.stringify({ intent, sight: { revision, tab }, place: {} }));
}

export function go(place: string, { replace = false } = {}): void {
  inTurn(async () => {
    history[replace ? 'replaceState' : 'pushState'](null, '', place);
    show(await drawn());
  });
}

/** Changes parts of the place. An empty one is dropped. */
export function goWith(changes: Readonly<Record<string, string>>): void {
  inTurn(async () => show(await drawn(changes)));
}

export function redraw(): void {
  goWith({});
}

/** Follows what other tabs and programs do. */
export function watchServer(): void {
  async function look(): Promise<void> {
    if (document.hidden) return;
    const response = await fetch('stamp').catch(() => undefined);
    element('offline', HTMLElement).hidden = Boolean(response?.ok);
    const stamp = response?.ok ? await response.text() : shown.stamp;
    await untilIdle();
    if (stamp !== shown.stamp) redraw();
  }
  setInterval(() => void look(), lookEvery);
  document.addEventListener('visibilitychange', () => void look());
  addEventListener('beforeunload', (event) => {
    if (isBusy() || [...drafts.values()].some(({ isRefused }) => isRefused)) event.preventDefault();
  });
}

function placeNow(without: readonly string[] = []): Record<string, string> {
  const parts = [...new URLSearchParams(location.hash.slice(1))];
  const blind = element('hide-names', HTMLInputElement).checked ? '1' : '';
  return { ...Object.fromEntries(parts.filter(([name]) => !without.includes(name))), blind };
}

async function drawn(changes = {}): Promise<Drawn> {
  const from = location.hash;
  const screen = await post<Drawn>('screen', { place: { ...placeNow(), ...changes } });
  // Back was pressed meanwhile.
  return location.hash === from ? screen : drawn();
}

function show(screen: Drawn): void {
  shown = screen;
  history.replaceState(null, '', screen.place);
  paint(screen);
}
