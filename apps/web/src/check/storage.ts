// The user's own work, kept in the browser. Without storage, it lasts until the page is left.
// A tab that is reloaded finds its own work, and a new tab finds the latest of any.

export function recall(key: string): string {
  try {
    return sessionStorage.getItem(`twoends-${key}`) ?? localStorage.getItem(`twoends-${key}`) ?? "";
  } catch {
    return "";
  }
}

export function keep(key: string, text: string): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(`twoends-${key}`, text);
  } catch {
    // It is full, or not allowed.
  }
}
