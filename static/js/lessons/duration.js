// A length of time, of any size, in the units that a person would use.

import { locale, t } from "../io/i18n.js";

const YEAR = 31_557_600n;
const AGE_OF_UNIVERSE = 13_800_000_000n * YEAR;
/** @type {[unit: string, seconds: bigint][]} */
const UNITS = [
  ["year", YEAR],
  ["day", 86_400n],
  ["hour", 3600n],
  ["minute", 60n],
  ["second", 1n],
];
const FORMATS = UNITS.map(
  ([unit]) => new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" }),
);

/** The two largest units, rounded down. @param {bigint} seconds */
export function describeDuration(seconds) {
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  if (largest < 0) return t("under a second");
  const [size, smaller] = [UNITS[largest][1], UNITS[largest + 1]?.[1]];
  const whole = FORMATS[largest].format(seconds / size);
  if (seconds >= 2n * AGE_OF_UNIVERSE) {
    const times = seconds / AGE_OF_UNIVERSE;
    return t("%(time)s, about %(times)s times the age of the universe", { time: whole, times });
  }
  const rest = smaller && seconds / size < 100n ? (seconds % size) / smaller : 0n;
  return rest ? `${whole} ${FORMATS[largest + 1].format(rest)}` : whole;
}
