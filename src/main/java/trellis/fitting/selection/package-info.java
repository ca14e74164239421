/** Which models to fit, how to test them, and which to choose. */
package trellis.fitting.selection;
