// What a device remembers. Some browsers refuse storage, so the page keeps its own copy too.

/** @type {Map<string, string | null>} */
const unstored = new Map();

/** @param {string} name */
export function recall(name) {
  if (unstored.has(name)) return unstored.get(name) ?? null;
  try {
    return localStorage.getItem(`hysteri:${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} value Null forgets it.
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`hysteri:${name}`);
    else localStorage.setItem(`hysteri:${name}`, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}
