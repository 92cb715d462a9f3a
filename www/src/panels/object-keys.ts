// Keys for lists of objects. An object that is renamed keeps its row, and with it the focus and the
// click that applied the new name.

const keys = new Map<string, symbol>();

export function keyOfObject(name: string): symbol {
  const key = keys.get(name) ?? Symbol(name);
  keys.set(name, key);
  return key;
}

export function keepKey(from: string, to: string) {
  const key = keyOfObject(from);
  keys.delete(from);
  keys.set(to, key);
}
