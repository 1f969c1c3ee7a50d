export const IAC = 255;
export const COMMAND = {
  EOR: 239,
  SE: 240,
  AYT: 246,
  EC: 247,
  EL: 248,
  GA: 249,
  SB: 250,
  WILL: 251,
  WONT: 252,
  DO: 253,
  DONT: 254,
};
export const OPTION = {
  BINARY: 0,
  ECHO: 1,
  TTYPE: 24,
  EOR: 25,
  NAWS: 31,
  CHARSET: 42,
  MSSP: 70,
  MCCP2: 86,
  GMCP: 201,
};

/** Bytes for the wire, one in each character. Such strings join and write faster than buffers do. */
export type Bytes = string;

export const utf8 = (text: string): Bytes =>
  Buffer.byteLength(text) === text.length ? text : Buffer.from(text).toString("latin1");
export const doubleIac = (bytes: Bytes): Bytes => bytes.replaceAll("\xff", "\xff\xff");
export const command = (...codes: number[]): Bytes => String.fromCharCode(IAC, ...codes);
export const subnegotiation = (option: number, payload: Bytes = ""): Bytes =>
  command(COMMAND.SB, option) + doubleIac(payload) + command(COMMAND.SE);
