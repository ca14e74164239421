/** Model files: {@link trellis.format.ModelFile} reads and writes every kind, and refuses bad input by its path. */
package trellis.format;
