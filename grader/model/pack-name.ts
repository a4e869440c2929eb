// How a pack's files are known. Apart from the schema, so that looking for one loads no validator.

export const packFileName = 'redink-pack.json';

/** Not `dist`, which most repositories ignore. Node runs the folder itself: `node redink check`. */
export const runtimeFolder = 'redink';

/** The guide and the statement of the locale that a pack leads with have no locale in their names. */
export const guideName = /^CHECKING(\.[\w-]+)?\.md$/;
export const statementName = /^README(\.[\w-]+)?\.md$/;

/** Where a pack has the starter files of its other locales. */
export const otherStarter = /(^|\/)starter\.[\w-]+\//;
