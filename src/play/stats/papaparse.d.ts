/** The part that is used. The published types would bring all of Node's into the app. */
declare module "papaparse" {
  const Papa: {
    BYTE_ORDER_MARK: string;
    unparse(
      rows: unknown[][],
      options: { delimiter: string; quotes(cell: unknown): boolean },
    ): string;
  };
  export default Papa;
}
