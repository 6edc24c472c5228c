// Windows as plain data, which the worker sends and the page shows.

export interface ScreenUpdate {
  readonly windows: readonly WindowView[];
  /** The images on show. */
  readonly imageIds: readonly number[];
  /** Those of them that are new or have changed. */
  readonly pictures: readonly { id: number; pixels: ImageData }[];
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface WindowView {
  readonly id: number;
  readonly title: string;
  readonly size: Size | undefined;
  readonly content: View;
}

export type View = { readonly id: number } & (
  | { readonly kind: "panel"; readonly columns: number | undefined; readonly children: View[] }
  | {
      readonly kind: "label";
      readonly text: string;
      readonly align: "left" | "center" | "right";
      readonly font: string | undefined;
      readonly color: string | undefined;
      readonly imageId: number | undefined;
    }
  | {
      readonly kind: "button";
      readonly text: string;
      readonly isEnabled: boolean;
      readonly size: Size | undefined;
    }
  | { readonly kind: "choice"; readonly items: readonly string[]; readonly selected: number }
  | { readonly kind: "omitted" }
);
