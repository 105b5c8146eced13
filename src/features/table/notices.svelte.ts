import type { Translate, Values } from '../../common/messages/translator.ts';

export type NoticeName =
  | 'followed'
  | 'full'
  | 'blocked'
  | 'offline'
  | 'forked'
  | 'branched'
  | 'missing'
  | 'unreadable'
  | 'bad-link'
  | 'bad-file';

/** These are out of date once a move has been saved. The others stay until they are closed. */
const ENDED_BY_SAVING: readonly NoticeName[] = ['followed', 'full', 'blocked', 'offline'];

export interface Notice {
  readonly name: NoticeName;
  readonly text: string;
  readonly reasons?: readonly string[];
}

/** The one notice that the table shows at a time. */
export class Notices {
  current: Notice | undefined = $state.raw();
  readonly #t: Translate;

  constructor(t: Translate) {
    this.#t = t;
  }

  show(name: NoticeName, values?: Values, reasons?: readonly string[]): void {
    this.current = { name, text: this.#t(`table.notice.${name}`, values), reasons };
  }

  close(): void {
    this.current = undefined;
  }

  closeAfterSaving(): void {
    if (this.current && ENDED_BY_SAVING.includes(this.current.name)) this.close();
  }
}
