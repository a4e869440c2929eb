import { median } from './processes.ts';

export const tableHead =
  '| Work | redink | Against | Ratio | Range | Target |\n|---|---|---|---|---|---|';

/** The ratio is the median of each turn's own. */
export function printRow(
  work: string,
  ours: readonly number[],
  theirs: readonly number[],
  most?: number,
  unit = 's',
): void {
  const ratios = ours.map((each, turn) => each / (theirs[turn] ?? NaN));
  const ratio = median(ratios);
  const shown = (value: number): string => value.toPrecision(3);
  const cells = [
    work,
    `${shown(median(ours))} ${unit}`,
    `${shown(median(theirs))} ${unit}`,
    shown(ratio),
    ratios.length > 1 ? `${shown(Math.min(...ratios))} to ${shown(Math.max(...ratios))}` : '',
    most === undefined ? '' : `${most}${ratio <= most ? '' : ', missed'}`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
