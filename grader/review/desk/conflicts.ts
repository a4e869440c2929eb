import type { Change } from '../../classroom/marking/actions.ts';
import type { Standing } from './standing.ts';

/** The cells of the class, such as an item of a rubric, that have more than one value. */
export function conflictsOfClass({
  decisions: { ofClass },
  rubric,
}: Standing): Pick<Change, 'kind' | 'key'>[] {
  return ofClass.names.filter(({ kind, key }) => {
    if (kind === 'item') return rubric.items.get(key)?.isDisputed;
    return kind === 'start' ? !rubric.startOf({ id: key }) : ofClass.rivals(kind, key).length > 1;
  });
}
