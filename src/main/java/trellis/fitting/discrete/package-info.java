/** Models with discrete states or symbols, and their fits. */
package trellis.fitting.discrete;
