/** Reads the secret at the end of a link. */

/** Return the token in an address's hash, without the punctuation that a chat app may take for a part of the link. */
export const linkToken = (hash: string) => /^#([\w-]*)/.exec(hash)?.[1] ?? "";
