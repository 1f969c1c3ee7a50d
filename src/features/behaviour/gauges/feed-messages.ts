/** `Char.Gauges` is a list of these. */
export interface GaugeInfo {
  readonly name: string;
  readonly title: string;
  readonly value: number;
  readonly max: number;
  readonly colour: string;
}
