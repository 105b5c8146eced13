/** An ICU message, parsed at build time into plain data that a browser formats with little code. */
export type Message = string | readonly Part[];

export type Part =
  | string
  /** `#` inside a plural. */
  | { readonly is: 'count' }
  | { readonly is: 'value'; readonly name: string }
  /** `{player, colour, of}`: the message `colour.<value>.of`, a word in the form that is needed. */
  | { readonly is: 'word'; readonly name: string; readonly group: string; readonly form: string }
  | {
      readonly is: 'select' | 'plural';
      readonly name: string;
      readonly cases: Readonly<Record<string, Message>>;
    };

export type Messages = Readonly<Record<string, Message>>;
