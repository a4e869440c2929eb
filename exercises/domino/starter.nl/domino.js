// Dominostenen. In de opgave staat wat elke methode moet doen.

/** Gooi deze fout om iets te weigeren. */
export class AssertionError extends Error {}

export class Domino {
  constructor(links, rechts) {
    throw new Error(`new Domino(${links}, ${rechts}) is nog niet geschreven`);
  }

  repr() {
    throw new Error('repr() is nog niet geschreven');
  }

  toString() {
    throw new Error('toString() is nog niet geschreven');
  }

  draai() {
    throw new Error('draai() is nog niet geschreven');
  }

  add(andere) {
    throw new Error(`add(${andere.repr()}) is nog niet geschreven`);
  }
}
