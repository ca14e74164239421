/** Arithmetic as people type it: read, and evaluated with the portable functions. */
package trellis.expression;
