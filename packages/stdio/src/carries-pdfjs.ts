/** The build of the single file replaces this with `false`. */
export const CARRIES_PDFJS: boolean = true;
