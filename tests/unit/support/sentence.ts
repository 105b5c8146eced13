/** One or more whole sentences, with no placeholder left and no missing value printed. */
export const SENTENCE = /^(?!.*(?:[{}]|undefined|NaN|\[object))[\p{Lu}\d].*[.!]$/su;
