import { DateTime, Info } from 'luxon';
import { InputError } from '../../../model/errors.ts';

const clock = String.raw`(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([AP]M)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?`;
const dateAndClock = new RegExp(String.raw`^(.+?)(?:(?:T|,? )${clock})?$`, 'i');
const dateFormats = ['y-M-d', 'y/M/d', 'd.M.y', 'd/M/y', 'M/d/y', 'd-M-y', 'M-d-y'].concat(
  ['MMMM', 'MMM'].flatMap((month) => [`d ${month} y`, `d-${month}-y`, `${month} d, y`]),
);
const english = { zone: 'utc', locale: 'en-US' };

/**
 * Respells a date or time as ISO 8601, no more precisely than it was given. Undefined where it is
 * none, or has two readings, as 03/04/2026 has.
 */
export function toIsoTime(text: string): string | undefined {
  const spelled = text.replace(/\s+/g, ' ').replace(/^[a-z]+day, /i, '');
  const [, day, hour, minute, second, half, offset] = dateAndClock.exec(spelled.trim()) ?? [];
  const date = day && toIsoDate(day);
  if (!date || hour === undefined) return date || undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const time = [String(hours).padStart(2, '0'), minute, second].filter(Boolean).join(':');
  const iso = `${date}T${time}${offset?.toUpperCase().replace('UTC', 'Z') ?? ''}`;
  return DateTime.fromISO(iso, english).isValid ? iso : undefined;
}

const knownDates = new Map<string, string | undefined>();

/** A class has few different dates, and trying every format is slow. */
function toIsoDate(text: string): string | undefined {
  if (text.length > 30 || !/^\d{4}\D|\D\d{4}$/.test(text)) return undefined;
  if (!knownDates.has(text)) {
    const readings = dateFormats
      .map((format) => DateTime.fromFormat(text, format, english))
      .filter((date) => date.isValid && date.year >= 1970)
      .map((date) => date.toFormat('yyyy-MM-dd'));
    knownDates.set(text, new Set(readings).size === 1 ? readings[0] : undefined);
  }
  return knownDates.get(text);
}

export function hasOffset(iso: string): boolean {
  return /T.*(Z|[+-]\d\d(:?\d\d)?)$/.test(iso);
}

/** A time without an offset is read in `zone`. */
export function momentOf(iso: string, zone: string): DateTime {
  return DateTime.fromISO(iso, { ...english, zone, setZone: true });
}

/** A deadline lasts to the end of the day, minute or second that it names. */
export function deadlineOf(iso: string, zone: string): DateTime {
  const unit = /T\d\d:\d\d:/.test(iso) ? 'second' : iso.includes('T') ? 'minute' : 'day';
  return momentOf(iso, zone).endOf(unit);
}

export function checkZone(zone: string): string {
  if (Info.normalizeZone(zone).isValid) return zone;
  throw new InputError(`"${zone}" is no time zone. Write one like Europe/Brussels or UTC-5.`);
}

export const minutesIn = { m: 1, h: 60, d: 24 * 60, w: 7 * 24 * 60 } as const;

/** The minutes in "15m", "36 hours" or "1d 12h". */
export function parseDuration(text: string): number | undefined {
  const part = /(\d+(?:[.,]\d+)?) ?(m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?) ?/g;
  const spelled = text.trim().toLowerCase().replace(/^\+/, '');
  if (spelled === '' || spelled.length > 50 || spelled.replace(part, '') !== '') return undefined;
  return [...spelled.matchAll(part)].reduce((sum, [, count = '', unit = '']) => {
    return sum + Number(count.replace(',', '.')) * minutesIn[unit[0] as keyof typeof minutesIn];
  }, 0);
}

/** More time, a deadline of the student's own (ISO 8601), or no deadline at all. */
export type Extension = { readonly minutes: number } | { readonly until: string } | 'waived';

/** The reverse of `parseExtension`. */
export function spellExtension(extension: Extension): string {
  if (extension === 'waived') return extension;
  if ('until' in extension) return extension.until;
  const unit = (['d', 'h'] as const).find((each) => extension.minutes % minutesIn[each] === 0);
  return `${extension.minutes / minutesIn[unit ?? 'm']}${unit ?? 'm'}`;
}

export function parseExtension(text: string): Extension | undefined {
  if (text.toLowerCase() === 'waived') return 'waived';
  const minutes = parseDuration(text);
  if (minutes !== undefined) return { minutes };
  const until = toIsoTime(text);
  return until === undefined ? undefined : { until };
}
