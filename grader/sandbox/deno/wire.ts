// What the grader and deno-host.asset.ts say to each other, on standard input and output.
//
//   in:  an Opening as a line of JSON, the bytes of its parts, then a line for each message
//   out: a line of JSON for each Note

export interface Opening {
  /** The worker's script is the first part. The others are in its first message. */
  readonly parts: readonly { readonly form: Form; readonly size: number }[];
  /** Holds `{ $part: index }` where a part belongs. */
  readonly first: unknown;
  readonly memoryBytes: number;
}

/** How a worker gets a part: as it is, as an address to import, or compiled. */
export type Form = 'bytes' | 'script' | 'wasm';

export type Note =
  /** Holds `{ $base64: text }` for bytes. */
  { readonly message: unknown } | { readonly cpuSeconds: number; readonly memoryBytes: number };
