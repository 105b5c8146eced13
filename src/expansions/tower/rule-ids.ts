export const RULE = {
  floors: 'tower.setup.floors',
  build: 'tower.build.floor',
  capture: 'tower.capture.range',
  prisoner: 'tower.capture.prisoner',
  exchange: 'tower.prisoner.exchange',
  ransom: 'tower.prisoner.ransom',
  stand: 'tower.build.stand',
} as const;
