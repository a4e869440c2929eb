// The parts of the page that never change. Its script draws the rest.
import { markup } from '../../reports/html/markup.ts';
import type { Desk } from '../desk/desk.ts';
import { onKey } from './controls.ts';

/** docs/review.md lists these; change both together. */
const keys = [
  [['1', '2', '3'], 'Give or take away the item with that key'],
  [['n'], 'Next unmarked student'],
  [['j', 'k'], 'Next and previous student, as do → and ←'],
  [[']', '['], 'Next and previous file'],
  [['f'], 'Full marks for the check'],
  [['p'], 'Type its points'],
  [['a'], 'Add an item'],
  [['c'], 'General comment'],
  [['l'], 'Comment on a line, by its number'],
  [['/'], 'Find a student'],
  [['u'], 'Undo, as does Ctrl+Z'],
  [['Esc'], 'Leave a field'],
] as const;

export function shell({ standing, options }: Desk): string {
  const rows = keys.map(
    ([caps, effect]) =>
      markup`<dt>${caps.map((cap) => markup`<kbd>${cap}</kbd>`)}</dt><dd>${effect}</dd>`,
  );
  return markup`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${standing.opened.run.exercise.title}: review</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="assets/page.css">
    <script type="module" src="assets/page.js"></script>
    </head>
    <body aria-busy="true">
    <header class="bar">
      <b class="brand"><span>red</span>ink</b>
      <div id="bar"></div>
      <label class="switch"><input type="checkbox" role="switch" id="hide-names"${options.blind && ' checked'}>Hide names</label>
      <label class="switch"><input type="checkbox" role="switch" id="dark">Dark</label>
      <button type="button" class="quiet" popovertarget="keys"${onKey('?')}>Keys</button>
    </header>
    <p id="offline" class="banner" role="alert" hidden>redink review has stopped. Start it again, and go on at its new address. What you did before is saved. Copy anything that you have typed since.</p>
    <main id="screen"><noscript><p class="absent">This page needs JavaScript.</p></noscript></main>
    <div id="toast" role="alert"></div>
    <dl id="keys" popover>${rows}</dl>
    </body>
    </html>
  `.html;
}
