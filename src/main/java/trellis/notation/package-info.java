/**
 * The symbols of other fields. Labels and equations are written once, in the book's notation, and are rewritten from
 * {@link trellis.notation.SymbolTable} as they are shown.
 */
package trellis.notation;
