declare module "*.peggy" {
  export function parse(text: string, options: object): unknown;
}
