import { readFileSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../../model/errors.ts';
import { decodeText } from '../../text/decode.ts';
import { withShownValues } from './shown-values.ts';

export interface Tab {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
}

/** A CSV file's text, or a workbook's tabs. */
export type SheetFile = { readonly file: string } & (
  { readonly text: string } | { readonly tabs: readonly Tab[] }
);

const megabytes = 20;
const unreadable: Readonly<Record<string, string>> = {
  EBUSY: 'It is open in another program, such as Excel. Close it, and try again.',
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a CSV or .xlsx file.',
};

/** Opens a CSV or .xlsx file, whatever its name ends in. */
export async function openSheet(file: string): Promise<SheetFile> {
  const bytes = readBytes(file);
  if (!isBinary(bytes)) return { file, text: decodeText(bytes) };
  const { default: readWorkbook } = await import('read-excel-file/node');
  const read = async (): ReturnType<typeof readWorkbook<number>> =>
    readWorkbook(withShownValues(bytes));
  const tabs = await read().catch(() => {
    const problem = 'This is no .xlsx workbook, or it is damaged or has a password.';
    throw new InputError(`${problem} Save the sheet as .xlsx or CSV.`, { file });
  });
  return {
    file,
    tabs: tabs.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(spell)) })),
  };
}

/** For a sheet that is written to as well. */
export function openCsv(file: string): SheetFile {
  const bytes = readBytes(file);
  if (!isBinary(bytes)) return { file, text: decodeText(bytes) };
  throw new InputError('This is a workbook or an archive. Save the sheet as CSV.', { file });
}

function readBytes(file: string): Buffer {
  try {
    if (statSync(file).size <= megabytes * 2 ** 20) return readFileSync(file);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new InputError(unreadable[code] ?? messageOf(error), { file });
  }
  throw new InputError(`A sheet may be ${megabytes} MB at most.`, { file });
}

/** A zip, or a file of the older Office formats. */
function isBinary(bytes: Buffer): boolean {
  return ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));
}

/** A workbook's cell as text that has one reading. */
function spell(cell: unknown): string {
  if (cell instanceof Date) {
    // A workbook's times have no zone, and are fractions of a day that miss the second by a hair.
    const time = new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON() ?? 'no date';
    return time.replace(/(T00:00:00|:00)?\.000Z$/, '');
  }
  if (typeof cell === 'string' || typeof cell === 'boolean') return String(cell);
  if (typeof cell !== 'number') return '';
  // In text, 1.125 could be a thousand and more.
  return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
}
