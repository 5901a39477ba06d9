// A Wordle is its answer, so a link must carry that. It is scrambled, which keeps it from the eye and no more.

/** `bytes` mixed with a stream that follows from `salt`. Mixing twice gives them back. */
function mixed(bytes, salt) {
  let state = salt;
  return bytes.map((byte) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return byte ^ (state >>> 24);
  });
}

const checksum = (bytes) => bytes.reduce((sum, byte) => (31 * sum + byte) % 65521, 7);

export function scrambled(word) {
  const bytes = new TextEncoder().encode(word);
  const salt = checksum(bytes);
  return [salt >> 8, salt & 255, ...mixed(bytes, salt)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function unscrambled(secret) {
  const [high, low, ...rest] = (secret.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
  const bytes = mixed(Uint8Array.from(rest), 256 * high + low);
  if (checksum(bytes) !== 256 * high + low) throw new Error("this link is cut short or mistyped");
  return new TextDecoder().decode(bytes);
}
