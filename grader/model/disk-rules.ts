/** What the disk on which code runs cannot hold. Linux has none of these rules. */
export interface DiskRules {
  /** Names that differ only in case or Unicode form are one name. */
  readonly foldsNames?: boolean;
  readonly windowsNames?: boolean;
  /** In UTF-16 units, from the working folder. */
  readonly longestPath?: number;
}
