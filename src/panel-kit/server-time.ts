// Deadlines are in the server's time, which a device's own clock may be minutes away from.
let lead = 0;

export function setServerTime(now: number): void {
  lead = now - Date.now();
}

export const serverTime = (): number => Date.now() + lead;
