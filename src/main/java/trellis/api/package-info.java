/** The named operations behind {@code Trellis.run}. Their inputs and model files are read by {@link trellis.format}. */
package trellis.api;
