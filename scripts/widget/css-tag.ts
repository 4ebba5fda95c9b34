// Takes the place of Lit's css-tag.js, most of which serves browsers without adopted style sheets. The widget's lazily
// loaded parts need those anyway.

interface Styles {
  readonly styleSheet: CSSStyleSheet;
}

export function css([text = ""]: TemplateStringsArray): Styles {
  const styleSheet = new CSSStyleSheet();
  styleSheet.replaceSync(text);
  return { styleSheet };
}

export const getCompatibleStyle = (styles: Styles): Styles => styles;

export function adoptStyles(root: ShadowRoot, styles: readonly Styles[]): void {
  root.adoptedStyleSheets = styles.map(({ styleSheet }) => styleSheet);
}

// Lit exports these again, but nothing uses them.
export const CSSResult = undefined;
export const supportsAdoptingStyleSheets = true;
export const unsafeCSS = undefined;
