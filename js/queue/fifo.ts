interface Link<Item> {
  item: Item;
  next: Link<Item> | undefined;
}

/** First in, first out, in constant time. Taking the first of a long array or `Set` is not. */
export class Fifo<Item> {
  #head: Link<Item> | undefined;
  #tail: Link<Item> | undefined;

  get first(): Item | undefined {
    return this.#head?.item;
  }

  push(item: Item): void {
    const link = { item, next: undefined };
    if (this.#tail) this.#tail.next = link;
    else this.#head = link;
    this.#tail = link;
  }

  shift(): Item | undefined {
    const link = this.#head;
    this.#head = link?.next;
    if (!this.#head) this.#tail = undefined;
    return link?.item;
  }

  *drain(): Generator<Item> {
    while (this.#head) yield this.shift() as Item;
  }
}
