import { isIPv6 } from "node:net";

/** One subscriber holds a whole IPv6 /64, so that counts as one address. A zone after `%` is no part of it. */
export function subscriber(address: string): string {
  if (!address.includes(":") || !isIPv6(address)) return address;
  const [head = [], tail = []] = address
    .replace(/%.*/, "")
    .split("::")
    .map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}

export const familyOf = (address: string): "ipv4" | "ipv6" => (address.includes(":") ? "ipv6" : "ipv4");
