import type { Progress } from '../../classroom/run/grade-handins.ts';

export interface ProgressBar {
  readonly show: (progress: Progress) => void;
  readonly clear: () => void;
}

type Screen = Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'write'>;

const redrawMs = 100;
const barWidth = 24;
const labels = { grade: 'Grading', repair: 'Grades written. Finding repairs' };
const clearLine = '\r\x1b[K';

/** Draws only on a terminal, so that a log stays clean. */
export function progressBar(screen: Screen): ProgressBar {
  if (!screen.isTTY || process.env.TERM === 'dumb') {
    return { show: () => undefined, clear: () => undefined };
  }
  let started: number | undefined;
  let drawn = -Infinity;
  return {
    show({ stage, done, reused, total }) {
      const now = performance.now();
      if (started === undefined || done === 0) started = now;
      if (now - drawn < redrawMs && done > 0 && done < total) return;
      drawn = now;
      const bar = '#'.repeat(total && Math.floor((barWidth * done) / total)).padEnd(barWidth, '-');
      const left = timeLeft(now - started, done - reused, total - done);
      const line = `${labels[stage]} [${bar}] ${done}/${total}${left}`;
      screen.write(clearLine + line.slice(0, (screen.columns || 80) - 1));
    },
    clear() {
      if (started !== undefined) screen.write(clearLine);
    },
  };
}

function timeLeft(elapsedMs: number, graded: number, waiting: number): string {
  if (graded < 5 || waiting === 0) return '';
  const seconds = Math.ceil((elapsedMs * waiting) / graded / 1000);
  return `, about ${seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
}
