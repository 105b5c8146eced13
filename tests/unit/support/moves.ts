/** Short ways to write the parts of a record. */
export const tile = (id, x, y, rotation = 0) => ({ tile: id, at: [x, y], rotation });
export const place = (...where) => ({ do: 'place', ...tile(...where) });
export const deploy = (spot, more = {}) => ({ do: 'deploy', spot, ...more });
export const spot = (x, y, name) => ({ at: [x, y], spot: name });
export const figure = (player, x, y, name, kind = 'meeple') => ({
  player,
  ...spot(x, y, name),
  figure: kind,
});
export const END = { do: 'end' };
