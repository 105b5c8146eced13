/** Names what a hidden entry needs. The names are the dialog's, so both load only when wanted. */
import { parseNeeds, remaining } from '../../common/needs.ts';
import { fetchDialog } from './open-dialog.ts';
import { $selection } from './store.ts';
import { t } from '../../common/messages/page-messages.ts';

function nameOf(id: string): string {
  const [box = '', component] = id.split('.');
  const label = (value: string): string | undefined =>
    document.querySelector(`#selector [data-name="${value}"]`)?.textContent;
  return component
    ? t('selection.live.component', { box: label(box), component: label(id) })
    : `${label(box)}`;
}

function list(type: Intl.ListFormatType, items: string[]): string {
  return new Intl.ListFormat(document.documentElement.lang, { type }).format(items);
}

export async function explain(needs: string): Promise<string> {
  await fetchDialog();
  const missing = remaining($selection.get().owned ?? [], parseNeeds(needs)).map((ids) =>
    list('conjunction', ids.map(nameOf)),
  );
  return t('selection.live.why', { needs: list('disjunction', missing) });
}
