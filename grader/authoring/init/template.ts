/** One file that `init` writes. */
export interface Template {
  readonly path: string;
  readonly purpose: string;
  readonly text: string;
}

export const purposes = {
  settings: 'the checks and their points',
  statement: 'the statement, for students',
  reference: 'your solution, which students never see',
  starter: 'what students start from',
};
