/** Turns a record's data of one format into the next. */
export type Migration = (key: string, data: unknown) => unknown;

/** Entry 0 turns format 1 into format 2, and so on. The format that is written is one more than the length. */
export const MIGRATIONS: readonly Migration[] = [];
