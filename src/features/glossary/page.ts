/** Loads a definition, or a rule's translation, when a reader asks for one. */
import { closestTo, element, isPlainClick } from '../../common/dom.ts';
import { t } from '../../common/messages/page-messages.ts';

/** The button either shows and hides a translation, or chooses its language. */
async function onTranslationClick(button: HTMLButtonElement): Promise<void> {
  const rule = button.closest<HTMLElement>(':has(> .translation-button)');
  if (!rule) return;
  try {
    const { chooseLanguage, toggleTranslation } = await import('./translation.ts');
    await (button.lang ? chooseLanguage(rule, button.lang) : toggleTranslation(rule));
  } catch {
    rule.querySelector('[role=alert]')?.remove();
    rule.append(
      element('p', { class: 'translation-failed', role: 'alert' }, t('translation.failed')),
    );
  }
}

export function setUpReadingAids(): void {
  addEventListener('click', (event) => {
    const control = closestTo(event, 'a.term, .translation-button, .translation button');
    if (control instanceof HTMLButtonElement) void onTranslationClick(control);
    else if (control instanceof HTMLAnchorElement && isPlainClick(event)) {
      event.preventDefault();
      import('./definition.ts')
        .then(({ showDefinition }) => showDefinition(control))
        .catch(() => location.assign(control.href));
    }
  });

  const definition = document.getElementById('definition');
  definition?.addEventListener('click', (event) => {
    if (closestTo(event, 'a')) definition.hidePopover();
  });
  definition?.addEventListener('focusout', ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !definition.contains(relatedTarget))
      definition.togglePopover(false);
  });
}
