/** The paint on each player's figures. Lightness differs as well as hue, for colour-blind readers. */
export const PLAYER_COLOURS: Record<string, string> = {
  red: '#d22f27',
  blue: '#2563c4',
  green: '#17803f',
  yellow: '#f9cf26',
  black: '#302e35',
  pink: '#f794c4',
};
