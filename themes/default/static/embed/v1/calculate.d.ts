// Types for calculate.js, and for the element that clusterbook.js defines.

/** A value in base units: bytes, seconds, watts, per second, or a share from 0 to 1. */
export interface Figure {
  value: number;
  unit: string;
  /** With `high`, bounds an 80% range taken from measured errors. On estimates only. */
  low?: number;
  high?: number;
}

export interface Note {
  code: string;
  text: string;
}

/** The JSON of `clusterbook calc --format json`. */
export interface Result {
  calculator: string;
  /** The values used, defaults too. */
  inputs: Record<string, string>;
  /** The names of the inputs that were chosen. The calculator derived the others, or they are defaults. */
  chosen: string[];
  /** The answer in one sentence. */
  summary: string;
  figures: Record<string, Figure>;
  verdicts: Record<string, boolean | string>;
  /** Each table's rows, by column. */
  tables: Record<string, Record<string, unknown>[]>;
  notes: Note[];
  /** Launch settings, from `inference` and `training`. */
  launch?: unknown;
  /** Further calculations that the result suggests. */
  links?: { calculator: string; inputs: Record<string, string> }[];
}

export interface Options {
  /** The language of the summary, the notes and errors. By default, the page's. */
  lang?: string;
  /** By default, Wasm where the browser and the page's policy allow it. */
  runtime?: "js" | "wasm";
  /** Abandons the search of `plan`. */
  signal?: AbortSignal;
}

/** An input, or the calculator's name, was refused. */
export class InputError extends Error {
  constructor(errors: Record<string, string>);
  /** A message for readers, by the input's name. */
  errors: Record<string, string>;
}

/**
 * Runs a calculator. The first call downloads it. Rejects with an `InputError` for a bad input,
 * and with another error if a download fails.
 *
 * @param inputs as for flags: a number is in base units, and text may have a unit, as in `16 GB`
 */
export function calculate(
  calculator: string,
  inputs?: Record<string, string | number | boolean | null | undefined>,
  options?: Options,
): Promise<Result>;

export interface ClusterbookCalcElement extends HTMLElement {
  /** Null while loading, and while an input is wrong. */
  readonly result: Result | null;
  /** The inputs that were chosen, as `load` takes them. Text pasted into `diagnose` is left out. */
  readonly chosen: Record<string, string>;
  readonly activeRuntime: "js" | "wasm" | null;
  /** Replaces all of the form's inputs with these. A locked one that they leave out stays. */
  load(inputs: Record<string, string>): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "clusterbook-calc": ClusterbookCalcElement;
  }
  interface HTMLElementEventMap {
    result: CustomEvent<Result | null>;
    chosen: CustomEvent<Record<string, string>>;
  }
}
