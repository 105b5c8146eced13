/** The messages under `lesson.board` that the page hands to the board. */
export const WORDS = [
  'hint',
  'show',
  'restart',
  'retry',
  'yourself',
  'solved',
  'missed',
  'other',
  'showing',
  'shown',
  'yourTurn',
  'waiting',
  'unsaved',
  'loading',
  'failed',
] as const;

export type Words = Readonly<Record<(typeof WORDS)[number], string>>;

export interface NextLink {
  readonly href: string;
  readonly label: string;
}
