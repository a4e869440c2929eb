import { isCode, isProjectFolder } from '../../submission/file-kinds.ts';
import type { Item } from '../../submission/tree.ts';
import { stemOf } from '../../text/paths.ts';
import { refersTo, sourcesAmong } from './references.ts';

const projectFile = /^(?:\.git|package\.json|tsconfig\.json|pyproject\.toml)$/i;
const projectModule =
  /^(?:__init__|__main__|main|index|app|setup|solution|helpers?|utils?|tests?|test_.*|.*_test)$/i;

/** More files than this, side by side, are a class even with an instructor's script among them. */
const maxProjectItems = 8;

/** Whether a folder holds one student's project, not several students' work. */
export async function isOneProject(items: readonly Item[], students: number): Promise<boolean> {
  if (students > maxProjectItems) return false;
  const isMarker = (item: Item): boolean =>
    projectFile.test(item.name) ||
    (isCode(item) && projectModule.test(stemOf(item.name))) ||
    (item.kind === 'folder' && isProjectFolder(item.name));
  if (items.some(isMarker)) return true;
  const sources = await sourcesAmong(items);
  return sources.some((file) =>
    refersTo(
      sources.filter((other) => other !== file),
      file.path,
    ),
  );
}
