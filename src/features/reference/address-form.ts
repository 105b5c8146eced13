import { setText } from '../../common/dom.ts';
import { t } from '../../common/messages/page-messages.ts';

/** Keeps a form's `<select>`s in the address, each under its name, and reports their values. */
export function keepInAddress(
  form: HTMLFormElement,
  onChange: (values: Readonly<Record<string, string>>) => void,
): void {
  const selects = [...form.querySelectorAll('select')];

  function read(): void {
    const query = new URLSearchParams(location.search);
    let unknown: string | undefined;
    for (const select of selects) {
      const wanted = query.get(select.name) ?? '';
      const isKnown = [...select.options].some(({ value }) => value === wanted);
      select.value = isKnown ? wanted : '';
      if (!isKnown) unknown = wanted;
    }
    const chosen = selects.filter(({ value }) => value);
    setText(
      form.querySelector('[role=alert]'),
      unknown ? t('reference.live.unknown', { value: unknown }) : '',
    );
    form.toggleAttribute('data-empty', chosen.length === 0);
    onChange(Object.fromEntries(chosen.map(({ name, value }) => [name, value])));
  }

  function write(valueOf: (select: HTMLSelectElement) => string): void {
    const url = new URL(location.href);
    for (const select of selects)
      if (valueOf(select)) url.searchParams.set(select.name, valueOf(select));
      else url.searchParams.delete(select.name);
    history.replaceState(history.state, '', url.href.replaceAll('%2C', ','));
    read();
  }

  form.addEventListener('change', () => write(({ value }) => value));
  form.addEventListener('reset', () => {
    // The button goes once the form is empty.
    selects[0]?.focus();
    write(() => '');
  });
  addEventListener('popstate', read);
  read();
}
