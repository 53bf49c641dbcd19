// A calculator's fields for rulings. They are the site's switches, and none of its own entries.

import { activeHouse, borrowHouse, inheritRuling, switchRuling } from "../house/house.js";
import { optionIn, optionName } from "../house/names.js";

export class RulingFields {
  /** Each field, with its ruling's id. */
  #fields;

  /** @param {import("./form.js").Form} form */
  constructor(form) {
    this.#fields = [...form.fields.values()].flatMap((field) => {
      const id = field.box.dataset.ruling;
      return id ? { id, field } : [];
    });
  }

  /**
   * @param {Values} values
   * @returns {Values} all but the rulings
   */
  without(values) {
    const names = this.#fields.map(({ field }) => field.name);
    return Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
  }

  /** @returns {Values} the rulings in play. A link's loose spelling waits for Python to read it. */
  get inPlay() {
    const house = activeHouse();
    const read = this.#fields.filter(({ field }) => field.loose === null);
    return Object.fromEntries(read.map(({ id, field }) => [field.name, optionIn(house, id)]));
  }

  /** The names of the options that the fields show. */
  get names() {
    return this.#fields.flatMap(({ id, field }) => optionName(id, field.value) ?? []);
  }

  /** A link or a button has filled the form: its rulings hold on this page. */
  lend() {
    borrowHouse([...activeHouse(), ...this.names]);
  }

  /**
   * @param {string} name of the field that the reader has changed
   * @returns {boolean} whether it was a ruling, which is now switched for the whole site
   */
  choose(name) {
    const found = this.#fields.find(({ field }) => field.name === name);
    if (found) switchRuling(found.id, found.field.value);
    return Boolean(found);
  }

  /** @param {Record<string, unknown>} stored inputs, which at one time held rulings too */
  inherit(stored) {
    for (const { id, field } of this.#fields) {
      if (field.name in stored) inheritRuling(id, String(stored[field.name]));
    }
  }
}
