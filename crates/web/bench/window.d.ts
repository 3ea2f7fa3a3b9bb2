interface Window {
  /** The game's own, for scripts. */
  fourfall: Record<string, (argument?: unknown) => any>;
  /** What `storage.js` has the page note. */
  seen: { percents: Set<string>; started: number; answered: number };
  /** What `online.js` has it note. */
  watched: { frames: number[]; keys: boolean[] };
}
