/** From cells to columns of numbers, times or symbols. */
package trellis.table.column;
