import type { Student } from '../../classroom/roster/class-list.ts';
import { markup, type Content } from '../../reports/html/markup.ts';
import { keyCap, onKey } from './controls.ts';
import { absent } from './file-body.ts';
import { FilesPane } from './files-pane.ts';
import { MarksPane } from './marks-pane.ts';
import type { Scene, Screen } from './scene.ts';
import { StudentList } from './student-list.ts';

export function studentsScreen(scene: Scene): Screen {
  const list = new StudentList(scene);
  const { student } = list;
  const linkTo = (other: Student): string => scene.linkToStudent(other, { edit: undefined });
  if (!student) return { content: [list.part(linkTo), absent('Nobody fits this search.')] };
  const step = (
    to: Student | undefined,
    label: Content,
    name: string,
    ...keys: string[]
  ): Content =>
    to
      ? markup`<a class="plain" href="${linkTo(to)}" aria-label="${name}"${onKey(...keys)}>${label}</a>`
      : markup`<span class="plain" aria-disabled="true">${label}</span>`;
  const { nextOpen } = list;
  const steps = markup`<nav class="steps-between" aria-label="Other students">
    ${step(list.step(-1), '←', 'Previous student', 'k', 'ArrowLeft')}
    ${step(list.step(1), '→', 'Next student', 'j', 'ArrowRight')}
    ${step(nextOpen, nextOpen ? ['Next unmarked', keyCap('n')] : 'No other is unmarked', 'Next unmarked', 'n')}
  </nav>`;
  return {
    content: [
      list.part(linkTo),
      new FilesPane(scene, student).part(),
      new MarksPane(scene, student).part(steps),
    ],
    chosen: { student: scene.standing.keyOf(student) },
  };
}
