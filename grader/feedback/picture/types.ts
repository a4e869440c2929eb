import type { Message, MessageId } from '../../model/message.ts';

export type StandIn = Extract<MessageId, `stand-in.${string}`>;

/** One character as a reader sees it. */
export interface Cell {
  /** Holds no control character, but is not escaped for any markup. */
  readonly text: string;
  /** In columns of a terminal. */
  readonly width: number;
  readonly changed: boolean;
  /** Set where `text` is ours and not the output's: what it stands for. */
  readonly standIn?: StandIn;
}

export interface Line {
  /** Counted from 1, in its own text. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

/**
 * A `missing` row has no `actual`, and an `extra` row no `expected`. A `same` row lacks a side
 * where a pattern allows that, as for the lines that a wildcard matched.
 */
export interface DrawnRow {
  readonly kind: 'same' | 'changed' | 'missing' | 'extra';
  readonly expected?: Line;
  readonly actual?: Line;
}

/** Stands for `count` rows that are left out, of which `differing` are not the same. */
export interface ElidedRows {
  readonly kind: 'elided';
  readonly count: number;
  readonly differing: number;
}

export type Row = DrawnRow | ElidedRows;

export interface LegendEntry {
  readonly symbol: string;
  readonly meaning: StandIn;
}

export interface Picture {
  /** An empty text has no lines, so its side is absent from every row. */
  readonly rows: readonly Row[];
  readonly legend: readonly LegendEntry[];
  /** Sentences that tell apart characters which may look the same. Always show them. */
  readonly notes: readonly Message[];
}
