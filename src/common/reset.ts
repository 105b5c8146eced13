/**
 * For state that a component assigns, and that starts afresh when something else changes:
 * `let open = $derived(resetWhenChanged(false, choices))`. Svelte runs a `$derived` again, and so
 * drops what was assigned to it, when anything that it has read changes.
 */
export function resetWhenChanged<Value>(initial: Value, ...triggers: unknown[]): Value {
  void triggers;
  return initial;
}
