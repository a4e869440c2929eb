// Dominostenen. In de opgave staat wat elke methode moet doen.

/** Gooi deze fout om iets te weigeren. */
export class AssertionError extends Error {}

export class Domino {
  constructor(links: number, rechts: number) {
    throw new Error(`new Domino(${links}, ${rechts}) is nog niet geschreven`);
  }

  repr(): string {
    throw new Error('repr() is nog niet geschreven');
  }

  toString(): string {
    throw new Error('toString() is nog niet geschreven');
  }

  draai(): Domino {
    throw new Error('draai() is nog niet geschreven');
  }

  add(andere: Domino): Domino {
    throw new Error(`add(${andere.repr()}) is nog niet geschreven`);
  }
}
