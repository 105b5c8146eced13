/** Apart from `beside.ts`, since that may be the very thing that did not load. */
export function sayTranslationFailed({ parentElement: rule }: HTMLElement): void {
  const message = document.querySelector<HTMLTemplateElement>('#beside-failed')?.content;
  rule?.querySelector('[role=alert]')?.remove();
  rule?.append(message?.cloneNode(true) ?? '');
}
