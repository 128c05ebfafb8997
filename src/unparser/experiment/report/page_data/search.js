// Find typed words in a text. Case and typography do not count, nor an accent that was not typed.

// Scripts that put no spaces between words.
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}ー]/u;
const IN_WORD = "[\\p{L}\\p{M}\\p{N}]";

function fold(text) {
  return text
    .replace(/[‘’‚‛ʼ′´`]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .toUpperCase()
    .normalize("NFKD")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replaceAll("Œ", "OE")
    .replaceAll("Æ", "AE");
}

// What to search with, or null if nothing was typed.
function patternOf(typed) {
  const letters = fold(typed).trim().match(/\s+|\P{Mn}\p{Mn}*/gu);
  if (!letters) return null;
  const literal = (letter) => letter.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const body = letters.map((letter) => (/^\s/.test(letter) ? "\\s+" : `${literal(letter)}\\p{Mn}*`)).join("");
  const edge = (letter, look) => (/[\p{L}\p{M}\p{N}]/u.test(letter) && !UNSPACED.test(letter) ? `(${look}${IN_WORD})` : "");
  return new RegExp(edge(letters[0], "?<!") + body + edge(letters.at(-1), "?!"), "gu");
}

const foldings = new Map();

// The folded text, and for each of its places the span of the original that it comes from.
function folding(text) {
  if (!foldings.has(text)) {
    const [parts, spans] = [[], []];
    for (const { 0: letter, index } of text.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
      parts.push(fold(letter));
      spans.push(...Array(parts.at(-1).length).fill([index, index + letter.length]));
    }
    foldings.set(text, [parts.join(""), spans]);
  }
  return foldings.get(text);
}

// The start and end of each match.
function matchesIn(text, pattern) {
  if (!pattern) return [];
  const [folded, spans] = folding(text);
  return [...folded.matchAll(pattern)].map(({ 0: found, index }) => [spans[index][0], spans[index + found.length - 1][1]]);
}

// An id is found only whole: its parts are no words of the sentence.
function isId(id, pattern) {
  return matchesIn(id, pattern).some(([start, end]) => end - start === id.length);
}
