export type TextField = HTMLInputElement | HTMLTextAreaElement;

export interface Draft {
  /** What was on the screen when the typing began. A change since then makes a conflict. */
  revision: number;
  timer?: ReturnType<typeof setTimeout>;
  isRefused?: boolean;
  /** The text that was last saved. While the field holds no more, it follows other tabs. */
  saved?: string;
}

/** The fields that are being typed in. Drawing the screen again leaves their text alone. */
export const drafts = new Map<TextField, Draft>();

/** By `nameInForm`. It outlasts a look at another screen, such as a member's code. */
export const unsent = new Map<string, string>();

export function nameInForm({ form, name }: TextField): string {
  return `${form?.id} ${name}`;
}

export function isTextField(node: unknown): node is TextField {
  if (node instanceof HTMLTextAreaElement) return true;
  return node instanceof HTMLInputElement && ['text', 'search'].includes(node.type);
}
