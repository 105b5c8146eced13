export const RULE = {
  abbey: 'abbey-and-mayor.abbey.place',
  lastRound: 'abbey-and-mayor.abbey.last-round',
  mayor: 'abbey-and-mayor.mayor.place',
  wagon: 'abbey-and-mayor.wagon.place',
  moveOn: 'abbey-and-mayor.wagon.move',
  wagonOrder: 'abbey-and-mayor.wagon.order',
  barn: 'abbey-and-mayor.barn.place',
  barnBuilt: 'abbey-and-mayor.barn.farmers',
  barnJoined: 'abbey-and-mayor.barn.joined',
  barnFinal: 'abbey-and-mayor.barn.final',
} as const;
