/** As in package.json, which the pure core cannot read. A test keeps the two alike. */
export const VERSION = '1.1.0';
