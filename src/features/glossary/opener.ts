/** Loads a definition, or a rule's translation, when a reader asks for one. */
import { isPlainClick } from '../../common/dom.ts';
import { sayTranslationFailed } from './failure.ts';

addEventListener('click', (event) => {
  const control = (event.target as Element).closest?.('a.term, .beside-button');
  if (control instanceof HTMLAnchorElement && isPlainClick(event)) {
    event.preventDefault();
    import('./definition.ts')
      .then(({ showDefinition }) => showDefinition(control))
      .catch(() => location.assign(control.href));
  } else if (control instanceof HTMLButtonElement) {
    import('./beside.ts')
      .then(({ toggleBeside }) => toggleBeside(control))
      .catch(() => sayTranslationFailed(control));
  }
});
