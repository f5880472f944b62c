// The part of page.js that the type-checked scripts use.
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag];
export function $(id: string): HTMLElement;
export function focusOn(target: HTMLElement): void;
