type Values = Readonly<Record<string, unknown>> | undefined;

/** Each is read on its own, since one that has no value yet throws. */
export type Getters = Readonly<Record<string, () => unknown>>;

/** A read such as `items[i]`, by its sources. `end` tells it from the others in its file. */
export interface Read {
  readonly end: number;
  readonly source: string;
  readonly whole: string;
  readonly code: string;
  /** Its value goes straight into a sum or a text, or is handed on as it is. */
  readonly use?: 'spreads' | 'passes' | undefined;
}

/** What is about to be done with a value. `from` is the `end` of the read that gave it. */
export interface Use {
  readonly does: 'reads' | 'calls' | 'iterates' | 'assigns';
  readonly code: string;
  /** The method that is called on it. */
  readonly method?: string | undefined;
  readonly from?: number | undefined;
  /** Of the declaration of a constant that is assigned to. */
  readonly place?: Position;
}

export type Position = readonly [line: number, column: number];

/** The calls that the watch-*.ts files put in. `rounds` is one run of a loop. */
export interface Probes {
  /** Where each name is declared, of those that are declared once. */
  declares(places: Readonly<Record<string, Position | undefined>>): void;
  /** Gives the call's depth. */
  entered(name: string, operands: () => unknown[]): number;
  at(line: number, column: number, name: string, variables: Getters): void;
  returned(value: unknown, line: number, column: number, depth?: number): unknown;
  ended(line: number, column: number, depth: number): void;
  /** No line is running, or after an `await` this one is again. */
  moved(value?: unknown, line?: number, column?: number, name?: string): unknown;
  got(value: unknown, read: Read, operands: () => [holder: unknown, key: unknown]): unknown;
  used(value: unknown, use: Use): unknown;
  turned(rounds: unknown[], line: number, column: number, values: Values): void;
  /** Gives the number of rounds until the next look. */
  looked(
    rounds: unknown[],
    line: number,
    column: number,
    values: Values,
    uses: LoopUses,
    round: number,
  ): number;
}

export interface LoopUses {
  /** The names that it asks any value for. */
  readonly members: readonly string[];
  /** The variables that it only adds to. */
  readonly tallies: readonly string[];
}
