// All that keeps a grade from being final, apart from the marking itself.
import type { Change } from '../../classroom/marking/actions.ts';
import { withheld } from '../../classroom/report/anonymous.ts';
import { entryDoubtOf } from '../../classroom/results.ts';
import type { ScoredStudent } from '../../classroom/scoring/score-class.ts';
import { markup, type Content } from '../../reports/html/markup.ts';
import { counted } from '../../reports/wording.ts';
import { conflictsOfClass } from '../desk/conflicts.ts';
import { doubtfulIn } from '../desk/settling.ts';
import { button, notice, pageOf } from './controls.ts';
import { cellTitle, valueText } from './describe.ts';
import { lacksOwner } from './notices.ts';
import type { Scene, Screen } from './scene.ts';

const mostWarnings = 200;

export function countToSettle(scene: Scene): number {
  return conflictsOfClass(scene.standing).length + troubled(scene).length;
}

export function settleScreen(scene: Scene): Screen {
  const conflicts = conflictsOfClass(scene.standing).map((name) => conflictPart(scene, name));
  const students = troubled(scene);
  const rows = pageOf(scene, students, ({ student, troubles }) => {
    const link = scene.linkToStudent(student, { check: undefined });
    return markup`<li class="entry"><a class="who" href="${link}">${scene.nameOf(student)}</a>
      <span>${scene.sentence(student, troubles.join(' '))}</span></li>`;
  });
  return {
    content: markup`<section class="reading" id="settle-${scene.place.from}">
      <h2>To settle</h2>
      ${conflicts}
      ${students.length > 0 && markup`<ul class="card entries">${rows}</ul>`}
      ${students.length + conflicts.length === 0 && markup`<p class="faint">There is nothing to settle.</p>`}
      ${filesPart(scene)}${warningsPart(scene)}
    </section>`,
  };
}

function troubled(scene: Scene) {
  return scene.students.flatMap((student) => {
    const troubles = troublesOf(scene, scene.standing.rowOf(student));
    return troubles.length > 0 ? { student, troubles } : [];
  });
}

function troublesOf(scene: Scene, row: ScoredStudent): string[] {
  const { student, result, review, setAside, graded } = row;
  const isOpen = !result.final && result.status !== 'missing';
  const [doubtful, ...more] = isOpen && result.score !== null ? doubtfulIn(result) : [];
  const troubles = [
    ...(review?.conflicts ?? []).map((each) => `Conflict: ${cellTitle(scene, each)}.`),
    setAside.length > 0 && 'Marks are set aside, as what they were given for has changed.',
    lacksOwner(scene, student) && 'The hand-in has no place on the roster.',
    isOpen && graded && entryDoubtOf(graded.report) && 'It is unclear which file to grade.',
    doubtful &&
      `In doubt: “${doubtful.title}”${more.length > 0 ? `, and ${counted(more.length, 'other check')}` : ''}.`,
  ].filter((text) => typeof text === 'string');
  return troubles.length === 0 && isOpen && result.note ? [result.note] : troubles;
}

function conflictPart(scene: Scene, name: Pick<Change, 'kind' | 'key'>): Content {
  const { decisions, rubric } = scene.standing;
  const pick = { do: 'pick', ...name } as const;
  const choices = decisions.ofClass.rivals(name.kind, name.key).map(({ action, change }) =>
    button([markup`<small>${action.by}</small> `, valueText(scene, change)], {
      ...pick,
      action: action.id,
    }),
  );
  const value = name.kind === 'item' && rubric.written.get(name.key);
  const written = value && valueText(scene, { ...name, value, replaces: [] });
  const start = name.kind === 'start' && rubric.writtenStarts.get(name.key);
  const turned = start && valueText(scene, { ...name, value: start, replaces: [] });
  const inExercise = (text: string, intent: Parameters<typeof button>[1]): Content =>
    button([markup`<small>exercise.yaml</small> `, text], intent);
  const about = ['entry', 'owner'].includes(name.kind) && !scene.isBlind ? ` ${name.key}` : '';
  return notice(
    `Conflict: ${cellTitle(scene, name)}${about}.`,
    'It was set in two ways. Which holds?',
    [
      choices,
      written && inExercise(written, pick),
      turned && inExercise(turned, { do: 'start', check: name.key, text: start }),
    ],
  );
}

function filesPart({ desk: { publisher }, standing }: Scene): Content {
  const files = publisher.last.published?.files;
  if (!files) return null;
  const { gradebook } = files;
  const isCurrent = !standing.opened.kept.older;
  const lines = [
    ['Grades', files.grades],
    [
      gradebook?.platform,
      gradebook && `${gradebook.path} (${counted(gradebook.count, 'final grade')})`,
    ],
    ['Feedback', files.feedback],
    ['Feedback for Moodle', isCurrent && files.moodleFeedback],
    ['Report', files.report],
    ...publisher.setAside.map((path) => ['Your edited copy', path] as const),
  ] as const;
  const rows = lines.map(
    ([label, path]) =>
      path && markup`<li class="entry"><span class="who">${label}</span><code>${path}</code></li>`,
  );
  return markup`<h2>Files</h2><p class="faint">These follow your marks by themselves.</p>
    <ul class="card entries">${rows}</ul>`;
}

function warningsPart({ desk, standing, isBlind }: Scene): Content {
  const warnings = [
    ...(desk.publisher.last.published?.warnings ?? []),
    ...standing.opened.kept.unassigned.map(({ path, reason }) => `${path}: ${reason}`),
  ];
  if (warnings.length === 0) return null;
  const more = warnings.length - mostWarnings;
  const shown = [
    ...warnings.slice(0, mostWarnings),
    ...(more > 0 ? [`results.json has ${more} more.`] : []),
  ];
  return markup`<h2>Warnings</h2><ul class="card entries">
    ${(isBlind ? [withheld] : shown).map((text) => markup`<li class="entry"><span>${text}</span></li>`)}</ul>`;
}
