export const RULE = {
  takeGoods: 'traders-and-builders.goods.take',
  scoreGoods: 'traders-and-builders.goods.score',
  builder: 'traders-and-builders.builder.place',
  earn: 'traders-and-builders.builder.earn',
  secondTile: 'traders-and-builders.builder.second-tile',
  pig: 'traders-and-builders.pig.place',
  scorePig: 'traders-and-builders.pig.score',
  alone: 'traders-and-builders.helpers.alone',
} as const;
