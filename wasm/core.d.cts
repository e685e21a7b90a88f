/** See core.d.ts. */
declare const compiled: object;
export = compiled;
