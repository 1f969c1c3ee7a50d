/** Whether the whole text fits, where `wildcard` is any run of characters. It never backtracks, however many there are. */
export function fitsPattern(text: string, pattern: string, wildcard = "*"): boolean {
  const [head = "", ...parts] = pattern.split(wildcard);
  const tail = parts.pop();
  if (tail === undefined || !text.startsWith(head)) return text === pattern;
  let at = head.length;
  for (const part of parts) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.length - at >= tail.length && text.endsWith(tail);
}
