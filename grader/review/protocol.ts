// What the page and the server send each other.

/** Which state a tab was showing when it asked for something. */
export interface Sight {
  readonly revision: number;
  readonly tab: string;
}

/** A screen, as HTML. */
export interface Drawn {
  readonly revision: number;
  /** It is out of date once `GET stamp` gives another. */
  readonly stamp: string;
  /** What belongs after the # of the address. */
  readonly place: string;
  readonly bar: string;
  readonly screen: string;
}

/** What came of an intent: the screen after it, and why it was not saved or what it undid. */
export interface Answer extends Drawn {
  readonly problem?: string;
  readonly undone?: string;
}
