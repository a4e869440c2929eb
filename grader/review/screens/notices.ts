// What a person must settle for one student, with the means to settle it.
import { typedIn, type Joined } from '../../classroom/marking/join.ts';
import { entryDoubtOf } from '../../classroom/results.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import { chosenEntry } from '../../classroom/scoring/score-class.ts';
import { languageOf } from '../../languages/registry.ts';
import { markup, type Content } from '../../reports/html/markup.ts';
import { decimal } from '../../reports/wording.ts';
import { shellWord } from '../../text/shell.ts';
import { claimOf } from '../desk/settling.ts';
import { fileKey } from '../desk/standing.ts';
import { asks, button, notice, optionsOf } from './controls.ts';
import { cellTitle, quoted, valueText } from './describe.ts';
import type { Scene } from './scene.ts';

export function noticesPart(scene: Scene, student: Student): Content {
  const { result, review, stale, setAside } = scene.standing.rowOf(student);
  const entry = entryPart(scene, student);
  const isWaiting = stale && setAside.length === 0 && !review?.conflicts.length;
  const said = (text: string): string => scene.sentence(student, text);
  const note = !result.overridden && !entry && !stale && result.note;
  return [
    review?.conflicts.map((conflict) => conflictPart(scene, student, conflict)),
    stalePart(scene, student),
    isWaiting && notice('Waiting for a team mate.', scene.isBlind ? '' : stale),
    entry,
    ownerPart(scene, student),
    note &&
      notice(result.status === 'error' ? 'The grader broke.' : 'Note', [
        said(note),
        result.status === 'error' && [' Run ', gradeCommand(scene), ' to try again.'],
        result.score === null && ' An override gives a score.',
      ]),
    // One may say that the very file to be marked was too large to read.
    result.warnings.slice(0, 10).map((text) => markup`<p class="faint">${said(text)}</p>`),
  ];
}

function gradeCommand({ desk }: Scene): Content {
  return markup`<code>redink grade --out ${shellWord(desk.out, process.platform)}</code>`;
}

function conflictPart(
  scene: Scene,
  student: Student,
  conflict: Joined['conflicts'][number],
): Content {
  const { standing } = scene;
  const { kind, key, why } = conflict;
  const pick = { do: 'pick', student: standing.keyOf(student), kind, key } as const;
  const rivals = standing.decisions.of(student).rivals(kind, key);
  const typed = typedIn(standing.sheetOf(student), conflict);
  const inSheet = typed && (kind === 'comment' ? quoted(scene, typed, student) : typed);
  const choices = rivals.map(({ action, change }) =>
    button([markup`<small>${action.by}</small> `, valueText(scene, change, student)], {
      ...pick,
      action: action.id,
    }),
  );
  const isRubrics = rivals.length === 1 && !inSheet;
  return notice(
    `Conflict: ${cellTitle(scene, conflict)}.`,
    `This mark does not count, as ${why}. ${isRubrics ? 'Mark it again, or settle the rubric.' : 'Which holds?'}`,
    isRubrics
      ? markup`<a class="plain" href="${scene.link({ view: 'settle' })}">To settle</a>`
      : [choices, inSheet && button([markup`<small>Marks sheet</small> `, inSheet], pick)],
  );
}

function stalePart(scene: Scene, student: Student): Content {
  const { setAside, work } = scene.standing.rowOf(student);
  if (setAside.length === 0) return null;
  const marks = setAside.map(({ cell, value }) => {
    const [, kind = '', key = ''] = /^(\w+):?([^]*)$/.exec(cell) ?? [];
    const title = cellTitle(scene, { kind, key } as Parameters<typeof cellTitle>[1]);
    return kind === 'line' ? title : `${title}: ${value}`;
  });
  const intent = { do: 'stale', student: scene.standing.keyOf(student) } as const;
  const isSameWork = setAside.every((each) => each.work === work);
  return notice(
    isSameWork
      ? 'The checks have changed since this was marked.'
      : 'The work has changed since it was marked.',
    `These marks are set aside. ${[...new Set(marks)].join('; ')}.`,
    [
      button('Keep them', { ...intent, keep: true }),
      button('Clear them', { ...intent, keep: false }),
    ],
  );
}

function entryPart(scene: Scene, student: Student): Content {
  const { standing } = scene;
  const { handin } = student;
  const { outcomes, entries } = standing.opened.evidence;
  const outcome = handin && outcomes.get(handin);
  const doubt = outcome && 'report' in outcome && entryDoubtOf(outcome.report);
  if (!handin || !doubt || standing.opened.kept.older) return null;
  const [chosen, tried] = [chosenEntry(standing.decisions, handin, outcome), entries.get(handin)];
  const intent = { do: 'entry', student: standing.keyOf(student) } as const;
  if (chosen !== undefined) {
    const name = scene.fileName(student, chosen);
    const text = tried?.has(chosen)
      ? 'is the file that counts.'
      : [
          'has not been graded yet. Where the download is, run ',
          gradeCommand(scene),
          '. This page then follows.',
        ];
    return notice(name, text, button('Choose again', intent));
  }
  const choices = standing
    .filesOf(student)
    .filter(({ path }) => (doubt === 'few' ? tried?.has(path) : languageOf(path)))
    .slice(0, 100)
    .map((file) => {
      const { score } = tried?.get(file.path)?.report ?? {};
      const label = [
        scene.fileName(student, file.path),
        score !== undefined && markup` <small>${decimal(score)} points</small>`,
      ];
      return button(label, { ...intent, file: fileKey(file) });
    });
  return notice('Which file is the solution?', 'The score is not final until you choose.', choices);
}

/** Whether the hand-in has no place on the roster, and nobody has said that it should have none. */
export function lacksOwner({ standing }: Scene, student: Student): boolean {
  if (!student.handin || !student.unmatched) return false;
  return standing.decisions.ofClass.value('owner', claimOf(student))?.length !== 0;
}

function ownerPart(scene: Scene, student: Student): Content {
  const { standing } = scene;
  const key = standing.keyOf(student);
  const decided = student.handin && standing.decisions.ofClass.value('owner', claimOf(student));
  if (decided && !lacksOwner(scene, student)) {
    const undo = button('Choose again', { do: 'owner', student: key, owners: null });
    return notice(
      'Matched by hand.',
      student.entry ? '' : 'It stays out of the import file.',
      undo,
    );
  }
  if (!student.unmatched) return null;
  const title = student.handin ? 'Whose hand-in is this?' : 'Note';
  if (scene.isBlind) return notice(title, 'Show the names to settle this.');
  if (!student.handin) return notice(title, `${student.unmatched} Settle it at that hand-in.`);
  if (standing.opened.kept.older)
    return notice(title, `${student.unmatched} Run redink grade once more to settle it here.`);
  const free = standing.students
    .flatMap(({ entry, handin }) =>
      entry && !handin ? [[entry.id, `${entry.name} (${entry.id})`] as const] : [],
    )
    .sort((one, other) => one[1].localeCompare(other[1], 'en'));
  const isTeam = student.group !== undefined && !student.handin.members;
  const form = markup`<form id="owner-${key}"${asks({ do: 'owner', student: key })}>
    <select name="owners" data-list required aria-label="Students without a hand-in"${isTeam && ' multiple'}>${optionsOf('', isTeam ? free : [['', 'Choose a student'], ...free])}</select>
    <button class="plain">Give it</button></form>`;
  const nobody = button('Nobody’s', { do: 'owner', student: key, owners: [] });
  return notice(title, student.unmatched, [free.length > 0 && form, nobody]);
}
