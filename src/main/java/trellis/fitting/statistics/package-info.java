/** Summaries of a series: its moments, periodogram, cycles and order of autoregression; and forecast intervals. */
package trellis.fitting.statistics;
