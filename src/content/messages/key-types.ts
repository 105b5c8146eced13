import type { Content } from '../model.ts';

function union(names: readonly string[]): string {
  return [...new Set(names)].map((name) => `\n    | ${JSON.stringify(name)}`).join('');
}

/** Declares the keys of the first language as a type, so that a misspelt key does not compile. */
export function messageKeyTypes({
  languages: [first],
  messages,
}: Pick<Content, 'languages' | 'messages'>): string {
  const keys = Object.keys(messages[first?.id ?? ''] ?? {});
  const groups = keys.flatMap((key) => {
    const parts = key.split('.');
    return parts.slice(1).map((_part, index) => parts.slice(0, index + 1).join('.'));
  });
  return `declare module 'barbican:message-keys' {
  export type MessageKey =${union(keys)};
  export type MessageGroup =${union(groups)};
}
`;
}
