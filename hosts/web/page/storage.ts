// What the page remembers. What a browser refuses to store lasts until the page is closed.

const refused = new Map<string, string>();

export function recall(key: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(refused.get(key) ?? localStorage.getItem(`chicane.${key}`) ?? "{}") as object) };
  } catch {
    return {};
  }
}

/** Gives whether the browser stored it. */
export function remember(key: string, value: object): boolean {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`chicane.${key}`, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
  return !refused.has(key);
}
