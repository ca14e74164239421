/** From the bytes of a file to its text: the choice of an encoding, or of a sheet. */
package trellis.table.file;
