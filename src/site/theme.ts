import { storedTheme, type Theme } from './preferences.ts';

export function setUpThemeSwitch(): void {
  const choices = document.querySelectorAll<HTMLInputElement>('input[name=theme]');
  const show = (theme: Theme = storedTheme.read() ?? 'auto'): void => {
    document.documentElement.dataset['theme'] = theme;
    for (const choice of choices) choice.checked = choice.value === theme;
  };
  for (const choice of choices)
    choice.addEventListener('change', () => {
      storedTheme.write(choice.value as Theme);
      show(choice.value as Theme);
    });
  show();
  // It may have been changed in another tab, or on a page that the reader has come back from.
  addEventListener('storage', ({ key }) => key === storedTheme.key && show());
  addEventListener('pageshow', ({ persisted }) => persisted && show());
}
