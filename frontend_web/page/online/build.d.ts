// What the builder writes, from the game's `online` table.

export const moduleSize: number;
/** Named as in a link, and empty if the game gives none. */
export const defaults: { signal: string; ice: string };
