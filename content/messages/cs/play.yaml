play:
  board: Herní plán
  describe: Pozice slovy
  keys: 'Šipkami vyberete místo, se Shiftem kterékoli, i nepovolené. Enter potvrdí, R otočí kartičku, E ukončí tah, Escape zruší výběr.'
  turn: 'Hraje {by, colour}.'
  preview: Dalším klepnutím kartičku otočíte. Jinak ji potvrďte.
  no-fit: Tuto kartičku nelze nikam přiložit.
  nowhere: Tuto figurku není kam umístit.
  choose: Vyberte, co uděláte.
  choices: Co zahrát
  more: Další možnosti
  rotate: Otočit kartičku.
  held: 'Kartička v ruce: {tile}'
  tile:
    abbey-and-mayor/abbey: Opatství
  confirm: Potvrdit
  cancel: Zrušit
  random: Vylosovat
  card: Vyberte kartu, nebo ji vylosujte.
  edge: Nenavazuje strana kartičky {side, side}.
  empty: Prázdné místo.
  extent: '{size, plural, one {Na jedné kartičce.} few {Na # kartičkách.} other {Na # kartičkách.}}'
  pile:
    label: Zbývající kartičky
    prompt: Vyberte taženou kartičku.
    other: Vybrat jinou kartičku
    left: '{count, plural, one {Zbývá #.} few {Zbývají #.} other {Zbývá #.}}'
  spot:
    tower: Věž.
    corner: '{corner, select, NE {Severovýchodní} SE {Jihovýchodní} SW {Jihozápadní} other {Severozápadní}} roh.'
  zoom:
    in: Přiblížit
    out: Oddálit
    fit: Zobrazit celý plán
    failed: Přibližování se nepodařilo načíst.

move:
  place: { label: Kartička, prompt: Vyberte pro kartičku místo. }
  discard: { label: Vyřadit kartičku }
  deploy:
    label: Umístit {figure, figure, object}
    prompt: Na značku můžete umístit figurku.
  score: { label: Vyhodnotit hned }
  end: { label: Ukončit tah, prompt: Můžete ukončit tah. }
  finish: { label: Přejít k závěrečnému vyhodnocení }
  infect:
    label: Šířit nákazu
    prompt: Vyberte část krajiny, kterou zamoříte.
    source: Zásoba je prázdná. Vyberte žeton, který přesunete.
  spread:
    label: Šířit mor
    prompt: Vyberte kartičku pro blechu.
    source: Zásoba je prázdná. Vyberte blechu, kterou přesunete.
  flee:
    label: Utéct
    prompt: Vyberte, kam uteče.
    source: Vyberte figurku, která uteče.
  recall: { label: Vzít opata zpět }
  fairy: { label: Přesunout vílu, prompt: 'Vyberte družiníka, ke kterému víla přijde.' }
  princess: { label: Princezna, prompt: 'Vyberte rytíře, kterého pošlete domů.' }
  dragon: { label: Táhnout drakem, prompt: 'Vyberte kartičku, na kterou drak přejde.' }
  build: { label: Přistavět patro, prompt: 'Vyberte, kde přistavíte patro věže.' }
  capture: { label: Zajmout, prompt: 'Můžete vybrat družiníka, kterého zajmete.' }
  exchange: { label: 'Vzít si zpět {figure, figure, object}' }
  ransom: { label: 'Vykoupit {figure, figure, object} od {player, colour, of}' }
  wagon: { label: 'Přesunout vůz {player, colour, of}', prompt: Vůz můžete přesunout na značku. }
  pass: { label: Vzdát se tahu }

card:
  negative: Negativní
  positive: Pozitivní
  death: Úmrtí

try:
  start: Vyzkoušet
  failed: Herní plán pro vlastní hru se nepodařilo načíst. Zkontrolujte připojení.

trying:
  back: Zpět k příkladu
  undo: Vrátit krok
  table: Otevřít na volném stole
  table-failed: Odkaz se nepodařilo vytvořit. Zkontrolujte připojení a zkuste to znovu.
