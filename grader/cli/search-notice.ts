import { tell } from '../model/message.ts';
import type { Report } from '../model/results.ts';

const patienceMs = 1000;

/** Tells a terminal why the report is slow to come, and takes that back once it is there. */
export function searchNotice(screen: Pick<NodeJS.WriteStream, 'isTTY' | 'write'>): {
  readonly start: (report: Report) => void;
  readonly end: () => void;
} {
  let timer: NodeJS.Timeout | undefined;
  let isShown = false;
  return {
    start(report) {
      if (!screen.isTTY || process.env.TERM === 'dumb' || report.status !== 'failed') return;
      timer = setTimeout(() => {
        screen.write(tell(report, 'repair.searching'));
        isShown = true;
      }, patienceMs);
    },
    end() {
      clearTimeout(timer);
      if (isShown) screen.write('\r\x1b[K');
    },
  };
}
