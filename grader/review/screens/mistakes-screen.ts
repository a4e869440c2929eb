import { markup, type Content } from '../../reports/html/markup.ts';
import { foldHidden } from '../../reports/html/parts/check.ts';
import { failurePart, sentence } from '../../reports/html/parts/failure.ts';
import { current, onKey } from './controls.ts';
import { absent } from './file-body.ts';
import { GroupMarks } from './group-marks.ts';
import { mistakesIn, nearMisses, type Mistake } from './mistakes.ts';
import type { Scene, Screen } from './scene.ts';

export function mistakesScreen(scene: Scene): Screen {
  const mistakes = mistakesIn(scene);
  const open = mistakes.find(({ key }) => key === scene.place.group) ?? mistakes[0];
  if (!open) return { content: absent('No check failed for anybody.') };
  const marks = new GroupMarks(scene, open);
  const content = markup`<nav class="side wide" aria-label="Mistakes"><ul class="rows" id="groups">${listPart(scene, mistakes, open)}</ul></nav>
    <section class="reading" id="group-${open.key}-${scene.place.from}">
      <h2>${sentence(open.title())}</h2>
      ${evidencePart(open)}${marks.membersPart()}
    </section>
    ${marks.itemsPart()}`;
  return { content, chosen: { group: open.key } };
}

function listPart(scene: Scene, mistakes: readonly Mistake[], open: Mistake): Content {
  const marked = new Set(scene.standing.rubric.itemsOf(undefined).map(({ group }) => group));
  const at = mistakes.indexOf(open);
  return mistakes.map((each, index) => {
    const link = scene.link({ group: each.key, picked: undefined });
    const keys = onKey(index === at + 1 && 'j', index === at - 1 && 'k');
    return markup`<li><a href="${link}"${current(each === open)}${keys}>
      <span class="size">${each.members.length}</span> <span class="who">${sentence(each.title())}</span>
      ${marked.has(each.key) && markup`<span class="dot done" role="img" aria-label="marked" title="marked"></span>`}</a></li>`;
  });
}

function evidencePart({ key, sample }: Mistake): Content {
  if (key === nearMisses)
    return markup`<p class="faint">With the change shown, each of these programs passes every visible check.</p>`;
  const { check, failure } = sample() ?? {};
  if (!check || !failure) return null;
  const shown = failurePart({ ...failure, walk: undefined }, 'instructor');
  return markup`<div class="card sample" tabindex="0"><p class="faint">One student’s case, from “${check.title}”</p>
    ${check.hidden ? foldHidden(shown) : shown}</div>`;
}
