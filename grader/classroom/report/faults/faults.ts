// The distinct faults of one student, from the repair, the diagnoses and the cases that fail.
import { worded } from '../../../model/message.ts';
import type { CheckResult, Failure, RepairChange } from '../../../model/results.ts';
import { clip } from '../../../reports/clip.ts';
import { isSyntaxError, reasonOf } from '../../../reports/wording.ts';
import { groupBy } from '../../../text/group-by.ts';
import { errorTypeIn, impersonal, outcomeOf } from './outcome.ts';
import { byDiagnosis, byRepair, familiesOfErrors, titleOf, type Cause } from './titles.ts';

/** Faults with one key are alike. A title is absent where the failure's own words say it. */
export interface Description {
  readonly key: string;
  readonly title?: string;
}

export interface Sighting {
  readonly check: CheckResult;
  readonly failure: Failure;
}

export interface Fault extends Sighting {
  /** The most precise comes first. */
  readonly descriptions: readonly Description[];
  /** Set for a fault whose cause is known, and not only its effect. */
  readonly isKnown: boolean;
}

export function faultsIn(checks: readonly CheckResult[]): Fault[] {
  const sightings = checks
    .filter(({ status }) => status === 'failed')
    .flatMap((check) => check.failures.map((failure) => ({ check, failure })))
    .filter(({ failure }) => failure.sameAs === undefined);
  return groupBy(sightings, ({ check }) => check.problem ?? '').flatMap((own) => {
    const { problem = '' } = own[0].check;
    return faultsOfProgram(own).map((fault) => ({
      ...fault,
      descriptions: fault.descriptions.map((each) => ({ ...each, key: `${problem} ${each.key}` })),
    }));
  });
}

function faultsOfProgram(sightings: readonly [Sighting, ...Sighting[]]): Fault[] {
  const seen = sightings.map((each) => describe(each));
  const changes = sightings.find(({ failure }) => failure.repair)?.failure.repair?.changes;
  if (changes) return mended(seen, changes);
  // Other wrong values are most often further effects of the first, or of one with a diagnosis.
  const wrong = seen.filter(({ failure }) => failure.reason === 'mismatch');
  const first =
    wrong.find(({ failure }) => failure.diagnosis) ?? wrong.find((each) => !each.isKnown);
  const kept = seen.filter((each) => each.isKnown || each === first);
  return groupBy(kept, ({ descriptions }) => descriptions[0]?.key ?? '').map(([each]) => each);
}

/** A repair proves how many faults there are. Each is called by its diagnosis, where it has one. */
function mended(seen: readonly Fault[], changes: readonly RepairChange[]): Fault[] {
  const visible = seen.filter(({ failure }) => failure.repair);
  const told = groupBy(
    visible.filter(({ descriptions }) => descriptions.some(({ key }) => key.startsWith('cause'))),
    ({ descriptions }) => descriptions[0]?.key ?? '',
  ).map(([first]) => first);
  const kinds = [...new Set(changes.map(({ kind }) => kind))];
  const fitting = (cause: Cause): Fault | undefined =>
    told.find(({ descriptions }) => descriptions.at(-1)?.key === `family ${cause[0]}`);
  const plain = visible.find((each) => !told.includes(each)) ?? visible[0];
  if (!plain) return [];
  const isPlain = kinds.length === 1 && told.length === 1 && visible.every((each) => each.isKnown);
  const faults = kinds.map((kind): Fault => {
    const cause = byRepair[kind];
    const same = isPlain
      ? told[0] && underFamily(told[0], cause)
      : (fitting(cause) ?? (kind === 'guard' ? fitting(['empty']) : undefined));
    // Many slips in a text or a constant have one kind, and only their effects tell them apart.
    const effect = kind === 'string' || kind === 'constant' ? effectOf(plain) : [];
    return same ?? { ...plain, isKnown: true, descriptions: [...effect, ...chainOf(cause)] };
  });
  return [...new Set(faults)];
}

/** A diagnosis names the effect. Of the broader fault, the change that mends it knows more. */
function underFamily(fault: Fault, cause: Cause): Fault {
  const [own, family] = fault.descriptions;
  if (!own || own.title === family?.title) return fault;
  return { ...fault, descriptions: [own, ...chainOf(cause).slice(1)] };
}

function chainOf(cause: Cause): Description[] {
  return [
    { key: `cause ${titleOf(cause)}`, title: titleOf(cause) },
    { key: `family ${cause[0]}`, title: titleOf([cause[0]]) },
  ];
}

function describe(sighting: Sighting): Fault {
  const { check, failure } = sighting;
  const { reason, diagnosis, message = '', messageFrom } = failure;
  const known = (...descriptions: Description[]): Fault => ({
    ...sighting,
    descriptions,
    isKnown: true,
  });
  const cause = causeOf(failure);
  if (cause) return known(...chainOf(cause));
  // A judged program's own output is free in form: the rule that it broke is the mistake.
  if (reason === 'rule' || diagnosis) {
    const rule = diagnosis ?? messageFrom?.id ?? message.replace(/\d+/g, '#');
    return known({ key: `rule ${check.id} ${rule}` }, ofCheck(check));
  }
  if (reason === 'load') {
    // The file's name and the line are the student's own.
    const event = JSON.stringify(messageFrom?.values.event ?? message);
    return known({ key: `load ${impersonal(event)}` }, ofReason(failure));
  }
  if (reason === 'mismatch')
    return { ...sighting, isKnown: false, descriptions: [...effectOf(sighting), ofCheck(check)] };
  const type = reason === 'exception' ? typeOfError(failure) : undefined;
  if (!type) return known(ofReason(failure));
  const [, family] = chainOf([familiesOfErrors.get(type) ?? 'using']) as [Description, Description];
  return known({ key: `error ${type}`, title: `The code raises ${type}.` }, family);
}

function causeOf(failure: Failure): Cause | undefined {
  const { reason, diagnosis = '', messageFrom, explanationFrom } = failure;
  if (isSyntaxError(failure)) return ['syntax'];
  const trait = messageFrom?.id === 'shared.trait' ? messageFrom.values.trait : undefined;
  const isEmpty = typeof trait === 'object' && 'id' in trait && trait.id === 'trait.empty';
  if (isEmpty || explanationFrom?.id === 'mistake.index-empty') return ['empty'];
  return byDiagnosis.get(diagnosis) ?? (reason === 'timeout' ? ['endless'] : undefined);
}

function typeOfError({ actual, messageFrom }: Failure): string | undefined {
  const raised = messageFrom?.values.error;
  return errorTypeIn(typeof raised === 'string' ? raised : actual);
}

const longestStep = 70;

/** A title quotes nothing of a hidden check, and no command line, which names the student's file. */
function effectOf({ check, failure }: Sighting): Description[] {
  const { message, messageFrom } = failure;
  const key = `effect ${check.id} ${outcomeOf(failure)}`;
  if (check.hidden) return [{ key, title: ofCheck(check).title }];
  if (messageFrom?.id === 'shared.trait')
    return [{ key: `trait ${check.id} ${message}`, title: worded(messageFrom, 'instructor') }];
  return [{ key, title: titleOfCase(failure) ?? ofCheck(check).title }];
}

function titleOfCase({ transcript, input = [] }: Failure): string | undefined {
  const step = /^>(?:>>)? (.*)$/.exec(transcript)?.[1];
  if (step !== undefined) return `\`${clip(step, longestStep)}\` gives the wrong result.`;
  if (input.length === 0) return undefined;
  return `The output is wrong for the input \`${clip(input.join(', '), longestStep)}\`.`;
}

function ofCheck({ id, title }: CheckResult): Required<Description> {
  return { key: `check ${id}`, title: `The results are wrong in "${title}".` };
}

function ofReason(failure: Failure): Description {
  return { key: `reason ${failure.reason}`, title: reasonOf(failure, 'instructor') };
}
