// The native grid-life, which GRID_LIFE names. The page's results must be the same as its results.
import { execFileSync } from "node:child_process";

export const R_PENTOMINO = "x = 3, y = 3\nb2o$2o$bo!\n";

/** Returns the file that grid-life writes. @type {(options: string, input?: string) => string} */
export function native(options, input) {
    const words = [...options.split(" "), "-o", "-"];
    return execFileSync(process.env.GRID_LIFE ?? "grid-life", words, { input, encoding: "utf8", stdio: "pipe" });
}
