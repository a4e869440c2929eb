import type { Student } from '../../model/message.ts';

export interface TextOptions {
  /** In columns; 80 unless given. */
  readonly width?: number;
  /** Adds ANSI colours. Nothing is said by colour alone. */
  readonly color?: boolean;
  /** Names the file and line of each failing example, for a reader who has the exercise's files. */
  readonly citesExamples?: boolean;
  /** For a check on its own. A report has its own. */
  readonly locale?: string;
}

const codes = {
  bold: '1',
  dim: '2',
  red: '31',
  green: '32',
  yellow: '33',
  cyan: '36',
  wanted: '30;42',
  wrong: '97;41',
} as const;

export type Ink = keyof typeof codes;

export interface Style extends Student {
  readonly width: number;
  readonly citesExamples: boolean;
  readonly paint: (ink: Ink, text: string) => string;
}

const [minWidth, maxWidth] = [30, 240];

export function styleOf({
  width,
  color = false,
  citesExamples = false,
  locale = 'en',
}: TextOptions): Style {
  return {
    citesExamples,
    locale,
    width: Math.min(maxWidth, Math.max(minWidth, Math.floor(width || 80))),
    paint: (ink, text) => (color && text ? `\x1b[${codes[ink]}m${text}\x1b[0m` : text),
  };
}

/** The style for what stands indented by `columns`. */
export function narrower(style: Style, columns: number): Style {
  return { ...style, width: style.width - columns };
}
