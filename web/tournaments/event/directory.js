// People by id, for pages that name them. A roster can be long, so it is not read at each change.

/** @template {{ id: string }} Person */
export class Directory {
  /** @type {Map<string, Person>} */
  #people = new Map();
  /** Those read since `expire` was last called. @type {Set<string>} */
  #fresh = new Set();
  #read;

  /** @param {(ids: string[]) => Promise<Person[]>} read may give others too */
  constructor(read) {
    this.#read = read;
  }

  /** @param {string} id */
  get(id) {
    return this.#people.get(id);
  }

  /** Reads those who are unknown or expired. @param {string[]} ids */
  async learn(ids) {
    // Taken now, so that an answer which was on its way at an expiry does not count as fresh.
    const fresh = this.#fresh;
    const wanted = [...new Set(ids)].filter((id) => !fresh.has(id));
    if (!wanted.length) return;
    for (const person of await this.#read(wanted)) {
      this.#people.set(person.id, person);
      fresh.add(person.id);
    }
  }

  /** Everyone stays on show until they are read again. */
  expire() {
    this.#fresh = new Set();
  }
}
