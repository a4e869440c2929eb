import type { Download, Handin, Person } from '../intake/handin.ts';
import { matcher, type Match } from './match.ts';
import type { Roster, RosterEntry } from './roster.ts';
import { teamFinder } from './teams.ts';

/** Somebody who gets a row in the results. */
export interface Student extends Person {
  /** Absent where nothing was handed in. The members of a group share one. */
  readonly handin?: Handin;
  readonly entry?: RosterEntry;
  readonly group?: string;
  /** Why this hand-in has no place on the roster, or this place no hand-in. */
  readonly unmatched?: string;
  /** There is a roster, and nobody on it could be this one. */
  readonly stranger?: boolean;
}

/** The logins and numbers that a student's result does not hold. */
export function aliasesOf({ entry, handin }: Student): string[] {
  return [entry?.aliases, handin?.studentNumber].flatMap((each) => each ?? []);
}

/** By `claimKey`: the roster ids of those to whom a person gave a hand-in. */
export type Owners = ReadonlyMap<string, readonly string[]>;

export function claimKey(handin: Handin, { id }: Person): string {
  return JSON.stringify([handin.id, handin.name, id]);
}

interface Claim extends Match {
  readonly person: Person;
  readonly handin: Handin;
  readonly group?: string;
}

/** Everybody who handed in, then everybody else on the roster. Ids are unique. */
export function listClass(
  download: Download,
  roster: Roster | undefined,
  owners: Owners = new Map(),
): Student[] {
  const claims = download.handins
    .flatMap(claimer(download, roster))
    .flatMap((claim) => asDecided(claim, roster, owners));
  const rivals = new Map<RosterEntry, Claim[]>();
  for (const claim of claims) {
    for (const entry of claim.entries) rivals.set(entry, [...(rivals.get(entry) ?? []), claim]);
  }
  const wins = (claim: Claim, entry: RosterEntry): boolean =>
    claim.entries.length === 1 &&
    (rivals.get(entry) ?? []).every((rival) => rival === claim || rival.doubt > claim.doubt);

  const present = claims.map((claim): Student => {
    const { person, handin, group } = claim;
    const entry = claim.entries.find((each) => wins(claim, each));
    const name = entry && entry.name !== entry.id ? entry.name : person.name;
    const unmatched = roster && !entry ? whyUnmatched(claim) : undefined;
    const email = entry?.email ?? person.email;
    const stranger = roster && claim.entries.length === 0;
    return { id: person.id, name, email, handin, entry, group, unmatched, stranger };
  });
  const taken = new Set(present.map(({ entry }) => entry));
  const absent = (roster?.entries ?? [])
    .filter((entry) => !taken.has(entry))
    .map((entry): Student => {
      const maybe = rivals.get(entry)?.map(({ handin }) => handin.id);
      const unmatched = maybe && `The hand-in ${maybe.join(' or ')} may be this student's.`;
      return { id: entry.id, name: entry.name, email: entry.email, entry, unmatched };
    });
  return withUniqueIds([...present, ...absent]);
}

function claimer(download: Download, roster: Roster | undefined): (handin: Handin) => Claim[] {
  const nobody: Match = { entries: [], doubt: 0 };
  const match = roster ? matcher(roster, download) : (): Match => nobody;
  const teamOf = teamFinder(roster?.entries ?? [], download);

  return (handin) => {
    if (handin.members?.length) {
      const group = handin.members.length > 1 ? (handin.group ?? handin.name) : undefined;
      return handin.members.map((person) => ({ person, handin, group, ...match(person) }));
    }
    // A group's number is not a student's.
    const own =
      handin.group === undefined || download.platform === 'canvas' ? match(handin) : nobody;
    const members = teamOf(handin, own.entries);
    if (!members) return [{ person: handin, handin, group: handin.group, ...own }];
    return members.map((entry) => {
      return { person: entry, handin, group: entry.group, entries: [entry], doubt: 1 };
    });
  };
}

/** A person's word counts before any match. */
function asDecided(claim: Claim, roster: Roster | undefined, owners: Owners): Claim[] {
  const ids = owners.get(claimKey(claim.handin, claim.person));
  if (!ids) return [claim];
  const entries = (roster?.entries ?? []).filter(({ id }) => ids.includes(id));
  if (entries.length < 2) return [{ ...claim, entries, doubt: -1 }];
  const group = claim.group ?? claim.handin.name;
  return entries.map((entry) => ({ ...claim, person: entry, group, entries: [entry], doubt: -1 }));
}

function whyUnmatched({ entries, group, handin }: Claim): string {
  const names = entries.map(({ id, name }) => (id === name ? id : `${name} (${id})`));
  if (entries.length > 1) return `On the roster, this could be ${names.join(' or ')}.`;
  if (entries.length === 1) return `Another hand-in also matches ${names.join('')} on the roster.`;
  return group !== undefined && !handin.members
    ? 'The roster lists no members of this group.'
    : 'This hand-in matches nobody on the roster.';
}

/** Those on the roster keep their ids, so that marks under an id never go to a stranger. */
function withUniqueIds(students: readonly Student[]): Student[] {
  const used = new Set<string>();
  const ids = new Map<Student, string>();
  for (const student of students.toSorted(
    (one, other) => Number(!one.entry) - Number(!other.entry),
  )) {
    let { id } = student;
    for (let count = 2; used.has(id); count++) id = `${student.id} (${count})`;
    used.add(id);
    ids.set(student, id);
  }
  return students.map((student) => ({ ...student, id: ids.get(student) ?? student.id }));
}
