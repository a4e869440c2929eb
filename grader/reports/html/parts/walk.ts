// Steps through a run without a script: each step is a radio button, and walk.css shows the checked one.
import { say, tell, worded, type Reader } from '../../../model/message.ts';
import type { Excerpt, Walk, WalkStep } from '../../../model/walk.ts';
import { mostVariables } from '../../../model/watched.ts';
import { markup, type Content, type Markup } from '../markup.ts';

export function walkPart(walk: Walk | undefined, reader: Reader): Content {
  if (!walk) return null;
  const variables = new Map<string, string>();
  const steps = walk.steps.map((step, index) => {
    for (const [name, value] of Object.entries(step.changes ?? {}))
      if (value === null) variables.delete(name);
      else variables.set(name, value);
    return stepPart(walk, step, index, variables, reader);
  });
  // The form keeps these radio buttons apart from those of another walk.
  return markup`<details class="walk">
    <summary>${tell(reader, 'walk.open')}</summary>
    <form>${steps}<pre class="walk-source" tabindex="0"><code>${walk.excerpts.map((each) => excerptPart(each, reader))}</code></pre></form>
    <p class="faint">${tell(reader, 'walk.bounds', { count: mostVariables })}</p>
  </details>`;
}

function excerptPart({ file, cell, line, text }: Excerpt, reader: Reader): Content {
  const title = cell === undefined ? file : `${file}, ${tell(reader, 'frame.cell', { cell })}`;
  const lines = text
    .split('\n')
    .map((code, index) => markup`<i>${String(line + index).padStart(3)}</i> ${`${code}\n`}`);
  return markup`<b>${`${title}\n`}</b>${lines}`;
}

function stepPart(
  { excerpts, steps, goesOn }: Walk,
  { excerpt, line, name, changes = {}, gives, skipped }: WalkStep,
  index: number,
  variables: ReadonlyMap<string, string>,
  reader: Reader,
): Markup {
  const { cell, line: first = line } = excerpts[excerpt] ?? {};
  // Each excerpt has a row for its title.
  const above = excerpts.slice(0, excerpt).map(({ text }) => text.split('\n').length + 1);
  const row = above.reduce((sum, rows) => sum + rows, 1 + line - first);
  const place =
    cell === undefined ? say('place.line', { line }) : say('place.cell', { cell, line });
  const event = say(gives === undefined ? 'walk.before' : 'walk.returns', { line: place });
  const said = worded(name ? say('walk.in', { event, name }) : event, reader);
  const count = tell(reader, 'walk.step', { number: index + 1, count: steps.length });
  const rows = [...variables].map(([variable, value]) => {
    const shown = markup`${variable} = ${value}`;
    const isNew = index > 0 && Object.hasOwn(changes, variable);
    return markup`<li><code>${isNew ? markup`<ins>${shown}</ins>` : shown}</code></li>`;
  });
  const cuts = [
    skipped && tell(reader, 'walk.skipped', { count: skipped }),
    goesOn && index === steps.length - 1 && tell(reader, 'walk.goes-on'),
  ];
  return markup`<div class="moment"><label><input type="radio" name="step" aria-label="${count}: ${said}"${index === 0 && markup` checked`}><b>‹ ${tell(reader, 'walk.back')}</b><b>${tell(reader, 'walk.next')} ›</b></label>
    <span>${count}</span><div><p>${said}</p>${gives !== undefined && markup`<p><code><ins>→ ${gives}</ins></code></p>`}
    <ul>${rows}</ul>${cuts.map((cut) => !!cut && markup`<p class="cut">${cut}</p>`)}</div>
    <pre aria-hidden="true"><code>${'\n'.repeat(Math.max(0, row))}<mark></mark></code></pre></div>`;
}
