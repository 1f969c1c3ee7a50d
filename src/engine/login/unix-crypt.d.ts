declare module "unix-crypt-td-js" {
  /** The DES hash of crypt(3): the two characters of the salt, and eleven more. */
  export default function crypt(password: string | number[], salt: string): string;
}
