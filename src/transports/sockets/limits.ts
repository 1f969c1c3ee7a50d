/** Limits on the links of every transport. `Infinity` lifts one. */
export interface SocketLimits {
  readonly connections: number;
  readonly connectionsPerAddress: number;
  /** Bytes that may wait for a client that has stopped reading. */
  readonly waitingOutput: number;
  /** Seconds of silence after which a link is probed, and closed if dead. */
  readonly keepaliveSeconds: number;
  /** Bytes of telnet negotiation that one connection may cause in a minute. */
  readonly negotiation: number;
}

export const SOCKET_LIMITS: SocketLimits = {
  connections: 10_000,
  connectionsPerAddress: 64,
  waitingOutput: 1024 * 1024,
  keepaliveSeconds: 60,
  negotiation: 512 * 1024,
};
