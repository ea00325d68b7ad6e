// The user's own work, kept in the browser. Without storage, it lasts until the page is left.

export function recall(key: string): string {
  try {
    return localStorage.getItem(`twoends-${key}`) ?? "";
  } catch {
    return "";
  }
}

export function keep(key: string, text: string): void {
  try {
    localStorage.setItem(`twoends-${key}`, text);
  } catch {
    // It is full, or not allowed.
  }
}
