search:
  title: Hledání
  description: Najděte pravidlo, upřesnění nebo příklad k základní hře Carcassonne i k jejím rozšířením.
  label: Hledat v pravidlech
  placeholder: Slovo nebo celá otázka
  results: Výsledky
  loading: Hledání se načítá…
  failed: Hledání se nepodařilo načíst. Zkontrolujte připojení.
  retry: Zkusit znovu
  more: Zobrazit další výsledky
  needsScript: Hledání vyžaduje JavaScript. Bez něj najdete odpověď nejrychleji na těchto stránkách.
  tryThese: 'Ptejte se jako u stolu:'
  samples:
    tie: Kdo boduje při shodě?
    field: Jak se bodují louky?
    fit: Kartičku nemám kam přiložit
  next:
    advice: 'Zkuste název figurky nebo části krajiny v kterémkoli jazyce tohoto webu, nebo se podívejte sem:'
    questions: Časté otázky
  kind:
    question: Otázka
    interaction: Kombinace
    row: Tabulka
  live:
    count: '{count, plural, one {# výsledek} few {# výsledky} many {# výsledku} other {# výsledků}}'
    without: '{count, plural, one {# výsledek} few {# výsledky} many {# výsledku} other {# výsledků}} (vynecháno: „{words}“)'
    nothing: Pro dotaz „{query}“ jsme nic nenašli.
    unowned: 'není {whose, select, link {ve výběru ze sdíleného odkazu} other {ve vašem výběru}}'
