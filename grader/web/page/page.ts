// The script of index.html.
import { messageOf } from '../../model/errors.ts';
import { tell, type Label } from '../../model/message.ts';
import { draw, element, readData } from '../../reports/html/dom.ts';
import { noticePart } from '../../reports/html/parts/report.ts';
import { Unreadable } from '../../submission/refusal.ts';
import type { SiteData } from '../site-data.ts';
import { Checking } from './checking.ts';
import { offerLocales, onLocaleChange, student } from './locale.ts';
import { notify } from './notice.ts';
import { onFilesOpened } from './open-files.ts';
import { offerThemes } from './preferences.ts';
import { Workspace } from './workspace.ts';

/** Why no code can be checked here, if so. */
function obstacle(): Label | undefined {
  if (location.protocol === 'file:') return 'page.from-disk';
  const isRecent = 'WebAssembly' in globalThis && 'popover' in document.body && 'toSorted' in [];
  return isRecent ? undefined : 'page.old-browser';
}

function start(): void {
  const site = readData('site') as SiteData;
  offerThemes();
  offerLocales(site);
  const problem = obstacle();
  if (problem) {
    const explain = (): void =>
      draw(
        element('work', HTMLElement),
        noticePart(tell(student, 'page.no-checks'), tell(student, problem)),
      );
    onLocaleChange(explain);
    return explain();
  }

  const workspace = new Workspace(
    site,
    () => checking.draftChanged(),
    () => checking.forget(),
  );
  const checking = new Checking(
    site,
    () => workspace.draft,
    (paths) => workspace.markChecked(paths),
  );
  checking.draftChanged();
  onLocaleChange(() => {
    workspace.localeChanged();
    checking.localeChanged();
  });
  onFilesOpened((opened) => {
    opened.then(
      (files) => workspace.open(files) && checking.check(),
      (error: unknown) => notify(error instanceof Unreadable ? error.problem : messageOf(error)),
    );
  });
}

start();
