/** Summaries of a series, and distribution functions. */
package trellis.fitting.statistics;
