/** Finds the web addresses in plain text. */

// Only ASCII, since Chinese text follows an address without a space. Closing punctuation belongs to the sentence.
const ADDRESS = /(https?:\/\/(?:[\w\-.~:/?#@!$&*+,;=%]|\([\w\-.%]*\))*(?:[\w\-~/#=]|\([\w\-.%]*\)))/;

/** Split a text into pieces which, put together, give it back. */
export const splitAtLinks = (text: string) =>
  text.split(ADDRESS).map((piece, index) => ({ text: piece, isLink: index % 2 === 1 }));
