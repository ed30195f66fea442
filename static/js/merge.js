// Two people's edits of one text, put together a sentence at a time.

const SENTENCE = /(\s*)(\S.*?(?:[.!?…]["”’')*_]*(?=\s)|$))/gm;

/** Each sentence with the space before it, under a key that tells repeated sentences apart. */
function sentencesOf(text) {
  const [sentences, times] = [new Map(), new Map()];
  for (const [, space, words] of text.matchAll(SENTENCE)) {
    const bare = words.trim();
    times.set(bare, (times.get(bare) ?? 0) + 1);
    sentences.set(`${times.get(bare)} ${bare}`, (space || "\n") + words);
  }
  return sentences;
}

/** What either of us added to `base`, and once each what neither of us took out. */
export function merged(base, theirText, myText) {
  const [before, theirs, mine] = [base, theirText, myText].map(sentencesOf);
  const keys = [...theirs.keys()].filter((key) => mine.has(key) || !before.has(key));
  const startsLine = (key) => /^\s*\n/.test(theirs.get(key) ?? mine.get(key));
  let place = 0;
  for (const key of mine.keys()) {
    if (theirs.has(key)) place = keys.indexOf(key) + 1;
    else if (!before.has(key)) {
      // Where we both added, theirs comes first, but a sentence stays in its own paragraph.
      const yieldsTo = (other) => !mine.has(other) && (startsLine(key) || !startsLine(other));
      while (place < keys.length && yieldsTo(keys[place])) place += 1;
      keys.splice(place, 0, key);
      place += 1;
    }
  }
  const sentences = keys.map((key) => theirs.get(key) ?? mine.get(key));
  return sentences.join("").replace(/^\n+/, "");
}
