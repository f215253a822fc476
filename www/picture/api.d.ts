/** How a picture shows its board. The texts are those of the embed's attributes. */
export interface PictureOptions {
  /** For a position or an SGF file. */
  rules?: string | undefined;
  /** The position after so many actions; the last if left out. */
  step?: number | undefined;
  /** The side at the bottom. */
  orientation?: "white" | "black" | undefined;
  look?: "auto" | "go" | "chess" | undefined;
  coordinates?: boolean | undefined;
  /** In pixels, from 100 to 4,000. */
  width?: number | undefined;
  /** Squares such as "c3 d4", or "none", in place of the marks of the last turn. */
  highlight?: string | undefined;
  /** Such as "e2e4 Rd1d8". This and the rest take the place of what the game has drawn. */
  arrows?: string | undefined;
  /** Rings, such as "e4 Rd5". */
  marks?: string | undefined;
  /** Such as "e4:A d5:12". */
  labels?: string | undefined;
  /** The square of a unit whose moves are shown. */
  reach?: string | undefined;
  /** Opposite corners, such as "a1-h8". */
  crop?: string | undefined;
  caption?: string | undefined;
  /** The language of the picture's own words, such as "ja" or "pt-BR"; English if left out. */
  lang?: string | undefined;
}
