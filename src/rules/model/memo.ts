/** A slice of a request would keep the whole request in memory, and is slow to compare. */
export const flatCopy = (text: string): string => [...text].join("");

/** The same text in one piece. V8 writes JSON at a third of the speed if any string in it is a chain of parts. */
export const inOnePiece = (text: string): string => [text[0], text.slice(1)].join("");

/** Answers by name. When it is full it forgets them all, so memory stays bounded. */
export class Memo<Answer> extends Map<string, Answer> {
  readonly #most: number;

  constructor(most: number) {
    super();
    this.#most = most;
  }

  keep(key: string, answer: Answer): Answer {
    if (this.size >= this.#most) this.clear();
    this.set(flatCopy(key), answer);
    return answer;
  }
}

/** A memo for each edition or system, made when first asked for. */
export function memoFor<Owner extends object, Answer>(most: number): (owner: Owner) => Memo<Answer> {
  const memos = new WeakMap<Owner, Memo<Answer>>();
  return (owner) => memos.get(owner) ?? (memos.set(owner, new Memo(most)).get(owner) as Memo<Answer>);
}
